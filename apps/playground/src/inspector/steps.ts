import type { ObjectDefinition, TreeNode, Vector } from "@tagcade/loader";
import { childOf, childrenOf, fieldOf } from "./nodes.js";
import { shapesOf } from "./sprite-origins.js";
import type { Term } from "./terms.js";

/** What a count, a map and a grid add to the position that was written. */
export function stepsOf(
  object: ObjectDefinition,
  givers: readonly TreeNode[],
  siblings: readonly ObjectDefinition[],
): Vector<Term[]> {
  const own = givers.at(-1);
  const symbol = fieldOf(own, "symbol");
  const holder = symbol === undefined ? own : givers.findLast((giver) => childOf(giver, "map"));
  const map = childOf(holder, "map");
  const place = [...new Set(siblings.map(({ grid, name }) => grid ?? name))].indexOf(object.grid ?? object.name);
  const times = symbol === undefined ? { x: place, y: place } : tileOf(map, symbol, place);
  const [column = 1, row = 1] = object.grid === undefined ? [] : object.name.split(".").slice(-2).map(Number);
  const grid = [...shapesOf(givers).values()].find(({ kind }) => kind === "grid")?.shape;

  const along = (axis: "x" | "y", cells: number): Term[] => {
    const node = childOf(childOf(map ?? own, "gap"), axis);
    const gaps = node && holder && times[axis] > 0 ? [{ node, giver: holder, times: times[axis] }] : [];
    return grid && cells > 0 ? [...gaps, { ...grid, times: cells }] : gaps;
  };
  return { x: along("x", column - 1), y: along("y", row - 1) };
}

/** The column and row, from 0, of one of a symbol's tiles. */
function tileOf(map: TreeNode | undefined, symbol: string, place: number): Vector<number> {
  let left = place;
  for (const [y, { value }] of childrenOf(map, "row").entries()) {
    for (const [x, tile] of (String(value).match(/.\p{M}*/gu) ?? []).entries()) {
      if (tile === symbol && left-- === 0) return { x, y };
    }
  }
  return { x: 0, y: 0 };
}
