import { changeFlags, clearCarry, flagsOf, isActive, placeOn, positionOf, shift } from "../objects/body.js";
import type { Simulation } from "../simulation.js";
import {
  AIRBORNE,
  HOP_AXIS,
  HOP_DISTANCE,
  JUMP_AXIS,
  JUMP_DISTANCE,
  JUMP_ORIGIN,
  JUMP_STEPS,
  JUMP_TAKEN,
  LEAP,
  LEAPING,
} from "../state/fields.js";

/** The end of step 4: carry is cleared, and hops and jumps are made. */
export function makeLeaps(sim: Simulation): void {
  for (const object of sim.program.riders) {
    if (isActive(sim, object)) clearCarry(sim, object);
  }
  const { slots } = sim;
  for (const object of sim.program.leapers) {
    const flags = flagsOf(sim, object);
    if (!(flags & (LEAPING | AIRBORNE)) || !isActive(sim, object)) continue;
    const at = sim.layout.leap[object];
    if (flags & LEAPING) {
      shift(sim, object, slots[at + HOP_AXIS] | 0, slots[at + HOP_DISTANCE]);
      slots[at + HOP_AXIS] = slots[at + HOP_DISTANCE] = 0;
    }
    if (flags & AIRBORNE) stepJump(sim, object, at);
  }
}

function stepJump(sim: Simulation, object: number, at: number): void {
  const { slots } = sim;
  const axis = slots[at + JUMP_AXIS] | 0;
  const reached = (): number =>
    slots[at + JUMP_ORIGIN] + slots[at + JUMP_DISTANCE] * (slots[at + JUMP_TAKEN] / slots[at + JUMP_STEPS]);
  // Whatever else moved it since the last step moves the origin too.
  slots[at + JUMP_ORIGIN] += positionOf(sim, object, axis) - reached();
  slots[at + JUMP_TAKEN]++;
  placeOn(sim, object, axis, reached());
  if (slots[at + JUMP_TAKEN] < slots[at + JUMP_STEPS]) return;
  slots.fill(0, at, at + LEAP);
  changeFlags(sim, object, LEAPING, AIRBORNE);
}
