// Playwright needs its own build of Firefox, so Puppeteer drives the system's.
import { type Browser, launch, type Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findProgram } from "./programs.js";
import { describeNeeding } from "./requirement.js";

/** `describe`, for tests that share one Firefox. Each fails on any error that its page leaves uncaught. */
export function describeInFirefox(name: string, tests: (openPage: () => Promise<Page>) => void): void {
  const executablePath = findProgram("FIREFOX_BIN", ["firefox-esr", "firefox"]);
  describeNeeding("Firefox, on PATH or in FIREFOX_BIN", executablePath !== undefined)(name, () => {
    let browser: Browser;
    beforeAll(async () => {
      // The pages are on disk, so the browser has no name to look up.
      const extraPrefsFirefox = { "network.dns.disabled": true };
      browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox });
    });
    afterAll(() => browser?.close());
    tests(async () => {
      const page = await browser.newPage();
      const errors: unknown[] = [];
      page.on("pageerror", (error) => errors.push(error));
      onTestFinished(async () => {
        await page.close();
        expect(errors).toEqual([]);
      });
      return page;
    });
  });
}
