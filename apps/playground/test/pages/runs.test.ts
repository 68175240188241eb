import { expect, it } from "vitest";
import {
  click,
  clickScene,
  describePlayground,
  eventually,
  frameOf,
  gameOf,
  linkToGame,
  live,
  selectInSource,
  textOf,
  visitHopper,
} from "./site.js";

const ROADS =
  gameOf(`<state name="title"><input button="a"><go state="cheat"/></input><input button="b"><go state="road"/></input></state>
<state name="cheat"><timer after="0"><go state="won"/></timer></state>
<state name="road"><timer after="1"><go state="won"/></timer></state>
<state name="won"/>`);

const CLICKER =
  gameOf(`<object name="box" x="0" y="0"><rectangle width="200" height="200"/><variables clicks="0" steps="0"/>
  <input button="click"><inc self.clicks="1"/></input><input button="d"><inc self.steps="1"/></input></object>`);

describePlayground("runs and places in the playground", (visit) => {
  it("offers the run that a search finds, again and again, and keeps the player's own", async () => {
    const page = await visitHopper(visit);
    await page.keyboard.press("d");
    await live(page, "x").toBe("50");
    await click(page, "Pause");
    const frame = await frameOf(page);
    await click(page, "Can it be won?");
    await textOf(page, "#verdict").toMatch(/^It reached "won" in \d+ frames/);
    expect([await frameOf(page), await page.innerText("#search-detail")]).toEqual([frame, "Through main"]);
    for (const _ of ["once", "again"]) {
      await click(page, "Watch");
      await textOf(page, "#state").toBe("won");
      await click(page, "Back to my run");
      await live(page, "x").toBe("50");
      expect(await frameOf(page)).toBe(frame);
    }
    await page.getByLabel("Reach").selectOption("secret");
    await textOf(page, "#search-detail").toMatch(/[1-9][\d,]* frames tried · reached main, won/);
    await click(page, "Stop");
    await textOf(page, "#verdict").toBe("Stopped.");
    await eventually(async () => page.workers().length).toBe(1);
  });

  it("avoids the states that it is told to, and takes no loss for a win", async () => {
    const page = await visit(linkToGame(ROADS));
    await click(page, "Can it be won?");
    for (const [avoided, way] of [
      ["road", "cheat"],
      ["cheat", "road"],
    ]) {
      await page.click("#avoid");
      await page.getByLabel(way, { exact: true }).uncheck();
      await page.getByLabel(avoided, { exact: true }).check();
      await textOf(page, "#search-detail").toBe(`Through title → ${way}`);
      await page.keyboard.press("Escape");
    }
    await page.selectOption("#picker", "example=floe");
    await textOf(page, "#tree").toContain("window Floe");
    await click(page, "Can it be won?");
    await textOf(page, "#verdict").toBe("No state of this game is named like a win.");
    await page.getByLabel("Reach").selectOption("lost");
    await textOf(page, "#verdict").toMatch(/^It reached "lost"/);
  });

  it("says that it is paused, where a click keeps the future and keys do not pile up", async () => {
    const page = await visit(linkToGame(CLICKER));
    await eventually(() => frameOf(page)).toBeGreaterThan(20);
    expect(await page.isVisible("#paused")).toBe(false);
    await click(page, "Pause");
    await textOf(page, "#paused").toBe("Paused");
    const end = await page.getAttribute("#time", "max");
    await page.locator("#time").press("Home");
    await clickScene(page, 50, 50, 320);
    for (const _ of [1, 2, 3]) await page.keyboard.press("d");
    await click(page, "Step forward");
    await textOf(page, "#frame").toBe("1");
    expect(await page.getAttribute("#time", "max")).toBe(end);
    await page.keyboard.down("d");
    await click(page, "Step forward");
    await live(page, "steps").toBe("1");
    await live(page, "clicks").toBe("0");
  });

  it("leaves the editor where it is at a click to play, and refuses a bad seed", async () => {
    const page = await visit();
    await clickScene(page, 320, 150, 640);
    await textOf(page, "#origins").toMatch(/starts with/i);
    expect(await page.locator(".cm-scroller").evaluate(({ scrollTop }) => scrollTop)).toBe(0);
    await click(page, "More");
    for (const seed of ["-1", "1.5", "4294967296", "abc"]) {
      await page.getByLabel("Seed").fill(seed);
      await page.keyboard.press("Enter");
      await textOf(page, "#notice").toContain(`"${seed}" is none. It is still 1.`);
      expect(await page.inputValue("#seed")).toBe("1");
    }
  });

  it("keeps the selection on its member across an edit, and scrolls a narrow page to a giver", async () => {
    const lane = gameOf(
      '<group name="lane" y="9"><rectangle width="30" height="30"/>\n<member x="0"/>\n<member x="100"/>\n</group>',
    );
    const page = await visit(linkToGame(lane), { viewport: { width: 400, height: 600 } });
    await clickScene(page, 110, 20, 320);
    await selectInSource(page, '<member x="0"/>');
    await page.keyboard.insertText('<member x="200"/>\n<member x="0"/>');
    await textOf(page, "#subject").toBe("lane.3");
    await live(page, "x").toBe("100");
    await page.locator("#origins").getByText("group lane").first().click();
    const top = () =>
      page
        .locator(".cm-marked")
        .first()
        .evaluate((line) => line.getBoundingClientRect().top);
    await eventually(top).toBeGreaterThanOrEqual(0);
    expect(await top()).toBeLessThan(600);
  });
});
