import { cosDegrees, sinDegrees } from "@tagcade/model";
import { blockAround } from "../../objects/block.js";
import {
  middleOf,
  motionOf,
  placeOn,
  positionOf,
  setCarry,
  setVelocityOn,
  shift,
  sizeOf,
  speedOf,
  velocityOf,
} from "../../objects/body.js";
import { axisOf, signOf } from "../../objects/sides.js";
import type { Simulation } from "../../simulation.js";
import { type Verbs, withAmount } from "../verb.js";

function turnAway(sim: Simulation, object: number): void {
  const axis = axisOf(sim.side);
  setVelocityOn(sim, object, axis, -signOf(sim.side) * Math.abs(velocityOf(sim, object, axis)));
}

function bounceOffEdge(sim: Simulation, self: number): void {
  const block = blockAround(sim, self);
  if (!block) {
    turnAway(sim, self);
    return;
  }
  const axis = axisOf(sim.side);
  for (let piece = block.start; piece < block.end; piece++) {
    turnAway(sim, piece);
    shift(sim, piece, axis, velocityOf(sim, piece, axis));
  }
}

function stickToEdge(sim: Simulation, self: number): void {
  const axis = axisOf(sim.side);
  const sign = signOf(sim.side);
  const inside = sign < 0 ? 0 : sim.area[axis] - sizeOf(sim, self, axis);
  // An earlier command of the rule may have put it back already.
  if (sign * (positionOf(sim, self, axis) - inside) > 0) placeOn(sim, self, axis, inside);
  if (sign * velocityOf(sim, self, axis) > 0) setVelocityOn(sim, self, axis, 0);
}

/** Commands that answer an edge or a touch, on the side that the simulation holds. */
export const contactVerbs: Verbs<"bounce" | "deflect" | "stick" | "wrap" | "carry"> = {
  bounce: (_, { sim, place }) =>
    place === "edge" ? (self) => bounceOffEdge(sim, self) : (self) => turnAway(sim, self),

  deflect({ amount }, context) {
    const { sim } = context;
    return withAmount(context, amount, (self, degrees) => {
      const axis = axisOf(sim.side);
      const across = 1 - axis;
      const offset = middleOf(sim, self, across) - middleOf(sim, sim.other, across);
      const share = Math.max(-1, Math.min(1, offset / (sizeOf(sim, sim.other, across) / 2))) || 0;
      const speed = speedOf(sim, self);
      setVelocityOn(sim, self, axis, -signOf(sim.side) * speed * cosDegrees(degrees * share));
      setVelocityOn(sim, self, across, speed * sinDegrees(degrees * share));
    });
  },

  stick:
    (_, { sim }) =>
    (self) =>
      stickToEdge(sim, self),

  wrap:
    (_, { sim }) =>
    (self) => {
      const axis = axisOf(sim.side);
      const sign = signOf(sim.side);
      const position = positionOf(sim, self, axis);
      const size = sizeOf(sim, self, axis);
      const outside = sign < 0 ? position + size <= 0 : position >= sim.area[axis];
      if (outside && sign * motionOf(sim, self, axis) > 0) shift(sim, self, axis, -sign * (sim.area[axis] + size));
    },

  carry:
    (_, { sim }) =>
    (self) =>
      setCarry(sim, self, velocityOf(sim, sim.other, 0), velocityOf(sim, sim.other, 1)),
};
