// Input waits in the state's queue until the next frame, as triples of a kind and two numbers.

import { type InputEvent, KEYS } from "@tagcade/model";
import { emit } from "../faults.js";
import { releaseKey } from "../objects/holds.js";
import type { Simulation } from "../simulation.js";
import { FRAME, POINTER } from "../state/fields.js";
import { topState } from "./stack.js";

const PRESS = 0;
const RELEASE = 1;
const POINT = 2;

const KEY_INDEXES = new Map(KEYS.map((key, index) => [key, index]));

/** Queues an event. A key that does not exist, or a place that is no number, is a `RangeError`. */
export function queueInput(sim: Simulation, event: InputEvent): void {
  if (event.type === "point") {
    if (!Number.isFinite(event.x + event.y)) throw new RangeError(`The pointer cannot be at ${event.x}, ${event.y}.`);
    sim.queue.push(POINT, Math.floor(event.x) + 0, Math.floor(event.y) + 0);
    return;
  }
  const key = KEY_INDEXES.get(event.key);
  if (key === undefined) throw new RangeError(`There is no key "${event.key}".`);
  sim.queue.push(event.type === "press" ? PRESS : RELEASE, key, 0);
}

/** Whether some numbers could have been queued. */
export function isQueue(queue: readonly number[]): boolean {
  for (let at = 0; at < queue.length; at += 3) {
    const [kind, first, second] = queue.slice(at, at + 3);
    const isKey = (kind === PRESS || kind === RELEASE) && first in KEYS && second === 0;
    if (!isKey && !(kind === POINT && Number.isInteger(first) && Number.isInteger(second))) return false;
  }
  return true;
}

/** Step 1 of a frame. */
export function takeInput(sim: Simulation): void {
  const { queue, down, header, tapped } = sim;
  const pressed: number[] = [];
  for (let at = 0; at < queue.length; at += 3) {
    const kind = queue[at];
    const value = queue[at + 1];
    if (kind === POINT) {
      header[POINTER] = value;
      header[POINTER + 1] = queue[at + 2];
      announce(sim, { type: "point", x: value, y: queue[at + 2] });
    } else if (kind === PRESS && !down.includes(value)) {
      announce(sim, { type: "press", key: KEYS[value] });
      if (tapped.includes(value)) releaseKey(sim, tapped.splice(tapped.indexOf(value), 1)[0]);
      pressed.push(value);
      down.push(value);
      sim.key = value;
      sim.program.states[topState(sim)].bindings[value]?.run(-1);
      sim.key = -1;
    } else if (kind === RELEASE && down.includes(value)) {
      announce(sim, { type: "release", key: KEYS[value] });
      down.splice(down.indexOf(value), 1);
      if (pressed.includes(value)) tapped.push(value);
      else releaseKey(sim, value);
    }
  }
  queue.length = 0;
}

/** A key that went down and up within one frame has held its commands for that frame. */
export function endTaps(sim: Simulation): void {
  for (const key of sim.tapped.splice(0)) releaseKey(sim, key);
}

function announce(sim: Simulation, event: InputEvent): void {
  if (sim.listeners.length > 0) emit(sim, { type: "input", frame: sim.header[FRAME], event });
}
