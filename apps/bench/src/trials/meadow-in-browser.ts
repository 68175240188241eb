import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import type { Round } from "../harness/trial.js";
import { meadowOf } from "../scenes/meadow.js";

/** Where Chromium is: `CHROME_BIN`, or else on `PATH`. */
export function findChromium(): string | undefined {
  try {
    return process.env.CHROME_BIN ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  } catch {
    return undefined;
  }
}

/** Plays a meadow in real time on a canvas of 1280 by 720, with no GPU. The page is `page/meadow.ts`. */
export async function prepare(blades: number): Promise<Round> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-gpu"],
  });
  process.on("SIGTERM", () => browser.close().finally(() => process.exit()));
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addScriptTag({ content: readFileSync(new URL("../page/bundle.js", import.meta.url), "utf8") });
  await page.evaluate(`meadow.start(${JSON.stringify(await meadowOf(blades))})`);
  return () => page.evaluate("meadow.measure()");
}
