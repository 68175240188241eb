import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findProgram } from "./programs.js";
import { describeNeeding } from "./requirement.js";

export type { Page } from "playwright-core";

/** Opens a blank page of its own. Call it inside a test, which then fails on any error that the page leaves uncaught. */
export type OpenPage = (options?: BrowserContextOptions) => Promise<Page>;

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The program that `CHROME_BIN` names, or else the first Chromium on `PATH`. */
export function findChromium(): string | undefined {
  return findProgram("CHROME_BIN", NAMES);
}

/** `describe`, for tests that share one Chromium. It is started with `flags` too. */
export function describeInBrowser(
  name: string,
  tests: (openPage: OpenPage) => void,
  flags: readonly string[] = [],
): void {
  const executablePath = findChromium();
  describeNeeding("Chromium, on PATH or in CHROME_BIN", executablePath !== undefined)(name, () => {
    let browser: Browser;
    beforeAll(async () => {
      const args = ["--disable-background-networking", "--disable-component-update", "--disable-gpu", "--disable-quic"];
      browser = await chromium.launch({ executablePath, args: [...args, ...flags] });
    });
    afterAll(() => browser?.close());
    tests(async (options) => {
      // A context of its own can hold more tabs.
      const context = await browser.newContext(options);
      const page = await context.newPage();
      const errors: Error[] = [];
      page.on("pageerror", (error) => errors.push(error));
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
      });
      return page;
    });
  });
}
