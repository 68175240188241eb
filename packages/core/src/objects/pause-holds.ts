// What a push or a pop does to holds. A state that is covered and comes back finds its objects moving as it left them.

import type { Simulation } from "../simulation.js";
import { RESUMING, SHOWN } from "../state/fields.js";
import { flagsOf, setVelocityOn, velocityOf } from "./body.js";
import { actionOf, applyHeldMoves, beginHold, endHolds, heldSpeed, NO_KEY, takeUpHolds } from "./holds.js";

/** The key of a keyless hold that waits, uncounted, until the stack is that deep again. */
const waitingKey = (depth: number): number => NO_KEY - depth;

/** A velocity that something other than its held moves gave an object, and what those would give it. */
interface Dash {
  readonly object: number;
  readonly axis: number;
  readonly velocity: number;
  readonly held: number;
}

const AXES = [0, 1];

const isShown = (sim: Simulation, object: number): boolean => (flagsOf(sim, object) & SHOWN) !== 0;

const axesOf = (sim: Simulation, object: number, action: number): number[] =>
  AXES.filter((axis) => actionOf(sim, object, action).moves[axis].length > 0);

/** Hands the holds over to the new top state. `before` is how deep the stack was. */
export function handOverHolds(sim: Simulation, before: number): void {
  const depth = sim.stack.length;
  const dashes = findDashes(sim);
  const isFrozenInDash = (object: number, axis: number): boolean =>
    !isShown(sim, object) && dashes.has(object * 2 + axis);
  const waiting: [key: number, object: number, action: number][] = [];
  endHolds(
    sim,
    // A key keeps its hold on what is frozen in a dash, so that its release still ends that.
    (key, object, action) => key < 0 || !axesOf(sim, object, action).some((axis) => isFrozenInDash(object, axis)),
    (key, object, action) => {
      // A full stack drops a state as it takes one, and then the depths no longer tell which is which.
      const waits = key === NO_KEY ? depth > before : key < NO_KEY && depth !== before;
      if (waits) waiting.push([key === NO_KEY ? waitingKey(before) : key, object, action]);
      if (key < NO_KEY) return;
      for (const axis of axesOf(sim, object, action))
        if (!waits || !isFrozenInDash(object, axis)) applyHeldMoves(sim, object, axis);
    },
  );
  for (const [key, object, action] of waiting) {
    const isBack = key === waitingKey(depth);
    beginHold(sim, isBack ? NO_KEY : key, object, action);
    for (const axis of isBack ? axesOf(sim, object, action) : []) {
      const dash = dashes.get(object * 2 + axis);
      if (dash) setVelocityOn(sim, object, axis, dash.velocity);
      else applyHeldMoves(sim, object, axis);
    }
  }
  takeUpHolds(sim, { start: 0, end: sim.count });
  for (const { object, axis, velocity, held } of dashes.values()) {
    if (held !== 0 && heldSpeed(sim, object, axis) === held) setVelocityOn(sim, object, axis, velocity);
  }
}

/** By twice the object, plus the axis. */
function findDashes(sim: Simulation): Map<number, Dash> {
  const { holds } = sim;
  const dashes = new Map<number, Dash>();
  for (let at = 0; at < holds.length; at += 3) {
    const object = holds[at + 1];
    for (const axis of axesOf(sim, object, holds[at + 2])) {
      const velocity = velocityOf(sim, object, axis);
      if (velocity === 0 || flagsOf(sim, object) & (RESUMING << axis)) continue;
      const held = heldSpeed(sim, object, axis);
      if (velocity !== held) dashes.set(object * 2 + axis, { object, axis, velocity, held });
    }
  }
  return dashes;
}
