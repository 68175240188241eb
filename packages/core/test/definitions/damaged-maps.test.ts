import fc from "fast-check";
import { expect, test } from "vitest";
import { box, defineMapped, dot, grid, level, thing } from "../support/maps.js";
import { input } from "../support/play.js";
import { runs } from "../support/runs.js";
import { EDITS, edited, fieldsOf, open, type Path, tryOut } from "./edits.js";

const stamp = { ...box(5, 5, 40, 40), tile: 1, angle: 30, opacity: 0.5, repeats: "all" };
const roomOf = (worth: number) => ({
  tiles: [
    { frames: [dot(1, 0.1), dot(2, 0.1)], clear: "#000000", isTransposed: true, flipsX: true, flipsY: true },
    { frames: [dot(3)], box: box(0, -90, 10, 100) },
  ],
  layers: [
    { tint: "#ff8000", parallax: { x: 0.5, y: 1 }, grid: grid(2, [1, 2, 0, 1], { runsLeft: true, runsUp: true }) },
    { things: [{ isScenery: true, box: stamp, stamp }, thing("coin", 10, 10, 0, { worth })] },
  ],
});
const loaded = await defineMapped(
  `<sheet name="art" path="any.sheet"/><object name="a"><image sheet="art" tag="all"/></object>
   ${level('<group name="coins" kind="coin"><variables worth="1"/></group><group name="none" kind="none"/>', 2)}
   <state name="play" shows="a level">${input("n", '<load object="level">2</load>')}</state>`,
  roomOf(2),
  roomOf(3),
);
const definition = JSON.parse(JSON.stringify(loaded));

test("any one edit to a field of saved maps is refused at once, or plays soundly", () => {
  const isOfMaps = (path: Path) =>
    path.some((key) => ["maps", "onMaps", "isPlaceholder", "durations"].includes(String(key))) ||
    path.join().startsWith("objects,1,sprites");
  const paths = fieldsOf(definition)
    .map(([path]) => path)
    .filter(isOfMaps);
  const outcomes = new Set<string>();
  const property = fc.property(fc.constantFrom(...paths), fc.constantFrom(...Object.keys(EDITS)), (path, edit) => {
    outcomes.add(tryOut(edited(definition, path, EDITS[edit]), "game", 3));
  });
  fc.assert(property, { ...runs(300), unbiased: true });
  expect(outcomes).toEqual(new Set(["played", "refused"]));
});

test.each<[Path, unknown, RegExp]>([
  [["maps", 0, "layers", 0, "grid", "cells"], "AAABAAADAAAAAAAB", /grid has a tile in cell 1 that its map does not/],
  [["maps", 0, "layers", 0, "grid", "rows"], 3, /grid has more or fewer cells than its size/],
  [["maps", 0, "tiles", 0, "frames", 0, "crop", "x"], 3, /has a crop outside its picture/],
  [["maps", 1, "number"], 3, /has a number that no level of its name has/],
  [["objects", 1, "onMaps", 0, "layer"], 2, /has a layer that its map does not/],
  [["objects", 0, "sprites", 0, "durations"], [1], /has more or fewer durations than frames/],
  [["states", 0, "maps"], [2], /states\[0\].maps\[0\] is not an index into the maps/],
])("%j is refused as %j", (path, value, message) => {
  expect(() => open(edited(definition, path, () => value))).toThrow(message);
});
