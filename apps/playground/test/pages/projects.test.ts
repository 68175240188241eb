import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BLUE_TILES, GREEN_TILES, SAVED_GAME } from "@tagcade/testing/saved";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import {
  answer,
  chooseIn,
  click,
  describePlayground,
  downloaded,
  eventually,
  folderWith,
  gameOf,
  HOPPER,
  linkToGame,
  openFiles,
  pixelAt,
  selectInSource,
  sourceOf,
  tabsOf,
  textOf,
} from "./site.js";

const CLI = fileURLToPath(new URL("../../../cli/dist/tagcade.js", import.meta.url));
const read = (path: string) => readFileSync(new URL(path, import.meta.url));

const SHIPS = {
  "fleet/ships.xml": gameOf(`<object name="a"><image path="green/ship.png" scale="10"/></object>
<object name="b" x="160" y="0"><image path="blue/ship.png" scale="10"/></object>`),
  "fleet/green/ship.png": GREEN_TILES,
  "fleet/blue/ship.png": BLUE_TILES,
};
const SHIP_TABS = ["ships.xml", "blue/ship.png", "green/ship.png"];
const shipsOn = (page) =>
  eventually(() => Promise.all([0.1, 0.6].map((across) => pixelAt(page, "#screen canvas", across, 0.1))));
const [GREEN, BLUE] = ["0,255,0,255", "0,0,255,255"];
const sortedTabs = (page) => eventually(async () => (await page.getByRole("tab").allInnerTexts()).sort());

/** Downloads the zip, unpacks it, and checks it by the command that the page gives. */
async function checkDownload(page) {
  await click(page, "Download");
  const { bytes } = await downloaded(page, "#download-zip");
  await textOf(page, "#notice p").toContain("tagcade play");
  const words = (await page.innerText("#notice p")).split("tagcade play ")[1].split(" ");
  const cwd = folderWith(unzipSync(bytes));
  return { bytes, said: execFileSync(process.execPath, [CLI, "check", ...words], { cwd, encoding: "utf8" }).trim() };
}

describePlayground("projects in the playground", (visit) => {
  it("starts one from a starter, and renames it", async () => {
    const page = await visit();
    await click(page, "New");
    await page.getByLabel("Maze").check();
    await answer(page, "Night Walk");
    await tabsOf(page).toEqual(["night-walk.xml"]);
    await textOf(page, "#tree").toContain("window Night Walk");
    await textOf(page, "#tree").toContain("group level");
    await click(page, "New");
    await answer(page, "Night Walk");
    await textOf(page, "dialog [role=alert]").toContain("already have a draft");
    await page.keyboard.press("Escape");
    await click(page, "Rename project");
    await answer(page, "Day Walk");
    await page.goto(new URL(".", page.url()).href);
    await textOf(page, "#picker option:checked").toMatch(/^Day Walk, /);
  });

  it("opens a folder with its paths, downloads what the command line loads, and opens that again", async () => {
    const page = await visit();
    await chooseIn(page, "Open", "#open-folder", join(folderWith({ ...SHIPS, "fleet/.git/HEAD": "x" }), "fleet"));
    await sortedTabs(page).toEqual(SHIP_TABS.toSorted());
    await shipsOn(page).toEqual([GREEN, BLUE]);
    const { bytes, said } = await checkDownload(page);
    expect(said).toBe("fleet/ships.xml: ok");

    const other = await visit();
    await openFiles(other, { "ships.zip": bytes });
    await shipsOn(other).toEqual([GREEN, BLUE]);
    await openFiles(other, { "ships.xml": SHIPS["fleet/ships.xml"].replace("Test", "Again") });
    await textOf(other, "#tree").toContain("window Again");
    await shipsOn(other).toEqual([GREEN, BLUE]);
  });

  it("takes a dropped folder", async () => {
    const page = await visit();
    const data = { items: [], files: [join(folderWith(SHIPS), "fleet")], dragOperationsMask: 1 };
    const browser = await page.context().newCDPSession(page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
    await shipsOn(page).toEqual([GREEN, BLUE]);
  });

  it("downloads loose files in their folders, and a plug-in with its world", async () => {
    const page = await visit();
    await openFiles(
      page,
      Object.fromEntries(Object.entries(SAVED_GAME).map(([path, data]) => [path.split("/").at(-1), data])),
    );
    await textOf(page, "#tree").toContain("window Lawn");
    expect((await checkDownload(page)).said).toBe("lawn.xml: ok");

    await page.selectOption("#picker", "example=meadow");
    await textOf(page, "[role=tab]").toBe("meadow.world");
    const { bytes, said } = await checkDownload(page);
    expect(said).toBe("meadow.world: ok");
    const other = await visit();
    await openFiles(other, { "meadow.zip": bytes });
    await textOf(other, "#tree").toContain("gusty-wind");
    expect([await other.innerText("#summary"), await other.innerText("#notice")]).toEqual(["No problems", ""]);
  });

  it("adds, replaces, moves and removes files", async () => {
    const page = await visit();
    await openFiles(page, { "ships.xml": SHIPS["fleet/ships.xml"] });
    for (const place of ["green/ship.png", "blue/ship.png"]) {
      await chooseIn(page, "File", "#add-files", { "ship.png": GREEN_TILES });
      await page.locator("dialog").getByText(place).click();
      await textOf(page, "#preview").toContain(place);
    }
    await shipsOn(page).toEqual([GREEN, GREEN]);
    await chooseIn(page, "File", "#replace-file", { "other.png": BLUE_TILES });
    await shipsOn(page).toEqual([GREEN, BLUE]);

    await click(page, "File");
    await click(page, "Rename or move");
    await answer(page, "GREEN/ship.png");
    await textOf(page, "dialog [role=alert]").toBe("There is already green/ship.png.");
    await answer(page, "art/navy.png");
    await sourceOf(page).toContain('path="art/navy.png"');
    await click(page, "Undo");
    await tabsOf(page).toEqual(["ships.xml", "green/ship.png", "blue/ship.png"]);
    await sourceOf(page).toBe(SHIPS["fleet/ships.xml"]);
    await click(page, "Redo");
    await tabsOf(page).toEqual(["ships.xml", "ship.png", "navy.png"]);
    await click(page, "File");
    await click(page, "Remove");
    await textOf(page, "#problems").toContain('there is no file "art/navy.png"');
    await page.locator("#notice").getByText("Undo").click();
    await textOf(page, "#summary").toBe("No problems");

    await click(page, "File");
    await page.click("#new-file");
    await answer(page, "parts/hud.xml");
    await textOf(page, "[role=tab][aria-selected=true]").toBe("hud.xml");
    await page.keyboard.insertText("<!-- here -->");
    await sourceOf(page).toContain("<part>\n  <!-- here -->\n</part>");
  });

  it("keeps two tabs on one draft the same", async () => {
    const page = await visit();
    await openFiles(page, { "hopper.xml": HOPPER });
    await textOf(page, "#tree").toContain("window Test");
    const other = await page.context().newPage();
    await other.goto(page.url());
    for (const [typist, watcher, old, name] of [
      [other, page, "Test", "Second"],
      [page, other, "Second", "Third"],
    ]) {
      await typist.bringToFront();
      await textOf(typist, "#tree").toContain(`window ${old}`);
      await selectInSource(typist, old);
      await typist.keyboard.insertText(name);
      await textOf(watcher, "#tree").toContain(`window ${name}`);
    }
    await click(page, "More");
    await page.getByLabel("Seed").fill("77");
    await page.keyboard.press("Enter");
    await eventually(() => other.inputValue("#seed")).toBe("77");
    await other.goto(new URL(".", page.url()).href);
    await textOf(other, "#tree").toContain("window Third");
    expect(await other.locator('#picker [value^="draft="]').count()).toBe(1);
  });

  it("puts no file into a project that was opened while it asked where", async () => {
    const page = await visit();
    await openFiles(page, { "hopper.xml": HOPPER });
    await tabsOf(page).toEqual(["hopper.xml"]);
    await openFiles(page, { "ships.xml": SHIPS["fleet/ships.xml"] });
    await textOf(page, "#summary").toBe("2 errors");
    await openFiles(page, { "ship.png": GREEN_TILES });
    await page.locator("dialog").waitFor();
    await page.goBack();
    await tabsOf(page).toEqual(["hopper.xml"]);
    expect(await page.locator("dialog").count()).toBe(0);
    await sourceOf(page).toBe(HOPPER);
  });

  it("shares the seed, and warns of errors", async () => {
    const page = await visit(linkToGame(HOPPER));
    await click(page, "More");
    await page.getByLabel("Seed").fill("77");
    await page.keyboard.press("Enter");
    await click(page, "Share");
    await eventually(() => page.inputValue("#link")).toContain("#game=1.");
    expect(await page.innerText("#share-warning")).toBe("");
    const friend = await visit(new URL(await page.inputValue("#link")).hash);
    expect(await friend.inputValue("#seed")).toBe("77");

    await selectInSource(page, "stride<");
    await page.keyboard.insertText("strde<");
    await click(page, "Share");
    await textOf(page, "#share-warning").toContain("It has 1 error");
  });

  it("opens whole the drafts and the link of a release that kept no folders and no names", async () => {
    const page = await visit(`#${String(read("../fixtures/link-1-loose.txt")).trim()}`);
    const files = Object.keys(SAVED_GAME).map((path) => path.split("/").at(-1));
    await tabsOf(page).toEqual(files);
    await textOf(page, "#summary").toBe("No problems");
    await page.evaluate(
      (items) => Object.assign(localStorage, items),
      JSON.parse(String(read("../fixtures/drafts-1-loose.json"))),
    );
    await page.goto(new URL(".", page.url()).href);
    await textOf(page, "#tree").toContain("window Lawn");
    await tabsOf(page).toEqual(files);
    expect((await checkDownload(page)).said).toBe("lawn.xml: ok");
    await page.selectOption("#picker", { index: 1 });
    await textOf(page, "#tree").toContain("window Older lawn");
  });
});
