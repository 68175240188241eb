import { BLOCKED } from "../../bodies/fields.js";
import { ALL_SIDES, axisOf, BOTTOM, LEFT, opposite, RIGHT, sideOn, signOf, TOP } from "../../bodies/sides.js";
import { type Collisions, rulesOf } from "../../collisions/collisions.js";
import { sticksOut } from "../../collisions/edges.js";
import { arePartners, sticksTo } from "../../collisions/partners.js";
import { FLUSH, SWEEP_COST } from "../../shapes/contact.js";

/** Ties go to the earlier. */
const WAYS = [TOP, LEFT, BOTTOM, RIGHT];

/** Takes a step one way, if that is clear. */
export function tryStep(collisions: Collisions, object: number, near: number, side: number, pace: number): boolean {
  const aside = clearingShift(collisions, object, near, side, pace);
  if (!Number.isNaN(aside)) take(collisions, object, side, pace, aside);
  return !Number.isNaN(aside);
}

function take(collisions: Collisions, object: number, side: number, pace: number, aside: number): void {
  const { bodies } = collisions;
  const axis = axisOf(side);
  if (aside !== 0) bodies.shift(object, 1 - axis, aside);
  bodies.setVelocityOn(object, axis, signOf(side) * pace);
  bodies.setVelocityOn(object, 1 - axis, 0);
}

/** Takes the clear step that ends nearest the target or, with a `liking` of -1, furthest. */
export function chase(
  collisions: Collisions,
  object: number,
  near: number,
  pace: number,
  target: number,
  liking: number,
): void {
  const { bodies } = collisions;
  let bestSide = -1;
  let bestAside = 0;
  let bestCost = 0;
  let bestTurnsBack = true;
  for (const side of WAYS) {
    const aside = clearingShift(collisions, object, near, side, pace);
    if (Number.isNaN(aside)) continue;
    const axis = axisOf(side);
    const along = bodies.middleOf(object, axis) + signOf(side) * pace - bodies.middleOf(target, axis);
    const across = bodies.middleOf(object, 1 - axis) + aside - bodies.middleOf(target, 1 - axis);
    const cost = liking * (along * along + across * across);
    const turnsBack = isTurningBack(collisions, object, side);
    if (bestSide >= 0 && (turnsBack === bestTurnsBack ? cost >= bestCost : turnsBack)) continue;
    bestSide = side;
    bestAside = aside;
    bestCost = cost;
    bestTurnsBack = turnsBack;
  }
  take(collisions, object, Math.max(TOP, bestSide), bestSide < 0 ? 0 : pace, bestAside);
}

/** One that arrived flush at a wall has just lost its velocity to `stick`, and still came from the other way. */
function isTurningBack(collisions: Collisions, object: number, side: number): boolean {
  const { bodies } = collisions;
  const isStill = bodies.velocityOf(object, 0) === 0 && bodies.velocityOf(object, 1) === 0;
  return isStill
    ? (bodies.flagsOf(object) & (BLOCKED << opposite(side))) !== 0
    : signOf(side) * bodies.velocityOf(object, axisOf(side)) < 0;
}

/** The least sideways shift that makes a step clear, or NaN. The search has `near` objects listed around this one. */
function clearingShift(collisions: Collisions, object: number, near: number, side: number, pace: number): number {
  const { bodies } = collisions;
  const axis = axisOf(side);
  const across = 1 - axis;
  const { stickyEdges, wrappingEdges } = rulesOf(collisions, object);
  const low = bodies.positionOf(object, axis);
  const high = low + bodies.sizeOf(object, axis);
  const start = signOf(side) < 0 ? low - pace : low;
  const end = signOf(side) < 0 ? high : high + pace;
  if (stickyEdges & (1 << side) && (signOf(side) < 0 ? start <= -FLUSH : end >= bodies.area[axis] + FLUSH))
    return Number.NaN;
  for (let edge = sideOn(across, -1); edge <= sideOn(across, 1); edge++) {
    if (wrappingEdges & (1 << edge) && sticksOut(bodies, object, edge)) return Number.NaN;
  }

  const place = bodies.positionOf(object, across);
  const size = bodies.sizeOf(object, across);
  // A shift cannot pass what stands beside the object, and must miss each range of shifts that something ahead bars.
  let least = stickyEdges & (1 << sideOn(across, -1)) ? Math.min(0, -place) : -pace;
  let most = stickyEdges & (1 << sideOn(across, 1)) ? Math.max(0, bodies.area[across] - size - place) : pace;
  const barred: [from: number, to: number][] = [];
  collisions.budget.spend(0, SWEEP_COST * near, object);
  for (let index = 0; index < near; index++) {
    const solid = collisions.search.found[index];
    const first = bodies.positionOf(solid, axis);
    const last = first + bodies.sizeOf(solid, axis);
    if (
      first > end - FLUSH ||
      last < start + FLUSH ||
      !bodies.takesPart(solid) ||
      !arePartners(collisions, object, solid)
    )
      continue;
    const isBeside = first <= high - FLUSH && last >= low + FLUSH;
    if (!sticksTo(collisions, object, solid, isBeside ? ALL_SIDES : 1 << side)) continue;
    const from = bodies.positionOf(solid, across) - size - place;
    const to = bodies.positionOf(solid, across) + bodies.sizeOf(solid, across) - place;
    if (!isBeside) barred.push([from, to]);
    else if (from > -FLUSH) most = Math.min(most, from);
    else if (to < FLUSH) least = Math.max(least, to);
  }
  const isClear = (by: number): boolean => barred.every(([from, to]) => by < from + FLUSH || by > to - FLUSH);
  if (isClear(0)) return 0;
  collisions.budget.spend(0, barred.length * (barred.length + 8 * SWEEP_COST), object);
  const shifts = barred
    .flat()
    .filter((by) => Math.abs(by) <= pace - FLUSH && by > least - FLUSH && by < most + FLUSH && isClear(by));
  return shifts.sort((a, b) => Math.abs(a) - Math.abs(b) || a - b)[0] ?? Number.NaN;
}
