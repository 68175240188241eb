import { FLUSH } from "../collisions/contact.js";
import { sticksOut } from "../collisions/edges.js";
import { arePartners, sticksTo } from "../collisions/partners.js";
import { SWEEP_COST, spendTests } from "../faults.js";
import {
  flagsOf,
  isActive,
  middleOf,
  positionOf,
  setVelocityOn,
  shift,
  sizeOf,
  takesPart,
  velocityOf,
} from "../objects/body.js";
import { ALL_SIDES, axisOf, BOTTOM, LEFT, opposite, RIGHT, sideOn, signOf, TOP } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { BLOCKED, STEER, STEER_PACE, STEER_TARGET, STEER_WAY } from "../state/fields.js";

// What STEER_WAY holds: 0 for nothing, a side plus 1, or one of these.
export const TOWARD = 5;
export const AWAY = 6;

/** Ties go to the earlier. */
const WAYS = [TOP, LEFT, BOTTOM, RIGHT];

/** The end of step 3. */
export function steer(sim: Simulation): void {
  const { slots } = sim;
  for (const object of sim.program.steered) {
    const at = sim.layout.steer[object];
    const way = slots[at + STEER_WAY];
    if (way === 0 || !isActive(sim, object)) continue;
    const pace = slots[at + STEER_PACE];
    // A step goes `pace` ahead, and less than that aside.
    const near = takesPart(sim, object) ? sim.search.near(object, pace) : 0;
    if (way >= TOWARD) {
      chase(sim, object, near, pace, slots[at + STEER_TARGET], way === TOWARD ? 1 : -1);
      continue;
    }
    const aside = clearingShift(sim, object, near, way - 1, pace);
    if (Number.isNaN(aside)) continue;
    take(sim, object, way - 1, pace, aside);
    slots.fill(0, at, at + STEER);
  }
}

function take(sim: Simulation, object: number, side: number, pace: number, aside: number): void {
  const axis = axisOf(side);
  if (aside !== 0) shift(sim, object, 1 - axis, aside);
  setVelocityOn(sim, object, axis, signOf(side) * pace);
  setVelocityOn(sim, object, 1 - axis, 0);
}

/** Takes the clear step that ends nearest the target or, with a `liking` of -1, furthest. */
function chase(sim: Simulation, object: number, near: number, pace: number, target: number, liking: number): void {
  let bestSide = -1;
  let bestAside = 0;
  let bestCost = 0;
  let bestTurnsBack = true;
  for (const side of WAYS) {
    const aside = clearingShift(sim, object, near, side, pace);
    if (Number.isNaN(aside)) continue;
    const axis = axisOf(side);
    const along = middleOf(sim, object, axis) + signOf(side) * pace - middleOf(sim, target, axis);
    const across = middleOf(sim, object, 1 - axis) + aside - middleOf(sim, target, 1 - axis);
    const cost = liking * (along * along + across * across);
    const turnsBack = isTurningBack(sim, object, side);
    if (bestSide >= 0 && (turnsBack === bestTurnsBack ? cost >= bestCost : turnsBack)) continue;
    bestSide = side;
    bestAside = aside;
    bestCost = cost;
    bestTurnsBack = turnsBack;
  }
  take(sim, object, Math.max(TOP, bestSide), bestSide < 0 ? 0 : pace, bestAside);
}

/** One that arrived flush at a wall has just lost its velocity to `stick`, and still came from the other way. */
function isTurningBack(sim: Simulation, object: number, side: number): boolean {
  const isStill = velocityOf(sim, object, 0) === 0 && velocityOf(sim, object, 1) === 0;
  return isStill
    ? (flagsOf(sim, object) & (BLOCKED << opposite(side))) !== 0
    : signOf(side) * velocityOf(sim, object, axisOf(side)) < 0;
}

/** The least sideways shift that makes a step clear, or NaN. The search has `near` objects listed around this one. */
function clearingShift(sim: Simulation, object: number, near: number, side: number, pace: number): number {
  const axis = axisOf(side);
  const across = 1 - axis;
  const { stickyEdges, wrappingEdges } = sim.program.roles[sim.catalogue.roleOf[object]];
  const low = positionOf(sim, object, axis);
  const high = low + sizeOf(sim, object, axis);
  const start = signOf(side) < 0 ? low - pace : low;
  const end = signOf(side) < 0 ? high : high + pace;
  if (stickyEdges & (1 << side) && (signOf(side) < 0 ? start <= -FLUSH : end >= sim.area[axis] + FLUSH))
    return Number.NaN;
  for (let edge = sideOn(across, -1); edge <= sideOn(across, 1); edge++) {
    if (wrappingEdges & (1 << edge) && sticksOut(sim, object, edge)) return Number.NaN;
  }

  const place = positionOf(sim, object, across);
  const size = sizeOf(sim, object, across);
  // A shift cannot pass what stands beside the object, and must miss each range of shifts that something ahead bars.
  let least = stickyEdges & (1 << sideOn(across, -1)) ? Math.min(0, -place) : -pace;
  let most = stickyEdges & (1 << sideOn(across, 1)) ? Math.max(0, sim.area[across] - size - place) : pace;
  const barred: [from: number, to: number][] = [];
  spendTests(sim, 0, SWEEP_COST * near, object);
  for (let index = 0; index < near; index++) {
    const solid = sim.search.found[index];
    const first = positionOf(sim, solid, axis);
    const last = first + sizeOf(sim, solid, axis);
    if (first > end - FLUSH || last < start + FLUSH || !takesPart(sim, solid) || !arePartners(sim, object, solid))
      continue;
    const isBeside = first <= high - FLUSH && last >= low + FLUSH;
    if (!sticksTo(sim, object, solid, isBeside ? ALL_SIDES : 1 << side)) continue;
    const from = positionOf(sim, solid, across) - size - place;
    const to = positionOf(sim, solid, across) + sizeOf(sim, solid, across) - place;
    if (!isBeside) barred.push([from, to]);
    else if (from > -FLUSH) most = Math.min(most, from);
    else if (to < FLUSH) least = Math.max(least, to);
  }
  const isClear = (by: number): boolean => barred.every(([from, to]) => by < from + FLUSH || by > to - FLUSH);
  if (isClear(0)) return 0;
  spendTests(sim, 0, barred.length * (barred.length + 8 * SWEEP_COST), object);
  const shifts = barred
    .flat()
    .filter((by) => Math.abs(by) <= pace - FLUSH && by > least - FLUSH && by < most + FLUSH && isClear(by));
  return shifts.sort((a, b) => Math.abs(a) - Math.abs(b) || a - b)[0] ?? Number.NaN;
}
