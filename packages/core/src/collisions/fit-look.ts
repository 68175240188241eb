// A change of look among solids. A box grows right and down from its corner, but never into what it sticks to.

import { flagsOf, motionOf, resize, shift, sizeOf, velocityOf } from "../objects/body.js";
import { weightOn } from "../objects/force.js";
import { boxOf, putOnLook } from "../objects/look.js";
import { opposite, sideOn } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { BLOCKED } from "../state/fields.js";
import { isStoppedBy } from "./partners.js";
import { gapTo, gapToEdge, isSolidBox, partnersAhead, roomFor, shoveAhead } from "./room.js";

/** Shows another look of an object that is in the midst of play. */
export function changeLook(sim: Simulation, object: number, index: number): void {
  putOnLook(sim, object, index);
  fitBox(sim, object);
}

/** Gives an object the size of its look, or as much of it as there is room for. */
export function fitBox(sim: Simulation, object: number): void {
  const { width, height } = boxOf(sim, object);
  if (width === sizeOf(sim, object, 0) && height === sizeOf(sim, object, 1)) return;
  if (!isSolidBox(sim, object)) {
    resize(sim, object, width, height);
    return;
  }
  if (width < sizeOf(sim, object, 0)) shrink(sim, object, 0, width);
  if (height < sizeOf(sim, object, 1)) shrink(sim, object, 1, height);
  if (height > sizeOf(sim, object, 1)) grow(sim, object, 1, height);
  if (width > sizeOf(sim, object, 0)) grow(sim, object, 0, width);
}

function resizeOn(sim: Simulation, object: number, axis: number, size: number): void {
  resize(sim, object, axis === 0 ? size : sizeOf(sim, object, 0), axis === 1 ? size : sizeOf(sim, object, 1));
}

function shrink(sim: Simulation, object: number, axis: number, size: number): void {
  if (stands(sim, object, axis)) shift(sim, object, axis, sizeOf(sim, object, axis) - size);
  resizeOn(sim, object, axis, size);
}

/** Whether it rests on its far side, and has not just leapt off. */
function stands(sim: Simulation, object: number, axis: number): boolean {
  const side = sideOn(axis, 1);
  if (!(flagsOf(sim, object) & (BLOCKED << side)) || weightOn(sim, object, side) === 0) return false;
  const velocity = velocityOf(sim, object, axis);
  if (gapToEdge(sim, object, side) === 0) return velocity >= 0;
  return partnersAhead(sim, object, side, 0, 0).some(
    (solid) => isStoppedBy(sim, object, solid, side) && velocity >= Math.min(0, motionOf(sim, solid, axis)),
  );
}

function grow(sim: Simulation, object: number, axis: number, size: number): void {
  if (!sim.program.hasSolids) {
    resizeOn(sim, object, axis, size);
    return;
  }
  const side = sideOn(axis, 1);
  const growth = size - sizeOf(sim, object, axis);
  const ahead = partnersAhead(sim, object, side, 0, growth)
    .filter((solid) => isStoppedBy(sim, object, solid, side))
    .reduce((room, solid) => Math.min(room, gapTo(sim, object, solid, side)), growth);
  const wanted = growth - ahead;
  const back = wanted > 0 ? roomFor(sim, object, opposite(side), wanted, "all") : 0;
  if (ahead + back === 0) return;
  shift(sim, object, axis, -back);
  resizeOn(sim, object, axis, size - (wanted - back));
  if (ahead > 0) shoveAhead(sim, object, side, ahead);
  if (back > 0) shoveAhead(sim, object, opposite(side), back);
}
