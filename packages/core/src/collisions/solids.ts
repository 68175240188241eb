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
import { sticksTo } from "./partners.js";

export function stickToEdge(sim: Simulation, self: number): void {
  const axis = axisOf(sim.side);
  const sign = signOf(sim.side);
  const inside = sign < 0 ? 0 : sim.area[axis] - sizeOf(sim, self, axis);
  // An earlier command of the rule may have put it back already.
  if (sign * (positionOf(sim, self, axis) - inside) > 0) placeOn(sim, self, axis, inside);
  if (sign * velocityOf(sim, self, axis) > 0) setVelocityOn(sim, self, axis, 0);
  // After the move, this frame's blocked sides have already been handed on.
  changeFlags(sim, self, (sim.phase === "edges" ? BLOCKING : BLOCKED) << sim.side, 0);
}

/** `resumes` tells, for each axis, whether keys move the object along it. */
export function stickToOther(sim: Simulation, self: number, resumes: readonly boolean[]): void {
  const { side, other } = sim;
  const axis = axisOf(side);
  const sign = signOf(side);
  const motion = motionOf(sim, other, axis);
  if (sign * (motionOf(sim, self, axis) - motion) <= 0 || !givesWay(sim, self)) return;
  // A puppet touches with its bones, and its box says nothing of where they are.
  if (!((flagsOf(sim, self) | flagsOf(sim, other)) & PUPPET)) {
    placeOn(
      sim,
      self,
      axis,
      positionOf(sim, other, axis) + (sign < 0 ? sizeOf(sim, other, axis) : -sizeOf(sim, self, axis)),
    );
  }
  setCarryOn(sim, self, axis, 0);
  setVelocityOn(sim, self, axis, motion);
  changeFlags(sim, self, (BLOCKING << side) | (PINNED << axis) | (resumes[axis] ? RESUMING << axis : 0), 0);
}

/** Of two that stick to each other, it is one that moves toward the other, unless a solid is holding one from behind. */
function givesWay(sim: Simulation, self: number): boolean {
  const { side, other } = sim;
  if (!sticksTo(sim, other, self, 1 << opposite(side))) return true;
  const isHeld = (flagsOf(sim, self) & (BLOCKING << opposite(side))) !== 0;
  const isOtherHeld = (flagsOf(sim, other) & (BLOCKING << side)) !== 0;
  return isHeld === isOtherHeld ? signOf(side) * motionOf(sim, self, axisOf(side)) > 0 : isOtherHeld;
}
