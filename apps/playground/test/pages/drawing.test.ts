import { it } from "vitest";
import {
  click,
  describePlayground,
  eventually,
  gameOf,
  linkToGame,
  live,
  pixelAt,
  selectInSource,
  sourceOf,
  textOf,
} from "./site.js";

const YARD = gameOf(`  <palette>r #ff0000</palette>
  <sheet name="bug" cell="2, 2">.... ....</sheet>
  <sound name="pair"><tune>A4:4</tune><tune wave="sine">A5:4</tune></sound>
  <object name="flag" x="200" y="window.height / 2"><bitmap scale="20" color="#0000ff80">**** **** ****</bitmap></object>
  <group name="level">
    <map gap="40, 40">
      #...
      ..@.
    </map>
    <group name="walls" symbol="#"><rectangle width="40" height="40" color="green"/></group>
    <object name="hero" symbol="@"><rectangle width="40" height="40"/></object>
  </group>`);

/** Drags through points of an element that is so many units wide. */
async function dragOver(page, selector: string, units: number, ...points: [number, number][]) {
  const { x, y, width } = await page.locator(selector).boundingBox();
  for (const [at, [across, down]] of points.entries()) {
    await page.mouse.move(x + (across * width) / units, y + (down * width) / units, { steps: 2 });
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function openPainter(page, text: string, title: string) {
  await selectInSource(page, text);
  await textOf(page, "#painted").toBe(title);
}

const paint = (page, columns: number, ...cells: [number, number][]) =>
  dragOver(page, ".board canvas", columns, ...cells.map(([x, y]): [number, number] => [x + 0.5, y + 0.5]));

describePlayground("drawing in place", (visit) => {
  it("paints a bitmap in the game's colours and a new one, each stroke one step to undo", async () => {
    const page = await visit(linkToGame(YARD));
    await openPainter(page, "**** ****", "bitmap flag");
    await page.getByLabel("r #ff0000").check();
    await paint(page, 4, [0, 0], [3, 0], [3, 2]);
    await sourceOf(page).toContain(">rrrr ***r ***r<");
    await eventually(() => pixelAt(page, "#screen canvas", 210 / 320, 130 / 240)).toBe("255,0,0,255");
    await page.getByLabel("New colour").fill("#00ffff");
    await page.getByLabel("Fill").check();
    await paint(page, 4, [0, 1]);
    await sourceOf(page).toMatch(/r #ff0000 {2}g #00ffff<.*>rrrr gggr gggr</s);
    await page.keyboard.press("Control+z");
    await sourceOf(page).toContain(">rrrr ***r ***r<");
    for (const _ of ["colour", "line"]) await click(page, "Undo");
    await sourceOf(page).toBe(YARD);
    await selectInSource(page, "Test");
    await eventually(() => page.isVisible("#painter")).toBe(false);
  });

  it("paints a sheet a frame at a time, by keys too, and adds a frame", async () => {
    const page = await visit(linkToGame(YARD));
    await openPainter(page, ".... ....", "sheet bug");
    await page.getByLabel("Fill").check();
    await page.locator(".board canvas").focus();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await sourceOf(page).toContain(">..** ..**<");
    await page.getByLabel("Columns").press("ArrowUp");
    await sourceOf(page).toContain(">..**.. ..**..<");
    await textOf(page, "#summary").toBe("No problems");
  });

  it("brings back what a resize cut off, by the next or by undo", async () => {
    const page = await visit(linkToGame(YARD));
    await openPainter(page, "..@.", "map level");
    for (const back of ["ArrowUp", "Control+z"]) {
      await page.getByLabel("Rows", { exact: true }).press("ArrowDown");
      await sourceOf(page).toMatch(/#\.\.\.\s+<\/map>/);
      await page.keyboard.press(back);
      await sourceOf(page).toBe(YARD);
    }
  });

  it("drops nothing into a text that changed during the drag", async () => {
    const page = await visit(linkToGame(YARD));
    await selectInSource(page, "Test");
    await page.keyboard.insertText("A longer name");
    await textOf(page, "#tree").toContain("A longer name");
    await click(page, "Pause");
    const { x, y, width } = await page.locator("#screen").boundingBox();
    const at = (across: number) => page.mouse.move(x + (across * width) / 320, y + (130 * width) / 320, { steps: 2 });
    await at(210);
    await page.mouse.down();
    await at(110);
    await eventually(() => pixelAt(page, "#screen canvas", 110 / 320, 130 / 240)).toBe("0,0,128,255");
    await page.keyboard.press("Control+z");
    await page.mouse.up();
    await textOf(page, "#notice").toContain("The text changed meanwhile");
    await sourceOf(page).toBe(YARD);
  });

  it("paints a map with its members under a finger, and moves one that stands only once", async () => {
    const page = await visit(linkToGame(YARD), {
      viewport: { width: 820, height: 1180 },
      hasTouch: true,
      isMobile: true,
    });
    await page.getByText("..@.").tap();
    await textOf(page, "#painted").toBe("map level");
    const { width } = await page.locator(".board canvas").boundingBox();
    const tap = (x: number, y: number) =>
      page.locator(".board canvas").tap({ position: { x: ((x + 0.5) * width) / 4, y: ((y + 0.5) * width) / 4 } });
    await tap(3, 0);
    await page.getByLabel("@ hero").tap();
    await tap(0, 1);
    await sourceOf(page).toMatch(/#\.\.#\s+@\.\.\./);
    await eventually(() => pixelAt(page, "#screen canvas", 140 / 320, 20 / 240)).toBe("0,255,0,255");
  });

  it("drags an object on the paused stage, and a member from tile to tile", async () => {
    const page = await visit(linkToGame(YARD));
    await dragOver(page, "#screen", 320, [210, 130], [150, 100]);
    await click(page, "Pause");
    await dragOver(page, "#screen", 320, [210, 130], [180, 150]);
    await sourceOf(page).toContain('x="170" y="window.height / 2 + 20"');
    await live(page, "y").toBe("140");
    await dragOver(page, "#screen", 320, [100, 60], [135, 25]);
    await sourceOf(page).toMatch(/#\.\.@\s+\.\.\.\./);
    await live(page, "x").toBe("120");
    await dragOver(page, "#screen", 320, [140, 20], [20, 20]);
    await textOf(page, "#notice").toContain("That tile is taken");
    for (const _ of ["hero", "flag"]) await page.keyboard.press("Control+z");
    await sourceOf(page).toBe(YARD);
  });

  it("picks a colour, keeping its alpha, and plays a sound or one tune of it", async () => {
    const page = await visit(linkToGame(YARD));
    await page.getByTitle("Change #0000ff80").fill("#123456");
    await sourceOf(page).toContain('color="#12345680"');
    await click(page, "Undo");
    await sourceOf(page).toBe(YARD);

    await page.evaluate(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      globalThis.heard = [];
      AudioScheduledSourceNode.prototype.start = function (...given) {
        if (this instanceof OscillatorNode) globalThis.heard.push(this.type);
        start.apply(this, given);
      };
    });
    const heard = () => eventually(() => page.evaluate(() => globalThis.heard.join()));
    await page.getByLabel("Play this tune").last().click();
    await heard().toBe("sine");
    await page.getByLabel("Play this sound").click();
    await heard().toBe("sine,square,sine");
  });
});
