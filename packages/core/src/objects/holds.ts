// Actions that are held down. Each hold is listed in `holds`, and counted in its object's slots.

import type { Simulation } from "../simulation.js";
import { ANY_RESUMING, RESUMING } from "../state/fields.js";
import { changeFlags, flagsOf, isActive, setVelocityOn } from "./body.js";

/** The key of a hold that no release will end: one triggered outside an input. */
const NO_KEY = -1;

/** What such a hold adds to its action's count, so that the count shows it apart from the keys. */
const KEYLESS = 0x1_0000_0000;

const weightOf = (key: number): number => (key === NO_KEY ? KEYLESS : 1);

export const isHeld = (sim: Simulation, object: number, action: number): boolean =>
  sim.slots[sim.layout.holds[object] + action] > 0;

/** Holds an action by the key whose commands are running. */
export function beginHold(sim: Simulation, object: number, action: number): void {
  const at = sim.layout.holds[object] + action;
  if (sim.key === NO_KEY && sim.slots[at] >= KEYLESS) return;
  sim.slots[at] += weightOf(sim.key);
  sim.holds.push(sim.key, object, action);
}

/** Sets one half of an object's velocity to the sum of its held moves. */
export function applyHeldMoves(sim: Simulation, object: number, axis: number): void {
  const { actions } = sim.program.roles[sim.catalogue.roleOf[object]];
  let sum = 0;
  for (let action = 0; action < actions.length; action++) {
    if (isHeld(sim, object, action)) for (const move of actions[action].moves[axis]) sum += move(object) || 0;
  }
  setVelocityOn(sim, object, axis, sum);
}

/** Starts a frame: where `stick` took over a velocity that keys set, the keys get it back. */
export function resumeHeldMoves(sim: Simulation): void {
  for (const object of sim.program.walkers) {
    const flags = flagsOf(sim, object);
    if (!(flags & ANY_RESUMING) || !isActive(sim, object)) continue;
    changeFlags(sim, object, 0, ANY_RESUMING);
    for (let axis = 0; axis < 2; axis++) if (flags & (RESUMING << axis)) applyHeldMoves(sim, object, axis);
  }
}

/** Ends the holds of one key or, with none given, every hold. Each counts as a release. */
export function releaseHolds(sim: Simulation, key?: number): void {
  const { holds, slots, layout } = sim;
  let kept = 0;
  for (let at = 0; at < holds.length; at += 3) {
    if (key !== undefined && holds[at] !== key) {
      kept = keep(holds, at, kept);
      continue;
    }
    const object = holds[at + 1];
    const action = holds[at + 2];
    slots[layout.holds[object] + action] -= weightOf(holds[at]);
    const { moves } = sim.program.roles[sim.catalogue.roleOf[object]].actions[action];
    for (let axis = 0; axis < 2; axis++) if (moves[axis].length > 0) applyHeldMoves(sim, object, axis);
  }
  holds.length = kept;
}

/** Ends one object's holds, with no release. */
export function dropHolds(sim: Simulation, object: number): void {
  const { holds, slots, layout } = sim;
  if (layout.holds[object] < 0) return;
  let kept = 0;
  for (let at = 0; at < holds.length; at += 3) {
    if (holds[at + 1] === object) slots[layout.holds[object] + holds[at + 2]] = 0;
    else kept = keep(holds, at, kept);
  }
  holds.length = kept;
}

/** Lets each key that is down take up its held commands in the top state. */
export function takeUpHolds(sim: Simulation): void {
  const { key, down, stack } = sim;
  const { bindings } = sim.program.states[stack[stack.length - 1]];
  for (const held of down) {
    sim.key = held;
    bindings[held]?.takeUp(-1);
  }
  sim.key = key;
}

function keep(holds: number[], from: number, to: number): number {
  for (let part = 0; part < 3; part++) holds[to + part] = holds[from + part];
  return to + 3;
}
