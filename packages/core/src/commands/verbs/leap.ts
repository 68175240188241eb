import { FLUSH } from "../../collisions/contact.js";
import { framesIn } from "../../frame/timers.js";
import { changeFlags, flagsOf, positionOf, sizeOf } from "../../objects/body.js";
import { face } from "../../objects/heading.js";
import { axisOf, sideToward, signOf } from "../../objects/sides.js";
import type { Simulation } from "../../simulation.js";
import {
  AIRBORNE,
  HOP_AXIS,
  HOP_DISTANCE,
  JUMP_AXIS,
  JUMP_DISTANCE,
  JUMP_ORIGIN,
  JUMP_STEPS,
  JUMP_TAKEN,
  LEAPING,
} from "../../state/fields.js";
import { type Verbs, withAmount } from "../verb.js";

function landsInside(sim: Simulation, object: number, side: number, distance: number): boolean {
  for (let axis = 0; axis < 2; axis++) {
    const position = positionOf(sim, object, axis) + (axis === axisOf(side) ? signOf(side) * distance : 0);
    if (position <= -FLUSH || position + sizeOf(sim, object, axis) >= sim.area[axis] + FLUSH) return false;
  }
  return true;
}

/** Commands that ask for a hop or a jump, which `frame/leaps.ts` then makes. */
export const leapVerbs: Verbs<"hop" | "jump"> = {
  hop({ direction, amount }, context) {
    const { sim } = context;
    const side = sideToward(direction);
    return withAmount(context, amount, (self, distance) => {
      if (!landsInside(sim, self, side, distance)) return;
      const at = sim.layout.leap[self];
      sim.slots[at + HOP_AXIS] = axisOf(side);
      sim.slots[at + HOP_DISTANCE] = signOf(side) * distance + 0;
      changeFlags(sim, self, LEAPING, 0);
      face(sim, self, side);
    });
  },

  jump({ direction, distance, seconds }, context) {
    const { sim } = context;
    const side = sideToward(direction);
    const duration = context.compile(seconds);
    return withAmount(context, distance, (self, length) => {
      if (flagsOf(sim, self) & AIRBORNE || !landsInside(sim, self, side, length)) return;
      const steps = framesIn(sim, duration(self));
      if (Number.isNaN(steps)) return;
      const at = sim.layout.leap[self];
      sim.slots[at + JUMP_AXIS] = axisOf(side);
      sim.slots[at + JUMP_DISTANCE] = signOf(side) * length + 0;
      sim.slots[at + JUMP_STEPS] = steps;
      sim.slots[at + JUMP_TAKEN] = 0;
      sim.slots[at + JUMP_ORIGIN] = positionOf(sim, self, axisOf(side));
      changeFlags(sim, self, AIRBORNE, 0);
      face(sim, self, side);
    });
  },
};
