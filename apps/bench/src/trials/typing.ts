import { gzipSync } from "node:zlib";
import { openPlayground } from "../harness/playground.js";
import type { Round } from "../harness/trial.js";

const COLUMNS = 50;
/** Long enough for each key to set a load going. */
const KEY_MILLISECONDS = 200;
const KEYS = 8;

function linkTo(objects: number): string {
  const rows = Array.from({ length: objects / COLUMNS }, () => "#".repeat(COLUMNS));
  const text = `<tagcade>\n<window name="A" width="640" height="384"/>\n<group name="walls" symbol="#">
<rectangle width="11" height="11"/>\n<map gap="12, 12">\n${rows.join("\n")}\n</map>\n</group>\n</tagcade>`;
  const stored = { format: 1, main: "walls.xml", files: [{ path: "walls.xml", text }], plugins: [] };
  return `#game=1.${gzipSync(JSON.stringify(stored)).toString("base64url")}`;
}

/** Runs in the page. Gives the longest wait from a key's event to the next paint, and the time in long tasks once the keys have rested. */
function watchKeys(count: number): Promise<{ key: number; start: number }> {
  const watching = new AbortController();
  const waits: number[] = [];
  let start = 0;
  const tasks = new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) if (waits.length === count) start += duration;
  });
  tasks.observe({ type: "longtask" });
  return new Promise((resolve) => {
    function awaitStart(last: number): void {
      if ((performance.getEntriesByName("loaded")[0]?.startTime ?? 0) < last)
        return void setTimeout(awaitStart, 50, last);
      watching.abort();
      // A task is reported a little after it ends.
      setTimeout(() => {
        tasks.disconnect();
        resolve({ key: Math.max(...waits), start });
      }, 100);
    }
    const onKey = ({ timeStamp }: Event): void =>
      void requestAnimationFrame(() =>
        setTimeout(() => waits.push(performance.now() - timeStamp) === count && awaitStart(timeStamp)),
      );
    addEventListener("keydown", onKey, { capture: true, signal: watching.signal });
  });
}

/** Types a word into the title of a game of so many objects. */
export async function prepare(objects: number): Promise<Round> {
  const { page, site } = await openPlayground();
  await page.goto(site + linkTo(objects));
  await page.getByRole("treeitem").first().waitFor();
  await page.locator(".cm-line", { hasText: "<window" }).click();
  await page.keyboard.press("Home");
  for (const _ of '<window name="') await page.keyboard.press("ArrowRight");
  return async () => {
    const timing = await page.evaluateHandle(`({ done: (${watchKeys})(${KEYS}) })`);
    await page.keyboard.type("a".repeat(KEYS), { delay: KEY_MILLISECONDS });
    return timing.evaluate((held) => (held as { done: ReturnType<typeof watchKeys> }).done);
  };
}
