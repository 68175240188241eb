// What lies ahead of an object among solids. A change of place that `stick` or a look makes is not swept by the move,
// so it asks here how far it may go, and takes along what it pushes.

import { AIRBORNE, FRESH, PUPPET, TAKING_PART } from "../bodies/fields.js";
import { axisOf, opposite, signOf } from "../bodies/sides.js";
import { FLUSH, SWEEP_COST } from "../shapes/contact.js";
import { type Collisions, rulesOf } from "./collisions.js";
import { arePartners, isStoppedBy } from "./partners.js";

/** Which solids are in the way of a push. One that comes from something still goes into whatever moves. */
export type Obstacles = "still" | "all";

/** Whether it is a box that can stop, or be stopped, at this moment. */
export const isSolidBox = (collisions: Collisions, object: number): boolean =>
  (collisions.bodies.flagsOf(object) & (TAKING_PART | AIRBORNE | FRESH | PUPPET)) === TAKING_PART;

/** From a side of one box to the facing side of another: 0 if flush, negative if past it, and Infinity if not abreast. */
export function gapTo(collisions: Collisions, object: number, other: number, side: number): number {
  const { bodies } = collisions;
  const axis = axisOf(side);
  const lead = (first: number, second: number, on: number): number =>
    bodies.positionOf(second, on) - bodies.positionOf(first, on) - bodies.sizeOf(first, on);
  if (lead(object, other, 1 - axis) > -FLUSH || lead(other, object, 1 - axis) > -FLUSH) return Infinity;
  const gap = signOf(side) > 0 ? lead(object, other, axis) : lead(other, object, axis);
  return Math.abs(gap) < FLUSH ? 0 : gap;
}

/** The partners whose gap from a side of an object is from `least` to `most`, in order. */
export function partnersAhead(
  collisions: Collisions,
  object: number,
  side: number,
  least: number,
  most: number,
): number[] {
  const count = collisions.search.near(object, Math.max(-least, most));
  collisions.budget.spend(0, SWEEP_COST * count, object);
  const ahead: number[] = [];
  for (let at = 0; at < count; at++) {
    const other = collisions.search.found[at];
    const gap = gapTo(collisions, object, other, side);
    if (gap >= least && gap <= most && isSolidBox(collisions, other) && arePartners(collisions, object, other))
      ahead.push(other);
  }
  return ahead.sort((a, b) => a - b);
}

/** From a side of an object to that edge of the area, or Infinity if it does not stick there. */
export function gapToEdge(collisions: Collisions, object: number, side: number): number {
  const { bodies } = collisions;
  if (!(rulesOf(collisions, object).stickyEdges & (1 << side))) return Infinity;
  const axis = axisOf(side);
  const position = bodies.positionOf(object, axis);
  const gap = signOf(side) < 0 ? position : bodies.area[axis] - position - bodies.sizeOf(object, axis);
  return gap < FLUSH ? 0 : gap;
}

/** How much of a distance an object can go, with the row of those that it stops and that stop it. */
export function roomFor(
  collisions: Collisions,
  object: number,
  side: number,
  distance: number,
  obstacles: Obstacles,
): number {
  /** For each of the row, how far the object goes before it moves. A map's loop also visits what is added to it. */
  const slacks = new Map([[object, 0]]);
  let room = distance;
  for (const [pushed, slack] of slacks) {
    if (slack >= room) continue;
    room = Math.min(room, slack + gapToEdge(collisions, pushed, side));
    for (const solid of partnersAhead(collisions, pushed, side, 0, room - slack)) {
      if (!isStoppedBy(collisions, pushed, solid, side)) continue;
      const way = slack + gapTo(collisions, pushed, solid, side);
      if (!isStoppedBy(collisions, solid, pushed, opposite(side))) {
        if (obstacles === "all" || collisions.bodies.motionOf(solid, axisOf(side)) === 0) room = Math.min(room, way);
      } else if (way < (slacks.get(solid) ?? Infinity)) {
        slacks.delete(solid);
        slacks.set(solid, way);
      }
    }
  }
  return room;
}

/**
 * A side of an object has just advanced by `distance`. What that has run into is pushed on, as far as it has room, and
 * so on down the row. `onPush` is told of each, with what pushed it.
 */
export function shoveAhead(
  collisions: Collisions,
  object: number,
  side: number,
  distance: number,
  onPush?: (pushed: number, pusher: number) => void,
): void {
  const { bodies } = collisions;
  const axis = axisOf(side);
  const sign = signOf(side);
  /** How far each has advanced, until it has pushed in its turn. Each has one turn, and the hindmost goes first. */
  const advances = new Map([[object, distance]]);
  const done = new Set<number>();
  const startOf = (each: number): number =>
    sign * bodies.positionOf(each, axis) - (sign < 0 ? bodies.sizeOf(each, axis) : 0) - (advances.get(each) ?? 0);
  while (advances.size > 0) {
    collisions.budget.spend(0, SWEEP_COST * advances.size, object);
    const [pusher, advance] = [...advances].reduce((a, b) => (startOf(b[0]) < startOf(a[0]) ? b : a));
    advances.delete(pusher);
    done.add(pusher);
    for (const pushed of partnersAhead(collisions, pusher, side, -advance - FLUSH, -FLUSH)) {
      if (done.has(pushed) || !isStoppedBy(collisions, pushed, pusher, opposite(side))) continue;
      const depth = -gapTo(collisions, pusher, pushed, side);
      // The room of one that is in its pusher's row has been measured with that row.
      const isInRow = pusher !== object && isStoppedBy(collisions, pusher, pushed, side);
      const moved = isInRow ? depth : roomFor(collisions, pushed, side, depth, "still");
      onPush?.(pushed, pusher);
      if (moved === 0) continue;
      bodies.shift(pushed, axis, sign * moved);
      advances.set(pushed, (advances.get(pushed) ?? 0) + moved);
    }
  }
}
