// Actions that are held down. Each hold is listed in `holds`, and counted in its object's slots.

import type { Span } from "@tagcade/model";
import type { CompiledAction } from "../commands/program.js";
import type { Simulation } from "../simulation.js";
import { ANY_RESUMING, RESUMING } from "../state/fields.js";
import { changeFlags, flagsOf, isActive, setVelocityOn } from "./body.js";
import { face } from "./heading.js";

/** The key of a hold that no release will end: one triggered outside an input. Lower keys are in `pause-holds.ts`. */
export const NO_KEY = -1;

/** What such a hold adds to its action's count, so that the count shows it apart from the keys. */
const KEYLESS = 0x1_0000_0000;

/** Chooses among the holds. */
type HoldTest = (key: number, object: number, action: number) => boolean;

const weightOf = (key: number): number => (key >= 0 ? 1 : key === NO_KEY ? KEYLESS : 0);

export const actionOf = (sim: Simulation, object: number, action: number): CompiledAction =>
  sim.program.roles[sim.catalogue.roleOf[object]].actions[action];

export const isHeld = (sim: Simulation, object: number, action: number): boolean =>
  sim.slots[sim.layout.holds[object] + action] > 0;

export function beginHold(sim: Simulation, key: number, object: number, action: number): void {
  const at = sim.layout.holds[object] + action;
  if (key === NO_KEY && sim.slots[at] >= KEYLESS) return;
  sim.slots[at] += weightOf(key);
  sim.holds.push(key, object, action);
}

/** The sum of an object's held moves along one axis. */
export function heldSpeed(sim: Simulation, object: number, axis: number): number {
  const { actions } = sim.program.roles[sim.catalogue.roleOf[object]];
  let sum = 0;
  for (let action = 0; action < actions.length; action++) {
    if (isHeld(sim, object, action)) for (const move of actions[action].moves[axis]) sum += move(object) || 0;
  }
  return sum;
}

export function applyHeldMoves(sim: Simulation, object: number, axis: number): void {
  setVelocityOn(sim, object, axis, heldSpeed(sim, object, axis));
}

/** Does that on each axis along which an action moves. */
export function applyMovesOf(sim: Simulation, object: number, action: number): void {
  const { moves } = actionOf(sim, object, action);
  for (let axis = 0; axis < 2; axis++) if (moves[axis].length > 0) applyHeldMoves(sim, object, axis);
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

/** Ends some holds, and tells `onEnd` of each. That may not begin or end any. */
export function endHolds(sim: Simulation, ends: HoldTest, onEnd?: (...hold: Parameters<HoldTest>) => void): void {
  const { holds, slots, layout } = sim;
  let kept = 0;
  for (let at = 0; at < holds.length; at += 3) {
    const key = holds[at];
    const object = holds[at + 1];
    const action = holds[at + 2];
    if (ends(key, object, action)) {
      slots[layout.holds[object] + action] -= weightOf(key);
      onEnd?.(key, object, action);
      continue;
    }
    holds[kept++] = key;
    holds[kept++] = object;
    holds[kept++] = action;
  }
  holds.length = kept;
}

/** Ends the holds of a key. An object that faced by one of them turns to the latest move that it still holds. */
export function releaseKey(sim: Simulation, released: number): void {
  const { holds, slots, layout } = sim;
  let turning: Set<number> | undefined;
  endHolds(
    sim,
    (key) => key === released,
    (_, object, action) => {
      applyMovesOf(sim, object, action);
      const at = layout.facing[object];
      if (at < 0 || isHeld(sim, object, action) || !actionOf(sim, object, action).ways.includes(slots[at])) return;
      turning = (turning ?? new Set<number>()).add(object);
    },
  );
  for (let at = 0; turning && at < holds.length; at += 3) {
    const way = actionOf(sim, holds[at + 1], holds[at + 2]).ways.at(-1);
    if (way !== undefined && holds[at] >= NO_KEY && turning.has(holds[at + 1])) face(sim, holds[at + 1], way);
  }
}

/** Ends the holds of some objects, with no release. */
export function dropHolds(sim: Simulation, { start, end }: Span): void {
  if (sim.holds.length > 0) endHolds(sim, (_, object) => object >= start && object < end);
}

/** Lets each key that is down take up its held commands in the top state, for some objects. */
export function takeUpHolds(sim: Simulation, span: Span): void {
  const { key, down, stack } = sim;
  const { bindings } = sim.program.states[stack[stack.length - 1]];
  sim.takingUp = span;
  for (const held of down) {
    sim.key = held;
    bindings[held]?.takeUp(-1);
  }
  sim.key = key;
}
