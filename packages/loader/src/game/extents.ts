// Each number may be in its range, and what is made of them still too large for the state to hold.

import { type Expression, mapSprite, type Rig, spriteSize, type TreeNode, type Vector3 } from "@tagcade/model";
import { type Draft, subject } from "../groups/draft.js";
import type { Look } from "../groups/looks.js";
import { child } from "../tree/nodes.js";
import type { Axis } from "../values/starting-boxes.js";
import type { ExpandedGame } from "./expanded-game.js";

/** Past this a double no longer tells one pixel from the next in a sum of a few such numbers. */
const LARGEST = 1e15;

/** The end that lies further from 0, or 0 where it cannot be told. */
function furthest(value: Expression, { starting }: ExpandedGame): number {
  if (typeof value === "number") return value || 0;
  const [least, greatest] = starting.extremes(value) ?? [0, 0];
  return -least > greatest ? least : greatest;
}

const verb = (value: Expression): string => (typeof value === "number" ? "is" : "can be");

/** Refuses a sprite with a number, or a side of its box, past 1e15. */
export function checkBox({ sprite }: Look, draft: Draft, game: ExpandedGame): void {
  const { starting, report, rigs } = game;
  let largest: TreeNode | undefined;
  let most = 0;
  const settled = mapSprite(sprite, (measure) => {
    if (typeof measure === "number") return measure;
    if (measure.tag === "number") return 0;
    const value = starting.value(measure, draft);
    const end = furthest(value, game);
    if (Math.abs(end) > LARGEST) {
      const message = `<${measure.tag}> ${verb(value)} ${end}, and no number of a sprite may lie further from 0 than 1e15`;
      report.add("out-of-range", measure.source, message);
      return 0;
    }
    if (Math.abs(end) >= most) [largest, most] = [measure, Math.abs(end)];
    return end;
  });
  const { width, height } = spriteSize(settled, []);
  const side = settled.kind === "puppet" ? most * reachOf(rigs.of(draft)?.rig) : Math.max(width, height);
  const at = largest;
  // A missing number is NaN, and has an error of its own.
  if (!at || Number.isNaN(side) || side <= LARGEST) return;
  const message = (): string =>
    `with this <${at.tag}>, ${subject(draft, at)} can be ${side} pixels across, and the limit is 1e15; make it smaller`;
  report.add("out-of-range", at.source, message);
}

const reaches = new WeakMap<Rig, number>();

/** How far from its root a puppet's bones can lie, in its own units. */
function reachOf(rig: Rig | undefined): number {
  if (!rig || reaches.has(rig)) return (rig && reaches.get(rig)) ?? 0;
  const length = (point: Vector3): number => Math.max(...point.map(Math.abs));
  const bones = rig.gibs.map(({ outputs, thickness = 1 }) =>
    outputs.reduce((most, output) => Math.max(most, length(output)), thickness || 0),
  );
  const distances: number[] = [];
  let reach = 0;
  for (const part of rig.parts) {
    const distance = (distances[part.parent] ?? 0) + (part.kind === "behaviour" ? 0 : length(part.position));
    distances.push(distance);
    reach = Math.max(reach, distance + ((part.kind === "joint" && bones[part.gib ?? -1]) || 0));
  }
  reaches.set(rig, reach);
  return reach;
}

/** Refuses a count, map or grid that lays an object out past 1e15. */
export function checkSpread(draft: Draft, axis: Axis, position: Expression, game: ExpandedGame): void {
  const end = furthest(position, game);
  if (Math.abs(end) <= LARGEST) return;
  const { starting, report } = game;
  const isNear = (start: Expression): boolean => Math.abs(furthest(start, game)) <= LARGEST;
  const first = draft.cell?.first;
  const grid = draft.looks.first?.grid;
  const at = first ? (grid?.fields[axis] ?? grid?.node) : child(draft.gap, axis);
  if (!at || !isNear(first ? starting.position(first, axis) : starting.value(draft.body[axis], draft))) return;
  const fix = first ? "make the cells or the padding smaller" : "make the gap smaller";
  const message = (): string =>
    `the ${axis} of ${subject(draft, at)} ${verb(position)} ${end}, and no place may lie further from 0 than 1e15; ${fix}`;
  report.add("out-of-range", at.source, message);
}
