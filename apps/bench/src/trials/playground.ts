import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { openPlayground, PLAYGROUND } from "../harness/playground.js";
import type { Round } from "../harness/trial.js";

/**
 * Runs in the page. From the next key's event until the screen's first frame after the reload, less the wait between
 * the page's own marks `edited` and `loading`, which is the pause for typing.
 */
function timeNextKey(): Promise<{ loaded: number; shown: number }> {
  const markAt = (name: string): number => performance.getEntriesByName(name)[0]?.startTime ?? Number.NaN;
  return new Promise((resolve) => {
    const onKey = ({ timeStamp }: Event): void => {
      const check = (): void => {
        const start = timeStamp + markAt("loading") - markAt("edited");
        // A task that a refresh queues runs when that frame has been painted.
        const finish = (): void => resolve({ loaded: markAt("loaded") - start, shown: performance.now() - start });
        if (markAt("loaded") > timeStamp) setTimeout(finish);
        else requestAnimationFrame(check);
      };
      check();
    };
    addEventListener("keydown", onKey, { capture: true, once: true });
  });
}

/** Types one digit over another in Frogger, after so many frames of play, which each reload then plays again. */
export async function prepare(frames: number): Promise<Round> {
  const { page, site } = await openPlayground();
  let bytes = 0;
  page.on("request", (request) => {
    bytes += gzipSync(
      readFileSync(new URL(`dist/${request.url().slice(site.length) || "index.html"}`, PLAYGROUND)),
    ).length;
  });
  await page.goto(site);
  await page.getByRole("treeitem").first().waitFor();
  const kilobytes = bytes / 1000;

  if (frames > 0) {
    await page.keyboard.press("Space");
    await page.getByLabel("Speed").selectOption("4");
    await page.waitForFunction((least) => Number(document.getElementById("frame")?.textContent) >= least, frames);
    await page.getByRole("button", { name: "Pause" }).click();
  }
  await page.locator(".cm-line", { hasText: '<variable name="time.allowed">' }).click();
  await page.keyboard.press("End");
  for (const _ of "</variable>") await page.keyboard.press("ArrowLeft");
  let digit = 0;
  return async () => {
    await page.keyboard.press("Shift+ArrowLeft");
    const timing = await page.evaluateHandle(`({ done: (${timeNextKey})() })`);
    await page.keyboard.press(String(++digit % 10));
    const times = await timing.evaluate((held) => (held as { done: ReturnType<typeof timeNextKey> }).done);
    if ((await page.innerText("#summary")) !== "No problems") throw new Error("The edit did not load.");
    return { ...times, kilobytes };
  };
}
