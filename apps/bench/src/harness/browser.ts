import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium, type Page } from "playwright-core";

/** Where Chromium is: `CHROME_BIN`, or else on `PATH`. */
export function findChromium(): string | undefined {
  try {
    return process.env.CHROME_BIN ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  } catch {
    return undefined;
  }
}

/** Opens a page of 1280 by 720, with no GPU, that has run a bundle from `page/`. It closes when the trial ends. */
export async function openPage(bundle: string): Promise<Page> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-gpu"],
  });
  process.on("SIGTERM", () => browser.close().finally(() => process.exit()));
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addScriptTag({ content: readFileSync(new URL(`../page/${bundle}`, import.meta.url), "utf8") });
  return page;
}
