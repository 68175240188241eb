// A change of look among solids. A box grows right and down from its corner, but never into what it sticks to.

import { BLOCKED } from "../../bodies/fields.js";
import { opposite, sideOn } from "../../bodies/sides.js";
import type { Collisions } from "../../collisions/collisions.js";
import { isStoppedBy } from "../../collisions/partners.js";
import { gapTo, gapToEdge, isSolidBox, partnersAhead, roomFor, shoveAhead } from "../../collisions/room.js";

/** Gives an object the size of its look, or as much of it as there is room for. */
export function fitBox(collisions: Collisions, object: number, hasSolids: boolean): void {
  const { bodies } = collisions;
  const { width, height } = collisions.looks.boxOf(object);
  if (width === bodies.sizeOf(object, 0) && height === bodies.sizeOf(object, 1)) return;
  if (!isSolidBox(collisions, object)) {
    bodies.resize(object, width, height);
    return;
  }
  if (width < bodies.sizeOf(object, 0)) shrink(collisions, object, 0, width);
  if (height < bodies.sizeOf(object, 1)) shrink(collisions, object, 1, height);
  if (!hasSolids) {
    bodies.resize(object, width, height);
    return;
  }
  if (height > bodies.sizeOf(object, 1)) grow(collisions, object, 1, height);
  if (width > bodies.sizeOf(object, 0)) grow(collisions, object, 0, width);
}

function resizeOn(collisions: Collisions, object: number, axis: number, size: number): void {
  const { bodies } = collisions;
  bodies.resize(object, axis === 0 ? size : bodies.sizeOf(object, 0), axis === 1 ? size : bodies.sizeOf(object, 1));
}

function shrink(collisions: Collisions, object: number, axis: number, size: number): void {
  const { bodies } = collisions;
  if (stands(collisions, object, axis)) bodies.shift(object, axis, bodies.sizeOf(object, axis) - size);
  resizeOn(collisions, object, axis, size);
}

/** Whether it rests on its far side, and has not just leapt off. */
function stands(collisions: Collisions, object: number, axis: number): boolean {
  const { bodies } = collisions;
  const side = sideOn(axis, 1);
  if (!(bodies.flagsOf(object) & (BLOCKED << side)) || collisions.forces.weightOn(object, side) === 0) return false;
  const velocity = bodies.velocityOf(object, axis);
  if (gapToEdge(collisions, object, side) === 0) return velocity >= 0;
  return partnersAhead(collisions, object, side, 0, 0).some(
    (solid) => isStoppedBy(collisions, object, solid, side) && velocity >= Math.min(0, bodies.motionOf(solid, axis)),
  );
}

function grow(collisions: Collisions, object: number, axis: number, size: number): void {
  const { bodies } = collisions;
  const side = sideOn(axis, 1);
  const growth = size - bodies.sizeOf(object, axis);
  const ahead = partnersAhead(collisions, object, side, 0, growth)
    .filter((solid) => isStoppedBy(collisions, object, solid, side))
    .reduce((room, solid) => Math.min(room, gapTo(collisions, object, solid, side)), growth);
  const wanted = growth - ahead;
  const back = wanted > 0 ? roomFor(collisions, object, opposite(side), wanted, "all") : 0;
  if (ahead + back === 0) return;
  bodies.shift(object, axis, -back);
  resizeOn(collisions, object, axis, size - (wanted - back));
  if (ahead > 0) shoveAhead(collisions, object, side, ahead);
  if (back > 0) shoveAhead(collisions, object, opposite(side), back);
}
