// What `stick` does: at an edge, and against another object.

import {
  changeFlags,
  flagsOf,
  motionOf,
  placeOn,
  positionOf,
  setCarryOn,
  setVelocityOn,
  sizeOf,
  velocityOf,
} from "../objects/body.js";
import { axisOf, opposite, signOf } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { BLOCKED, BLOCKING, PINNED, PUPPET, RESUMING } from "../state/fields.js";
import { FLUSH } from "./contact.js";
import { sticksTo } from "./partners.js";
import { isSolidBox, roomFor, shoveAhead } from "./room.js";

export function stickToEdge(sim: Simulation, self: number): void {
  const { side } = sim;
  const axis = axisOf(side);
  const sign = signOf(side);
  const inside = sign < 0 ? 0 : sim.area[axis] - sizeOf(sim, self, axis);
  // An earlier command of the rule may have put it back already.
  const depth = sign * (positionOf(sim, self, axis) - inside);
  if (depth > 0) placeOn(sim, self, axis, inside);
  if (sign * velocityOf(sim, self, axis) > 0) setVelocityOn(sim, self, axis, 0);
  // After the move, this frame's blocked sides have already been handed on.
  const blocked = (sim.phase === "edges" ? BLOCKING : BLOCKED) << side;
  changeFlags(sim, self, blocked, 0);
  if (depth < FLUSH || !sim.program.hasSolids || !isSolidBox(sim, self)) return;
  // What rests on it has followed it out, and comes back with it.
  shoveAhead(sim, self, opposite(side), depth, (pushed, pusher) => {
    const velocity = velocityOf(sim, pusher, axis);
    if (sign * (velocityOf(sim, pushed, axis) - velocity) > 0) setVelocityOn(sim, pushed, axis, velocity);
    changeFlags(sim, pushed, blocked | resumingOn(sim, pushed, axis), 0);
  });
}

export function stickToOther(sim: Simulation, self: number): void {
  const { side, other } = sim;
  const axis = axisOf(side);
  const sign = signOf(side);
  const motion = motionOf(sim, other, axis);
  if (sign * (motionOf(sim, self, axis) - motion) <= 0 || !givesWay(sim, self)) return;
  const isPushed = sign * motion < 0;
  // A puppet touches with its bones, and its box says nothing of where they are.
  if (!((flagsOf(sim, self) | flagsOf(sim, other)) & PUPPET)) putOutside(sim, self, isPushed);
  if (!isPushed || !isSqueezed(sim, self)) {
    setCarryOn(sim, self, axis, 0);
    setVelocityOn(sim, self, axis, motion);
  }
  changeFlags(sim, self, (BLOCKING << side) | (PINNED << axis) | resumingOn(sim, self, axis), 0);
}

const resumingOn = (sim: Simulation, object: number, axis: number): number =>
  sim.program.roles[sim.catalogue.roleOf[object]].walks[axis] ? RESUMING << axis : 0;

/** Puts it flush outside the other or, where a solid is in the way, as near to that as it can come. */
function putOutside(sim: Simulation, self: number, isPushed: boolean): void {
  const { side, other } = sim;
  const axis = axisOf(side);
  const sign = signOf(side);
  const position = positionOf(sim, self, axis);
  const outside = positionOf(sim, other, axis) + (sign < 0 ? sizeOf(sim, other, axis) : -sizeOf(sim, self, axis));
  const depth = sign * (position - outside);
  const room = depth < FLUSH ? depth : roomFor(sim, self, opposite(side), depth, isPushed ? "all" : "still");
  placeOn(sim, self, axis, room === depth ? outside : position - sign * room);
  if (room >= FLUSH) shoveAhead(sim, self, opposite(side), room);
}

/** Whether it is flush against a solid on a side, or against a row of others that ends at one. */
const isBacked = (sim: Simulation, object: number, side: number): boolean =>
  roomFor(sim, object, side, FLUSH, "all") === 0;

/** Whether a solid has stopped it from behind in this move, and still leaves it no room. */
function isSqueezed(sim: Simulation, self: number): boolean {
  const behind = opposite(sim.side);
  return (flagsOf(sim, self) & (BLOCKING << behind)) !== 0 && isBacked(sim, self, behind);
}

/** Of two that stick to each other, it is one that moves toward the other, unless a solid is holding one from behind. */
function givesWay(sim: Simulation, self: number): boolean {
  const { side, other } = sim;
  if (!sticksTo(sim, other, self, 1 << opposite(side))) return true;
  let isHeld = (flagsOf(sim, self) & (BLOCKING << opposite(side))) !== 0;
  let isOtherHeld = (flagsOf(sim, other) & (BLOCKING << side)) !== 0;
  // One of the two may only have run into the next of a row, which can still be pushed.
  if (isHeld && isOtherHeld) [isHeld, isOtherHeld] = [isBacked(sim, self, opposite(side)), isBacked(sim, other, side)];
  return isHeld === isOtherHeld ? signOf(side) * motionOf(sim, self, axisOf(side)) > 0 : isOtherHeld;
}
