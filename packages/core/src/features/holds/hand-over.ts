// What a push or a pop does to holds. A state that is covered and comes back finds its objects moving as it left them.

import type { Bodies } from "../../bodies/bodies.js";
import { RESUMING, SHOWN } from "../../bodies/fields.js";
import { DEEPEST } from "../../states/stack.js";
import { type HoldList, NO_KEY } from "./hold-list.js";

/** The key of a keyless hold that waits, uncounted, until the stack is that deep again. */
const waitingKey = (depth: number): number => NO_KEY - depth;

/** A velocity that something other than its held moves gave an object, and what those would give it. */
interface Dash {
  readonly object: number;
  readonly axis: number;
  readonly velocity: number;
  readonly held: number;
}

/** Hands the holds over to the new top state. The stack was `before` deep, and `takeUp` lets the keys take up theirs. */
export function handOverHolds(
  bodies: Bodies,
  holds: HoldList,
  before: number,
  depth: number,
  takeUp: () => void,
): void {
  const dashes = findDashes(bodies, holds);
  const isFrozenInDash = (object: number, axis: number): boolean =>
    !(bodies.flagsOf(object) & SHOWN) && dashes.has(object * 2 + axis);
  const waiting: [key: number, object: number, action: number][] = [];
  holds.end(
    // A key keeps its hold on what is frozen in a dash, so that its release still ends that.
    (key, object, action) => key < 0 || !holds.axesOf(object, action).some((axis) => isFrozenInDash(object, axis)),
    (key, object, action) => {
      // A full stack drops a state as it takes one, and then the depths no longer tell which is which.
      const waits = key === NO_KEY ? depth > before : key < NO_KEY && (depth !== before || depth < DEEPEST);
      if (waits) waiting.push([key === NO_KEY ? waitingKey(before) : key, object, action]);
      if (key < NO_KEY) return;
      for (const axis of holds.axesOf(object, action))
        if (!waits || !isFrozenInDash(object, axis)) holds.applyMoves(object, axis);
    },
  );
  for (const [key, object, action] of waiting) {
    const isBack = key === waitingKey(depth);
    holds.begin(isBack ? NO_KEY : key, object, action);
    for (const axis of isBack ? holds.axesOf(object, action) : []) {
      const dash = dashes.get(object * 2 + axis);
      if (dash) bodies.setVelocityOn(object, axis, dash.velocity);
      else holds.applyMoves(object, axis);
    }
  }
  takeUp();
  for (const { object, axis, velocity, held } of dashes.values()) {
    if (held !== 0 && holds.speedOn(object, axis) === held) bodies.setVelocityOn(object, axis, velocity);
  }
}

/** By twice the object, plus the axis. */
function findDashes(bodies: Bodies, holds: HoldList): Map<number, Dash> {
  const { list } = holds;
  const dashes = new Map<number, Dash>();
  for (let at = 0; at < list.length; at += 3) {
    const object = list[at + 1];
    for (const axis of holds.axesOf(object, list[at + 2])) {
      const velocity = bodies.velocityOf(object, axis);
      if (velocity === 0 || bodies.flagsOf(object) & (RESUMING << axis)) continue;
      const held = holds.speedOn(object, axis);
      if (velocity !== held) dashes.set(object * 2 + axis, { object, axis, velocity, held });
    }
  }
  return dashes;
}
