// What `stick` does: at an edge, and against another object. `resuming` has, for each role, the `RESUMING` flags that it can get.

import { BLOCKED, BLOCKING, PINNED, PUPPET, RESUMING } from "../../bodies/fields.js";
import { axisOf, opposite, signOf } from "../../bodies/sides.js";
import type { Collisions } from "../../collisions/collisions.js";
import { sticksTo } from "../../collisions/partners.js";
import { isSolidBox, roomFor, shoveAhead } from "../../collisions/room.js";
import { FLUSH } from "../../shapes/contact.js";

export function stickToEdge(
  collisions: Collisions,
  self: number,
  resuming: readonly number[],
  hasSolids: boolean,
): void {
  const { bodies } = collisions;
  const { side } = collisions.cause;
  const axis = axisOf(side);
  const sign = signOf(side);
  const inside = sign < 0 ? 0 : bodies.area[axis] - bodies.sizeOf(self, axis);
  // An earlier command of the rule may have put it back already.
  const depth = sign * (bodies.positionOf(self, axis) - inside);
  if (depth > 0) bodies.placeOn(self, axis, inside);
  if (sign * bodies.velocityOf(self, axis) > 0) bodies.setVelocityOn(self, axis, 0);
  // After the move, this frame's blocked sides have already been handed on.
  const blocked = (bodies.phase === "edges" ? BLOCKING : BLOCKED) << side;
  bodies.changeFlags(self, blocked, 0);
  if (depth < FLUSH || !hasSolids || !isSolidBox(collisions, self)) return;
  // What rests on it has followed it out, and comes back with it.
  shoveAhead(collisions, self, opposite(side), depth, (pushed, pusher) => {
    const velocity = bodies.velocityOf(pusher, axis);
    if (sign * (bodies.velocityOf(pushed, axis) - velocity) > 0) bodies.setVelocityOn(pushed, axis, velocity);
    bodies.changeFlags(pushed, blocked | resumingOn(collisions, resuming, pushed, axis), 0);
  });
}

export function stickToOther(collisions: Collisions, self: number, resuming: readonly number[]): void {
  const { bodies } = collisions;
  const { side, other } = collisions.cause;
  const axis = axisOf(side);
  const sign = signOf(side);
  const motion = bodies.motionOf(other, axis);
  if (sign * (bodies.motionOf(self, axis) - motion) <= 0 || !givesWay(collisions, self)) return;
  const isPushed = sign * motion < 0;
  // A puppet touches with its bones, and its box says nothing of where they are.
  if (!((bodies.flagsOf(self) | bodies.flagsOf(other)) & PUPPET)) putOutside(collisions, self, isPushed);
  if (!isPushed || !isSqueezed(collisions, self)) {
    bodies.setCarryOn(self, axis, 0);
    bodies.setVelocityOn(self, axis, motion);
  }
  bodies.changeFlags(self, (BLOCKING << side) | (PINNED << axis) | resumingOn(collisions, resuming, self, axis), 0);
}

const resumingOn = (collisions: Collisions, resuming: readonly number[], object: number, axis: number): number =>
  resuming[collisions.names.roleOf[object]] & (RESUMING << axis);

/** Puts it flush outside the other or, where a solid is in the way, as near to that as it can come. */
function putOutside(collisions: Collisions, self: number, isPushed: boolean): void {
  const { bodies } = collisions;
  const { side, other } = collisions.cause;
  const axis = axisOf(side);
  const sign = signOf(side);
  const position = bodies.positionOf(self, axis);
  const outside = bodies.positionOf(other, axis) + (sign < 0 ? bodies.sizeOf(other, axis) : -bodies.sizeOf(self, axis));
  const depth = sign * (position - outside);
  const room = depth < FLUSH ? depth : roomFor(collisions, self, opposite(side), depth, isPushed ? "all" : "still");
  bodies.placeOn(self, axis, room === depth ? outside : position - sign * room);
  if (room >= FLUSH) shoveAhead(collisions, self, opposite(side), room);
}

/** Whether it is flush against a solid on a side, or against a row of others that ends at one. */
const isBacked = (collisions: Collisions, object: number, side: number): boolean =>
  roomFor(collisions, object, side, FLUSH, "all") === 0;

/** Whether a solid has stopped it from behind in this move, and still leaves it no room. */
function isSqueezed(collisions: Collisions, self: number): boolean {
  const behind = opposite(collisions.cause.side);
  return (collisions.bodies.flagsOf(self) & (BLOCKING << behind)) !== 0 && isBacked(collisions, self, behind);
}

/** Of two that stick to each other, it is one that moves toward the other, unless a solid is holding one from behind. */
function givesWay(collisions: Collisions, self: number): boolean {
  const { bodies } = collisions;
  const { side, other } = collisions.cause;
  if (!sticksTo(collisions, other, self, 1 << opposite(side))) return true;
  let isHeld = (bodies.flagsOf(self) & (BLOCKING << opposite(side))) !== 0;
  let isOtherHeld = (bodies.flagsOf(other) & (BLOCKING << side)) !== 0;
  // One of the two may only have run into the next of a row, which can still be pushed.
  if (isHeld && isOtherHeld)
    [isHeld, isOtherHeld] = [isBacked(collisions, self, opposite(side)), isBacked(collisions, other, side)];
  return isHeld === isOtherHeld ? signOf(side) * bodies.motionOf(self, axisOf(side)) > 0 : isOtherHeld;
}
