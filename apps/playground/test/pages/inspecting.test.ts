import { expect, it } from "vitest";
import { click, describePlayground, gameOf, linkToGame, live, openFiles, textOf } from "./site.js";

const GUARD = gameOf(`<list name="log" size="900"/>
<group name="guards" count="3" gap="20, 0"><circle radius="4"/>
  <sequence><let post="self.index * 10"/><set variable="log[800 + self.index]">post</set>
    <wait seconds="600"/>
  </sequence>
</group>`);

describePlayground("the inspector", (visit) => {
  it("finds by name, and shows lists, locals and where a sequence waits", async () => {
    const page = await visit(linkToGame(GUARD));
    await page.getByLabel("Find by name").fill("GUARDS.3");
    await page.keyboard.press("Enter");
    await textOf(page, "#subject").toBe("guards.3");
    await textOf(page, "#activity").toMatch(/^guards\.3\s+waits [\d,]+ frames, post = 20\s+line 6$/);
    await page.locator("#activity").getByText("line 6").click();
    await textOf(page, ".cm-marked").toContain('<wait seconds="600"/>');

    await page.getByLabel("Find by name").fill("log");
    await page.getByRole("treeitem").click();
    await page.getByLabel("Items from").fill("800");
    await live(page, "[802]").toBe("20");
    await page.getByLabel("Find by name").fill("nobody");
    await textOf(page, "#tree").toBe("Nothing has such a name.");
  });

  it("shows the clips that are playing", async () => {
    const page = await visit();
    await click(page, "New");
    await page.getByLabel("World").check();
    await click(page, "Start");
    await textOf(page, "#activity").toMatch(/arm\s+plays wave, [\d.]+ of 1\.20 s/);
  });

  it("gives an unnamed joint and an included floor their own values and lines", async () => {
    const page = await visit();
    await openFiles(page, {
      "a.world": `<world><floor p1="-9 -30" p2="9 -29"/><world>b.world</world>
<joint name="hip"><limits min="0" max="0"/><gib thickness="1"><output position="20 0"/></gib>
<joint position="0 1"><limits min="0" max="0"/><gib thickness="9"><output position="20 0"/></gib></joint></joint></world>`,
      "b.world": '<world name="cellar">\n<floor p1="0 -3" p2="8 3"/></world>',
    });
    await page.getByLabel("3D").waitFor();
    const { width, height } = await page.locator("#screen").boundingBox();
    await page.locator("#screen").click({ position: { x: width * 0.8, y: height / 2 } });
    await live(page, "position").toBe("20.0 1.0 0.0");
    expect([await page.innerText("#subject"), await page.innerText("#subject-line")]).toEqual(["joint", "line 3"]);
    await page.locator("#screen").click({ position: { x: width * 0.12, y: height * 0.43 } });
    await textOf(page, "#subject-line").toBe("b.world:2");
    await textOf(page, '#origins th:text-is("p2") + td').toMatch(/^8 3/);
  });
});
