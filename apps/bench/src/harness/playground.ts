import { fileURLToPath } from "node:url";
import { chromium, type Page } from "playwright-core";
import { preview } from "vite";
import { findChromium } from "./browser.js";

export const PLAYGROUND = new URL("../../../playground/", import.meta.url);

/** Serves the built playground, and gives its address and a blank page. Both last as long as the process. */
export async function openPlayground(): Promise<{ page: Page; site: string }> {
  const server = await preview({
    root: fileURLToPath(PLAYGROUND),
    configFile: false,
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-gpu"],
  });
  process.on("SIGTERM", () => browser.close().finally(() => process.exit()));
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const site = server.resolvedUrls?.local[0] ?? "";
  return { page, site };
}
