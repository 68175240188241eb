import { expect, it } from "vitest";
import {
  answer,
  choose,
  click,
  describePlayground,
  eventually,
  gameOf,
  HOPPER,
  linkToGame,
  openFiles,
  selectInSource,
  sourceOf,
  textOf,
} from "./site.js";

describePlayground("the editor's help", (visit) => {
  it("builds a game from an empty file, with names that have never loaded", async () => {
    const page = await visit();
    await openFiles(page, { "new.xml": "" });
    await textOf(page, "#problems").toContain("new.xml");
    await page.locator(".cm-content").click();
    await choose(page, "<", "tagcade");
    await choose(page, "obj", "object");
    await page.keyboard.type("dot");
    await page.keyboard.press("Tab");
    await choose(page, "<coll", "collision");
    await choose(page, "<rese", "reset");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await choose(page, " obj", "object");
    await choose(page, "", "dot");
    await sourceOf(page).toBe(`<tagcade>
  <window name="My game" width="640" height="384"/>
  <object name="dot">
    <collision>
      <reset object="dot"/>
    </collision>
  </object>
</tagcade>`);
  });

  it("replaces the whole word, and both ends of a tag", async () => {
    const page = await visit(
      linkToGame(
        gameOf(
          '<object name="a" heading="1"><rectangle width="9" height="9" color="darkgreen"/><timer every="1"></timer></object>',
        ),
      ),
    );
    for (const [word, after, option] of [
      ["darkgreen", 4, "darkblue"],
      ["heading", 0, "drag"],
      ["timer", 0, "when"],
    ]) {
      await selectInSource(page, word);
      await page.keyboard.press("ArrowLeft");
      for (let left = after; left > 0; left--) await page.keyboard.press("ArrowRight");
      await choose(page, after ? "b" : option.slice(0, 3), option);
    }
    await sourceOf(page).toContain(
      '<object name="a" drag="1"><rectangle width="9" height="9" color="darkblue"/><when every="1"></when>',
    );
  });

  it("goes to a definition in another file, and renames it everywhere", async () => {
    const page = await visit();
    const files = {
      "a.xml": gameOf('<include path="b.xml"/>\n<object name="o" x="gap" y="gap"><circle radius="1"/></object>'),
      "b.xml": '<part>\n<variables gap="4"/>\n</part>',
    };
    await openFiles(page, files);
    await textOf(page, "#tree").toContain("object o");
    await selectInSource(page, "gap");
    await page.keyboard.press("F12");
    await textOf(page, "[role=tab][aria-selected=true]").toBe("b.xml");
    await textOf(page, ".cm-marked").toBe('<variables gap="4"/>');
    await page.keyboard.press("F2");
    await answer(page, "time");
    await textOf(page, "dialog [role=alert]").toContain("already means something");
    await answer(page, "inset");
    await sourceOf(page).toBe(Object.values(files).join("").replaceAll("gap", "inset"));
    await page.keyboard.press("Control+z");
    await sourceOf(page).toBe(Object.values(files).join(""));
    await page.keyboard.press("Control+Shift+Z");
    await sourceOf(page).not.toContain("gap");
  });

  it('applies a "did you mean", and formats', async () => {
    const page = await visit(linkToGame(HOPPER));
    await selectInSource(page, "stride<");
    await page.keyboard.insertText("strde<");
    await click(page, "Edit");
    await page.click("#format");
    await textOf(page, "#notice").toContain("Only a file that loads");
    await click(page, "Use stride");
    await sourceOf(page).toBe(HOPPER);
    await page.keyboard.press("Shift+Alt+F");
    await sourceOf(page).toContain('<variables stride="30" there="0"/>');
    await page.keyboard.press("Control+z");
    await sourceOf(page).toBe(HOPPER);
  });

  it("keeps the line that is being typed above the problems", async () => {
    const page = await visit(linkToGame(gameOf("\n".repeat(80))));
    await page.locator(".cm-content").focus();
    for (const key of ["Control+End", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
    await page.keyboard.insertText("<a/><b/><c/><d/><e/><f/><g/><h/>");
    await textOf(page, "#summary").toContain("8 errors");
    const room = async () => {
      const [line, list] = await Promise.all(
        [page.locator(".cm-line", { hasText: "<h/>" }), page.locator("#problems")].map((each) => each.boundingBox()),
      );
      return list.y - (line.y + line.height);
    };
    await eventually(room).toBeGreaterThanOrEqual(0);
  });

  it("loads a game of 100,000 objects in a worker, and starts it again once the keys rest", async () => {
    const page = await visit(
      linkToGame(gameOf('<group name="dots" count="100000" gap="9, 0"><circle radius="2"/></group>')),
    );
    const loader = page.workers()[0];
    expect(await loader.evaluate(() => globalThis.name)).toBe("loader");
    await selectInSource(page, "Test");
    await page.keyboard.type("Large");
    await textOf(page, "#tree").toContain("window Large");
    const [edited, checked, loaded] = await page.evaluate(() =>
      ["edited", "checked", "loaded"].map((name) => performance.getEntriesByName(name)[0].startTime),
    );
    expect([edited < checked, checked < loaded, loaded - edited >= 1500]).toEqual([true, true, true]);
  });

  it("shows a gallery with pictures", async () => {
    const page = await visit();
    await click(page, "See the gallery");
    const card = page.locator("dialog").getByRole("button", { name: /^Russet/ });
    await eventually(() =>
      card.locator("img").evaluate(({ naturalWidth }: HTMLImageElement) => naturalWidth),
    ).toBeGreaterThan(100);
    await card.click();
    await textOf(page, "[role=tab]").toBe("russet.xml");
    expect(await page.isVisible("#welcome")).toBe(false);
  });

  it("builds a game on a tour, one edit at a time, through a reload", async () => {
    const page = await visit();
    await click(page, "Make a game in five minutes");
    await click(page, "Add it for me");
    await textOf(page, "#painted").toBe("bitmap hero");
    await click(page, "Undo");
    await click(page, "Add it for me");
    await click(page, "Next");
    await page.reload();
    await textOf(page, "#guide-title").toBe("2 of 7: Keys");
    for (let step = 2; step < 7; step++) for (const name of ["Add it for me", "Next"]) await click(page, name);
    await click(page, "Finish");
    await textOf(page, "#tree").toContain("states");
    expect([await page.innerText("#summary"), await page.isVisible("#guide")]).toEqual(["No problems", false]);
  });
});
