// The built site, served from a subfolder, and what a person does there.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { describeInBrowser, type OpenPage, type Page } from "@tagcade/testing/browser";
import { gameXml, objectXml, rectangle, stateXml } from "@tagcade/testing/xml";
import { type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export type Visit = (fragment?: string, options?: Parameters<OpenPage>[0]) => Promise<Page>;

/** Serves it for the tests around this call, and gives a function for its address. */
export function serveSite(): () => string {
  let server: PreviewServer;
  beforeAll(async () => {
    const root = fileURLToPath(new URL("../..", import.meta.url));
    const address = { host: "127.0.0.1", port: 0 };
    server = await preview({ root, configFile: false, appType: "mpa", base: "/some/folder/", preview: address });
  });
  afterAll(() => server?.close());
  return () => server.resolvedUrls?.local[0] ?? "";
}

/** Each test fails on an error in the console, and on a request to anywhere but the site's own folder. */
export function describePlayground(name: string, tests: (visit: Visit, openPage: OpenPage) => void): void {
  describeInBrowser(name, (openPage) => {
    const addressOf = serveSite();
    tests(async (fragment = "", options = {}) => {
      const site = addressOf();
      const page = await openPage({ viewport: { width: 1000, height: 700 }, ...options });
      const faults: string[] = [];
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.context().on("request", (request) => {
        if (!request.url().startsWith(site) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
      });
      onTestFinished(() => expect(faults).toEqual([]));
      await page.goto(site + fragment);
      await page.getByRole("treeitem").first().waitFor();
      return page;
    }, openPage);
  });
}

export const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 30_000, interval: 25 });

export const textOf = (page: Page, selector: string) => eventually(() => page.locator(selector).first().innerText());

/** One of the inspector's live values. */
export const live = (page: Page, label: string) => textOf(page, `#live dt:text-is("${label}") + dd`);

export const frameOf = async (page: Page) => Number(await page.locator("#frame").innerText());

export const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

/** Answers the dialog that a button of a menu opens: with a folder's path, or with files. */
export async function chooseIn(
  page: Page,
  menu: string,
  selector: string,
  files: string | Record<string, string | Uint8Array>,
) {
  await click(page, menu);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(selector)]);
  const payloadOf = ([name, data]) => ({ name, mimeType: "", buffer: Buffer.from(data) });
  await chooser.setFiles(typeof files === "string" ? files : Object.entries(files).map(payloadOf));
}

export const openFiles = (page: Page, files: Record<string, string | Uint8Array>) =>
  chooseIn(page, "Open", "#open-files", files);

export const tabsOf = (page: Page) => eventually(() => page.getByRole("tab").allInnerTexts());

/** All the texts of the open draft, as they are kept. */
export const sourceOf = (page: Page) =>
  eventually(() =>
    page.evaluate(() => {
      const { files = [] } = JSON.parse(
        localStorage.getItem(`tagcade.${location.hash.slice(1).replace("=", ".")}`) ?? "{}",
      );
      return files.map(({ text = "" }) => text).join("");
    }),
  );

/** Types, and then takes one of the completions. */
export async function choose(page: Page, typed: string, option: string) {
  await page.keyboard.type(typed);
  await page
    .locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)")
    .getByText(option, { exact: true })
    .click();
}

/** Fills in the dialog that asks for a name. */
export async function answer(page: Page, name: string) {
  await page.locator("dialog input").first().fill(name);
  await page.keyboard.press("Enter");
}

/** A folder that lasts as long as the test. */
export function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(tmpdir(), "tagcade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  return folder;
}

export async function downloaded(page: Page, selector: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()), download };
}

/** Clicks a point of a scene that is `width` pixels wide. */
export async function clickScene(page: Page, x: number, y: number, width: number) {
  const box = await page.locator("#screen").boundingBox();
  const scale = (box?.width ?? 0) / width;
  await page.locator("#screen").click({ position: { x: x * scale, y: y * scale } });
}

/** Selects a text of the source, as a person would with the editor's search. */
export async function selectInSource(page: Page, text: string) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+Home");
  await page.keyboard.press("Control+f");
  await page.keyboard.insertText(text);
  for (const key of ["Shift", "Enter", "Escape"]) await page.keyboard.press(key);
}

export const pixelAt = (page: Page, selector: string, across: number, down: number) =>
  page.locator(selector).evaluate(
    (canvas: HTMLCanvasElement, [x, y]) => {
      // A copy, since Chromium complains of a canvas that is read often.
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy?.drawImage(canvas, -Math.floor(x * canvas.width), -Math.floor(y * canvas.height));
      return [...(copy?.getImageData(0, 0, 1, 1).data ?? [])].join();
    },
    [across, down],
  );

export const linkTo = (json: string) => `#game=1.${gzipSync(json).toString("base64url")}`;

export const linkToGame = (text: string, main = "hopper.xml") =>
  linkTo(JSON.stringify({ format: 1, main, files: [{ path: main, text }], plugins: [] }));

export const gameOf = (inside: string) =>
  `<tagcade>\n  <window name="Test" width="320" height="240"/>\n${inside}\n</tagcade>\n`;

/** A square that hops right, and wins at the wall. Nothing leads to the state `secret`. */
export const HOPPER = gameXml(
  [
    objectXml("hopper", {
      sprite: rectangle(40, 40),
      at: [20, 100],
      actions: { hop: '<hop direction="right">stride</hop>' },
      rules: '<collision object="wall"><set variable="there">1</set></collision>',
    }),
    objectXml("wall", { sprite: rectangle(40, 240), at: [280, 0] }),
  ],
  {
    globals: { stride: 30, there: 0 },
    keys: { d: '<trigger object="hopper" action="hop"/>' },
    conditions: '<condition variable="there"><atleast>1</atleast><push state="won"/></condition>',
    states: [stateXml("won", { shows: ["hopper"] }), stateXml("secret", { shows: ["wall"] })],
  },
).replaceAll("><", ">\n<");

/** Opens `HOPPER`, and clicks the hopper: so it is selected, and the game has the keys. */
export async function visitHopper(visit: Visit) {
  const page = await visit(linkToGame(HOPPER));
  await clickScene(page, 40, 120, 320);
  await live(page, "x").toBe("20");
  return page;
}
