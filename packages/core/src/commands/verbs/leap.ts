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

/** Whether a leap ends inside the area, both when it is made and once the leap of the other kind is over too. */
function landsInside(sim: Simulation, object: number, kind: "hop" | "jump", side: number, distance: number): boolean {
  for (let axis = 0; axis < 2; axis++) {
    const fits = (position: number): boolean =>
      position > -FLUSH && position + sizeOf(sim, object, axis) < sim.area[axis] + FLUSH;
    const end = positionOf(sim, object, axis) + (axis === axisOf(side) ? signOf(side) * distance : 0);
    // A hop is made before any step of a jump.
    if (kind === "jump" ? !fits(end + hopOn(sim, object, axis)) : !fits(end) || !fits(end + jumpOn(sim, object, axis)))
      return false;
  }
  return true;
}

/** How far the hop of this frame will take it along an axis. */
function hopOn({ slots, layout }: Simulation, object: number, axis: number): number {
  const at = layout.leap[object];
  return slots[at + HOP_AXIS] === axis ? slots[at + HOP_DISTANCE] : 0;
}

/** How far its jump has yet to take it along an axis. */
function jumpOn({ slots, layout }: Simulation, object: number, axis: number): number {
  const at = layout.leap[object];
  if (slots[at + JUMP_STEPS] === 0 || slots[at + JUMP_AXIS] !== axis) return 0;
  return slots[at + JUMP_DISTANCE] * (1 - slots[at + JUMP_TAKEN] / slots[at + JUMP_STEPS]);
}

/** Commands that ask for a hop or a jump, which `frame/leaps.ts` then makes. */
export const leapVerbs: Verbs<"hop" | "jump"> = {
  hop({ direction, amount }, context) {
    const { sim } = context;
    const side = sideToward(direction);
    return withAmount(context, amount, (self, distance) => {
      if (!landsInside(sim, self, "hop", side, distance)) return;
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
      if (flagsOf(sim, self) & AIRBORNE || !landsInside(sim, self, "jump", side, length)) return;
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
