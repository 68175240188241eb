import { expect, test } from "vitest";
import { indexNames, selectObjects } from "../src/index.js";

const inner = ["outer", "inner"];
const objects = [
  { name: "lone", groups: [] },
  { name: "inner.1", groups: inner },
  { name: "wall.1.1", groups: inner, grid: "wall" },
  { name: "wall.1.2", groups: inner, grid: "wall" },
  { name: "outer.1", groups: ["outer"] },
];

test("a name selects an object, or all under a group or a grid", () => {
  const names = (name: string) => selectObjects({ objects }, name).map((object) => object.name);
  expect(names("wall")).toEqual(["wall.1.1", "wall.1.2"]);
  expect(names("outer")).toEqual(["inner.1", "wall.1.1", "wall.1.2", "outer.1"]);
  expect([names("lone"), names("wall.1")]).toEqual([["lone"], []]);
});

test("the index gives the same for every name", () => {
  const spans = indexNames(objects);
  expect(spans.size).toBe(8);
  for (const [name, { start, end }] of spans)
    expect(objects.slice(start, end)).toEqual(selectObjects({ objects }, name));
});
