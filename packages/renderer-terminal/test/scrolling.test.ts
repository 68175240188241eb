import { pictureAt, rectangleAt, sceneOf } from "@tagcade/testing/scene";
import { expect, it } from "vitest";
import { emulate } from "./fake-terminal.js";

const OFFSETS = Array.from({ length: 48 }, (_, step) => step / 3);

it.each([
  ["rectangles", rectangleAt],
  ["pictures", (box) => pictureAt(box, Array(8).fill("********"))],
])("leaves no crack between %s as the view moves", async (_, tileAt) => {
  const { show, art } = emulate({ columns: 30, rows: 15 });
  for (const offset of OFFSETS) {
    const tiles = Array.from({ length: 64 }, (_, at) =>
      tileAt([16 * (at % 8) - offset, 16 * (at >> 3) - offset, 16, 16]),
    );
    await show(sceneOf(tiles, 100, 100));
    expect(art().rows).toEqual(Array(30).fill("*".repeat(30)));
  }
});

it("keeps a ledge level with the wall that it joins", async () => {
  const { show, art } = emulate();
  for (const offset of OFFSETS) {
    const tileAt = (column, row) => rectangleAt([100 + 24 * column, 100 + 24 * row - offset, 24, 24]);
    await show(sceneOf([tileAt(0, 0), tileAt(0, 1), tileAt(1, 0), tileAt(2, 0)]));
    expect(art().rows[0]).toBe("*******");
  }
});

it("moves scenery by whole pixels, and holds a followed hero still", async () => {
  const { show, art } = emulate({ columns: 37, rows: 19 });
  const seen = new Set();
  for (const offset of OFFSETS) {
    const tiles = [0, 1, 2].map((at) => ({
      ...pictureAt([32 + 16 * at - offset, 40, 16, 16], ["*.*.", ".*.*"]),
      scroll: { x: offset, y: 0 },
    }));
    await show(sceneOf([...tiles, rectangleAt([40 + offset - offset, 24, 16, 16], "#ff0000")], 100, 100));
    seen.add(JSON.stringify([art().rows, art("#ff0000")]));
  }
  expect(seen.size).toBe(1);
});
