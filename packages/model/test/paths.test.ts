import { expect, test } from "vitest";
import { indexPaths, type Part } from "../src/index.js";

/** Each line is a part, indented under its parent. `-` has no name, and `#` comes before a number. */
function pathsOf(outline: string) {
  const above: number[] = [];
  const parts = outline.split("\n").map((line, index) => {
    const depth = line.search(/\S/);
    const [name, number] = line.trim().split("#");
    above[depth] = index;
    return {
      kind: index ? "joint" : "world",
      parent: above[depth - 1] ?? -1,
      ...(name !== "-" && { name }),
      ...(number && { number: Number(number) }),
    };
  });
  const paths = indexPaths(parts as Part[]);
  return { ...paths, names: (found: number[]) => found.map(paths.of) };
}

const paths = pathsOf(`-
 -
  arm#1
   upper
    tip
   tip
 arm#2
  upper
   lower.left
    tip
   lower.right
    tip`);

test("a path skips what has no name, and a full one always wins", () => {
  expect(paths.names(paths.find("arm.1.tip"))).toEqual(["arm.1.tip"]);
});

test("a shortening keeps the first and last names, which may hold dots", () => {
  expect(paths.names(paths.find("arm.2.lower.left.tip"))).toEqual(["arm.2.upper.lower.left.tip"]);
  expect([paths.find("upper.tip"), paths.find("arm.upper"), paths.find("arm.2.left")]).toEqual([[], [], []]);
});

test("from a part, that part stands for the first name", () => {
  expect(paths.names(paths.find("lower.right", paths.find("arm.2")[0]))).toEqual(["arm.2.upper.lower.right"]);
  expect(paths.names(paths.find("arm.upper", 1))).toEqual(["arm.1.upper"]);
});

test("select gives every match, with numbers left out", () => {
  expect(paths.names(paths.select("arm.upper"))).toEqual(["arm.1.upper", "arm.2.upper"]);
});

test("an explanation lists the matches, or what there is", () => {
  expect(paths.explain("arm.2.tip")).toMatch(/could be arm.2.upper.lower.left.tip, arm.2.upper.lower.right.tip/);
  expect(paths.explain("upper")).toMatch(/did you mean arm.1.upper, arm.2.upper\?/);
  expect(paths.explain("leg")).toMatch(/there is arm.1, arm.1.upper/);
});
