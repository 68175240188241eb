import { circleAt, lineAt, pictureAt, rectangleAt, sceneOf } from "@tagcade/testing/scene";
import { describe, expect, it } from "vitest";
import { emulate, shown } from "./fake-terminal.js";

const artOf = async (...items) => (await shown(sceneOf(items))).art().rows;

describe("shapes in half-block pixels", () => {
  it("keeps the window's shape, in the middle of the screen", async () => {
    const { art } = await shown(sceneOf([rectangleAt([-50, -50, 900, 900])], 100, 100));
    expect(art()).toEqual({ x: 16, y: 0, rows: Array(48).fill("*".repeat(48)) });
  });

  it.each([
    ["rectangle", (x, y) => rectangleAt([x, y, 1, 1])],
    ["turned rectangle", (x, y) => rectangleAt([x, y, 1, 1], "#ffffff", 45)],
    ["circle", (x, y) => circleAt([x, y, 1, 1])],
    ["line", (x, y) => lineAt([x, y, x, y])],
    ["picture", (x, y) => pictureAt([x, y, 1, 1], ["..", ".*"])],
  ])("gives a tiny %s a pixel anywhere in the window", async (_, itemAt) => {
    for (const [x, y] of [
      [0, 0],
      [404.9, 95],
      [799, 479],
    ])
      expect(await artOf(itemAt(x, y))).toEqual(["*"]);
  });

  it("shows nothing of what is just outside the window, empty, or of an unknown kind", async () => {
    const unknown = { ...rectangleAt([0, 0, 99, 99]), kind: "hologram" };
    const outside = [rectangleAt([-16, 50, 16, 16]), rectangleAt([800, 50, 16, 16])];
    expect(await artOf(...outside, rectangleAt([50, 50, 0, 9]), unknown)).toEqual([]);
  });

  it("keeps the size and shape of things as they move", async () => {
    const terminal = emulate();
    const movers = [
      (at) => [rectangleAt([at, at, 34, 15])],
      (at) => [circleAt([at, at, 45, 45])],
      (at) => [lineAt([at, at, at + 35, at + 14]), lineAt([at + 35, at + 14, at, at + 44])],
    ];
    for (const itemsAt of movers) {
      const looks = new Set();
      for (let at = 100; at < 112; at++) {
        await terminal.show(sceneOf(itemsAt(at)));
        looks.add(terminal.art().rows.join("/"));
      }
      expect(looks.size).toBe(1);
    }
  });

  it("leaves no cracks between lanes or tiles", async () => {
    const lanes = [0, 1, 2, 3, 4].map((lane) => rectangleAt([0, 34 * lane, 800, 34]));
    expect(await artOf(...lanes)).toEqual(Array(17).fill("*".repeat(80)));
    const tiles = [0, 1, 2, 3, 4].map((tile) => rectangleAt([34 * tile, 0, 34, 10]));
    expect(await artOf(...tiles)).toEqual(["*".repeat(17)]);
  });

  it("draws a hairline faintly over scenery, and fully over the background", async () => {
    const { pixel } = await shown(sceneOf([rectangleAt([0, 0, 100, 100], "#0000ff"), rectangleAt([50, 54, 100, 2])]));
    expect([pixel(7, 5), pixel(12, 5)]).toEqual(["#8080ff", "#ffffff"]);
  });

  it("draws circles round and lines unbroken", async () => {
    expect(await artOf(circleAt([100, 100, 40, 40]))).toEqual([".**.", "****", "****", ".**."]);
    expect(await artOf(lineAt([105, 105, 125, 125]))).toEqual(["*..", ".*.", "..*"]);
    expect(await artOf(lineAt([100, 100, 120, 100], 20))).toEqual(["****", "****"]);
  });

  it("turns things clockwise about their middle", async () => {
    expect(await artOf(rectangleAt([100, 100, 40, 10], "#ffffff", 90))).toEqual(["*", "*", "*", "*"]);
    const arrow = [".*.", "***", "*.*"];
    expect(await artOf(pictureAt([100, 100, 30, 30], arrow, 90))).toEqual(["**.", ".**", "**."]);
    expect(await artOf(pictureAt([100, 100, 60, 60], arrow, 180))).toEqual(
      ["**..**", "******", "..**.."].flatMap((row) => [row, row]),
    );
  });

  it("keeps the outline and holes of shrunken pixel art", async () => {
    const big = ["*..*", "****", "*..*"].flatMap((row) => Array(3).fill(row.replace(/./g, "$&$&$&")));
    expect(await artOf(pictureAt([100, 100, 40, 30], big))).toEqual(["*..*", "****", "*..*"]);
  });

  it("clips enormous things instead of walking them", async () => {
    const enormous = [lineAt([-1e12, 5, 1e12, 5]), pictureAt([-1e9, -1e9, 2e9, 2e9], ["*"], 30)];
    expect(await artOf(...enormous)).toHaveLength(48);
  });
});

describe("few colours", () => {
  const pond = sceneOf([
    rectangleAt([0, 0, 800, 240], "#00008b"),
    rectangleAt([100, 100, 200, 60], "#006400"),
    rectangleAt([200, 100, 60, 60], "#228b22"),
  ]);

  it.each([24, 8, 4, 1])("tells a frog from its pad, the pond and the night in %i bits", async (colorDepth) => {
    const { cell } = await shown(pond, { colorDepth });
    const [night, water, pad, frog] = [cell(5, 20), cell(5, 6), cell(15, 6), cell(22, 6)];
    const look = ({ glyph, background }) => `${glyph}${background}`;
    expect(look(water)).not.toBe(look(night));
    expect(look(pad)).not.toBe(look(water));
    expect(look(frog)).not.toBe(look(pad));
  });

  it.each([
    [8, 196],
    [4, 9],
  ])("has red in a palette of %i bits", async (colorDepth, red) => {
    const { pixel } = await shown(sceneOf([rectangleAt([0, 0, 10, 10], "#ff0000")]), { colorDepth });
    expect(pixel(0, 0)).toBe(red);
  });

  it.each(Object.entries({ "#1e5232": 2, "#228b22": 10, "#8b4513": 3, "#00008b": 4, "#800080": 5, "#404040": 8 }))(
    "keeps the hue of %s in sixteen colours",
    async (color, ink) => {
      const { pixel } = await shown(sceneOf([rectangleAt([0, 0, 10, 10], color)]), { colorDepth: 4 });
      expect(pixel(0, 0)).toBe(ink);
    },
  );

  it("keeps a log of two browns apart from the water, with no colour", async () => {
    const log = [rectangleAt([100, 100, 200, 60], "#8b4513"), rectangleAt([100, 100, 100, 60], "#502800")];
    const { cell } = await shown(sceneOf([rectangleAt([0, 0, 800, 240], "#00008b"), ...log]), { colorDepth: 1 });
    expect([5, 15, 25].map((column) => cell(column, 6).glyph)).toEqual(["░", "█", "▒"]);
  });

  it.each([4, 1])("shows no trace of what scenery hides, in %i bits", async (colorDepth) => {
    const items = [rectangleAt([100, 100, 60, 60], "#0000c0"), rectangleAt([0, 0, 800, 240], "#00008b")];
    const { cell } = await shown(sceneOf(items), { colorDepth });
    expect(cell(12, 6)).toEqual(cell(40, 6));
  });

  it("keeps dark grass green, and a dark road grey, in 256 colours", async () => {
    const items = [rectangleAt([0, 0, 10, 10], "#1e5232"), rectangleAt([20, 0, 10, 10], "#24242e")];
    const { pixel } = await shown(sceneOf(items), { colorDepth: 8 });
    expect([pixel(0, 0), pixel(2, 0)]).toEqual([22, 235]);
  });
});
