import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SAVED_GAME } from "@tagcade/testing/saved";
import { gameXml, objectXml, stateXml } from "@tagcade/testing/xml";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import {
  click,
  clickScene,
  describePlayground,
  downloaded,
  eventually,
  folderWith,
  HOPPER,
  linkTo,
  live,
  openFiles,
  selectInSource,
  textOf,
  visitHopper,
} from "./site.js";

const read = (path: string) => readFileSync(new URL(path, import.meta.url));

describePlayground("keeping and sharing in the playground", (visit, openPage) => {
  it("keeps a draft through a reload, an edited example and a link", async () => {
    const page = await visit();
    await selectInSource(page, 'name="Frogger"');
    await page.keyboard.insertText('name="Mine"');
    await page.reload();
    await textOf(page, "#tree").toContain("window Mine");
    const draft = await page.inputValue("#picker");

    await page.selectOption("#picker", "example=frogger");
    await textOf(page, "#tree").toContain("window Frogger");
    await selectInSource(page, 'name="Frogger"');
    await page.keyboard.insertText('name="Second"');
    await page.goto(new URL(`#${String(read("../fixtures/link-1.txt")).trim()}`, page.url()).href);
    await textOf(page, "#tree").toContain("window Café");
    await page.selectOption("#picker", draft);
    await textOf(page, "#tree").toContain("window Mine");

    await click(page, "Delete draft");
    await textOf(page, "#notice").toContain("is deleted");
    await page.goto(new URL(".", page.url()).href);
    await textOf(page, "#tree").toContain("window Second");
  });

  it("says when the store is full, and still holds the draft", async () => {
    const page = await visit();
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size > 8; key++) {
        try {
          localStorage.setItem(`filler ${key}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await openFiles(page, { "hopper.xml": HOPPER });
    await textOf(page, "#notice").toContain("store is full");
    await textOf(page, "#saved").toBe("Not saved");
    await page.selectOption("#picker", "example=pong");
    await textOf(page, "[role=tab]").toBe("pong.xml");
    await page.goBack();
    await textOf(page, "[role=tab]").toBe("hopper.xml");
  });

  it("takes a dropped picture into a game that lacks it, and shares both in a link", async () => {
    const page = await visit();
    const sprite = "<sprite><image><path>art/bell.png</path></image></sprite>";
    await openFiles(page, { "bell.xml": gameXml([objectXml("bell", { sprite })]) });
    await textOf(page, "#problems").toContain('there is no file "art/bell.png"');
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "bell.png"));
        return transfer;
      },
      [...read("../../../../games/arm/bell.png")],
    );
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await textOf(page, "#state").toBe("main");
    await textOf(page, "#preview").toMatch(/bell\.png · \d+ bytes · \d+ × \d+ pixels/);

    await click(page, "Share");
    await eventually(() => page.inputValue("#link")).toContain("#game=1.");
    const friend = await visit(new URL(await page.inputValue("#link")).hash);
    expect(await friend.getByRole("tab").allInnerTexts()).toEqual(["bell.xml", "bell.png"]);
    await textOf(friend, "#summary").toBe("No problems");
  });

  it("takes the files of Tiled and Aseprite without their folders, and picks a member or the map", async () => {
    const page = await visit();
    const files = Object.entries(SAVED_GAME).map(([path, content]) => [path.split("/").at(-1), content]);
    await openFiles(page, Object.fromEntries(files));
    await textOf(page, "[role=tab]").toBe("lawn.xml");
    await textOf(page, "#state").toBe("playing");
    await clickScene(page, 52, 12, 64);
    await live(page, "worth").toBe("20");
    await clickScene(page, 4, 4, 64);
    await textOf(page, "#subject").toBe("group level");
    await textOf(page, "#summary").toBe("No problems");
  });

  it("edits an included file of a world that has a plug-in, and downloads all its files", async () => {
    const page = await visit("#example=meadow");
    await page.getByRole("tab", { name: "grass.puppet" }).click();
    await selectInSource(page, 'name="grass');
    await page.keyboard.insertText('name="reed');
    await textOf(page, "#saved").toBe("Draft saved");
    await click(page, "Download");
    const files = unzipSync((await downloaded(page, "#download-zip")).bytes);
    expect(Buffer.from(files["meadow/grass.puppet"]).toString()).toContain('name="reed');
    expect(Buffer.from(files["meadow/moon.png"])).toEqual(read("../../../../games/meadow/moon.png"));
  });

  it("explains a link that is damaged, too large or of a later version", async () => {
    const good = `#${String(read("../fixtures/link-1.txt")).trim()}`;
    const page = await visit(good.slice(0, -20));
    await textOf(page, "#notice").toContain("This link is damaged");
    await textOf(page, "[role=tab]").toBe("frogger.xml");
    for (const [link, message] of [
      [linkTo(" ".repeat(30_000_000)), "expands to more than the limit of 8 MB"],
      [good.replace("=1.", "=2."), "a later version"],
    ]) {
      await page.goto(new URL(link, page.url()).href);
      await textOf(page, "#notice").toContain(message);
    }
  });

  it("shows markup from a link as text, and takes no code from a link or a file", async () => {
    const markup = "<b id=bold>&</b>";
    const escaped = markup.replace("&", "&amp;").replaceAll("<", "&lt;");
    const text = gameXml([objectXml("a")], { states: [stateXml(escaped, { shows: ["a"] })] }).replace("Test", escaped);
    const files = [
      { path: "<i id=bold>.xml", text },
      { path: "mine.mjs", text: "globalThis.hasRun = true" },
    ];
    const page = await visit(linkTo(JSON.stringify({ format: 1, main: files[0].path, files, plugins: ["mine.mjs"] })));
    await textOf(page, "#tree").toContain(`window ${markup}`);
    await textOf(page, "[role=tab]").toBe("<i id=bold>.xml");
    await openFiles(page, { "other.mjs": files[1].text });
    await textOf(page, "#notice").toContain("runs no code from a file");
    expect(await page.evaluate(() => ["hasRun" in globalThis, document.getElementById("bold")])).toEqual([false, null]);
  });

  it("downloads the XML, and one page that plays from disk", async () => {
    const page = await visitHopper(visit);
    await click(page, "Download");
    const xml = await downloaded(page, "#download-file");
    expect([xml.name, String(xml.bytes)]).toEqual(["hopper.xml", HOPPER]);

    await click(page, "Download");
    const { name, download } = await downloaded(page, "#download-page");
    const folder = folderWith({});
    await download.saveAs(join(folder, name));
    const exported = await openPage();
    await exported.goto(pathToFileURL(join(folder, "hopper.html")).href);
    const middleOfHopper = () =>
      exported.locator("canvas").evaluate((canvas: HTMLCanvasElement) =>
        canvas
          .getContext("2d")
          ?.getImageData(0, canvas.height / 2, canvas.width / 2, 1)
          .data.some((part, at) => at % 4 === 0 && part === 255),
      );
    await eventually(middleOfHopper).toBe(true);
  });
});
