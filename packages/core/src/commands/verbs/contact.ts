import { cosDegrees, sinDegrees } from "@tagcade/model";
import { arrivalOf, isWhollyOutside } from "../../collisions/edges.js";
import { carry } from "../../collisions/riding.js";
import { stickToEdge, stickToOther } from "../../collisions/solids.js";
import { blockAround } from "../../objects/block.js";
import { middleOf, motionOf, setVelocityOn, shift, sizeOf, speedOf, velocityOf } from "../../objects/body.js";
import { weightOn } from "../../objects/force.js";
import { reachOf } from "../../objects/puppet.js";
import { axisOf, signOf } from "../../objects/sides.js";
import type { Simulation } from "../../simulation.js";
import { type Verbs, withAmount } from "../verb.js";

function turnAway(sim: Simulation, object: number, velocity = velocityOf(sim, object, axisOf(sim.side))): void {
  setVelocityOn(sim, object, axisOf(sim.side), -signOf(sim.side) * Math.abs(velocity));
}

function bounceOffEdge(sim: Simulation, self: number): void {
  const block = blockAround(sim, self);
  if (!block) {
    turnAway(sim, self, arrivalOf(sim, self));
    return;
  }
  const axis = axisOf(sim.side);
  for (let piece = block.start; piece < block.end; piece++) {
    turnAway(sim, piece, arrivalOf(sim, piece));
    // One that falls would gain that much height with each bounce.
    if (weightOn(sim, piece, sim.side) === 0) shift(sim, piece, axis, velocityOf(sim, piece, axis));
  }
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
      const half = sizeOf(sim, sim.other, across) / 2 + reachOf(sim, sim.other);
      const share = Math.max(-1, Math.min(1, offset / half)) || 0;
      const speed = speedOf(sim, self);
      setVelocityOn(sim, self, axis, -signOf(sim.side) * speed * cosDegrees(degrees * share));
      setVelocityOn(sim, self, across, speed * sinDegrees(degrees * share));
    });
  },

  stick(_, { sim, place, oneSided }) {
    if (place === "edge") return (self) => stickToEdge(sim, self);
    return (self) => {
      // What has come in through another side may go on through.
      if (!oneSided || !sim.contact.overlapping) stickToOther(sim, self);
    };
  },

  wrap:
    (_, { sim }) =>
    (self) => {
      const axis = axisOf(sim.side);
      const sign = signOf(sim.side);
      const isLeaving = isWhollyOutside(sim, self, sim.side) && sign * motionOf(sim, self, axis) > 0;
      if (isLeaving) shift(sim, self, axis, -sign * (sim.area[axis] + sizeOf(sim, self, axis)));
    },

  carry:
    (_, { sim }) =>
    (self) =>
      carry(sim, self),
};
