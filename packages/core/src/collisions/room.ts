// What lies ahead of an object among solids. A change of place that `stick` or a look makes is not swept by the move,
// so it asks here how far it may go, and takes along what it pushes.

import { SWEEP_COST, spendTests } from "../faults.js";
import { flagsOf, motionOf, positionOf, shift, sizeOf } from "../objects/body.js";
import { axisOf, opposite, signOf } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { AIRBORNE, FRESH, PUPPET, TAKING_PART } from "../state/fields.js";
import { FLUSH } from "./contact.js";
import { arePartners, isStoppedBy } from "./partners.js";

/** Which solids are in the way of a push. One that comes from something still goes into whatever moves. */
export type Obstacles = "still" | "all";

/** Whether it is a box that can stop, or be stopped, at this moment. */
export const isSolidBox = (sim: Simulation, object: number): boolean =>
  (flagsOf(sim, object) & (TAKING_PART | AIRBORNE | FRESH | PUPPET)) === TAKING_PART;

/** From a side of one box to the facing side of another: 0 if flush, negative if past it, and Infinity if not abreast. */
export function gapTo(sim: Simulation, object: number, other: number, side: number): number {
  const axis = axisOf(side);
  const lead = (first: number, second: number, on: number): number =>
    positionOf(sim, second, on) - positionOf(sim, first, on) - sizeOf(sim, first, on);
  if (lead(object, other, 1 - axis) > -FLUSH || lead(other, object, 1 - axis) > -FLUSH) return Infinity;
  const gap = signOf(side) > 0 ? lead(object, other, axis) : lead(other, object, axis);
  return Math.abs(gap) < FLUSH ? 0 : gap;
}

/** The partners whose gap from a side of an object is from `least` to `most`, in order. */
export function partnersAhead(sim: Simulation, object: number, side: number, least: number, most: number): number[] {
  const count = sim.search.near(object, Math.max(-least, most));
  spendTests(sim, 0, SWEEP_COST * count, object);
  const ahead: number[] = [];
  for (let at = 0; at < count; at++) {
    const other = sim.search.found[at];
    const gap = gapTo(sim, object, other, side);
    if (gap >= least && gap <= most && isSolidBox(sim, other) && arePartners(sim, object, other)) ahead.push(other);
  }
  return ahead.sort((a, b) => a - b);
}

/** From a side of an object to that edge of the area, or Infinity if it does not stick there. */
export function gapToEdge(sim: Simulation, object: number, side: number): number {
  if (!(sim.program.roles[sim.catalogue.roleOf[object]].stickyEdges & (1 << side))) return Infinity;
  const axis = axisOf(side);
  const position = positionOf(sim, object, axis);
  const gap = signOf(side) < 0 ? position : sim.area[axis] - position - sizeOf(sim, object, axis);
  return gap < FLUSH ? 0 : gap;
}

/** How much of a distance an object can go, with the row of those that it stops and that stop it. */
export function roomFor(sim: Simulation, object: number, side: number, distance: number, obstacles: Obstacles): number {
  /** For each of the row, how far the object goes before it moves. A map's loop also visits what is added to it. */
  const slacks = new Map([[object, 0]]);
  let room = distance;
  for (const [pushed, slack] of slacks) {
    if (slack >= room) continue;
    room = Math.min(room, slack + gapToEdge(sim, pushed, side));
    for (const solid of partnersAhead(sim, pushed, side, 0, room - slack)) {
      if (!isStoppedBy(sim, pushed, solid, side)) continue;
      const way = slack + gapTo(sim, pushed, solid, side);
      if (!isStoppedBy(sim, solid, pushed, opposite(side))) {
        if (obstacles === "all" || motionOf(sim, solid, axisOf(side)) === 0) room = Math.min(room, way);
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
  sim: Simulation,
  object: number,
  side: number,
  distance: number,
  onPush?: (pushed: number, pusher: number) => void,
): void {
  const axis = axisOf(side);
  const sign = signOf(side);
  /** How far each has advanced, until it has pushed in its turn. Each has one turn, and the hindmost goes first. */
  const advances = new Map([[object, distance]]);
  const done = new Set<number>();
  const startOf = (each: number): number =>
    sign * positionOf(sim, each, axis) - (sign < 0 ? sizeOf(sim, each, axis) : 0) - (advances.get(each) ?? 0);
  while (advances.size > 0) {
    spendTests(sim, 0, SWEEP_COST * advances.size, object);
    const [pusher, advance] = [...advances].reduce((a, b) => (startOf(b[0]) < startOf(a[0]) ? b : a));
    advances.delete(pusher);
    done.add(pusher);
    for (const pushed of partnersAhead(sim, pusher, side, -advance - FLUSH, -FLUSH)) {
      if (done.has(pushed) || !isStoppedBy(sim, pushed, pusher, opposite(side))) continue;
      const depth = -gapTo(sim, pusher, pushed, side);
      // The room of one that is in its pusher's row has been measured with that row.
      const isInRow = pusher !== object && isStoppedBy(sim, pusher, pushed, side);
      const moved = isInRow ? depth : roomFor(sim, pushed, side, depth, "still");
      onPush?.(pushed, pusher);
      if (moved === 0) continue;
      shift(sim, pushed, axis, sign * moved);
      advances.set(pushed, (advances.get(pushed) ?? 0) + moved);
    }
  }
}
