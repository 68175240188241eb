// Input waits in the state until the next frame, as triples of a kind and two numbers.

import { type InputEvent, KEYS } from "@tagcade/model";
import type { ListForm } from "../state/lists.js";
import { unreadable } from "../state/section.js";

export const PRESS = 0;
export const RELEASE = 1;
export const POINT = 2;

const KEY_INDEXES = new Map(KEYS.map((key, index) => [key, index]));

/** Queues an event. A key that does not exist, or a place that is no number, is a `RangeError`. */
export function queueInput(queue: number[], event: InputEvent): void {
  if (event.type === "point") {
    if (!Number.isFinite(event.x + event.y)) throw new RangeError(`The pointer cannot be at ${event.x}, ${event.y}.`);
    queue.push(POINT, Math.floor(event.x) + 0, Math.floor(event.y) + 0);
    return;
  }
  const key = KEY_INDEXES.get(event.key);
  if (key === undefined) throw new RangeError(`There is no key "${event.key}".`);
  queue.push(event.type === "press" ? PRESS : RELEASE, key, 0);
}

/** The event whose triple starts at `at`. */
export function eventAt(queue: readonly number[], at: number): InputEvent {
  if (queue[at] === POINT) return { type: "point", x: queue[at + 1], y: queue[at + 2] };
  return { type: queue[at] === PRESS ? "press" : "release", key: KEYS[queue[at + 1]] };
}

export function isInputEvent(event: unknown): event is InputEvent {
  const { type, key, x, y }: Partial<Record<string, unknown>> = Object(event);
  if (type === "point") return Number.isFinite(x) && Number.isFinite(y);
  return (type === "press" || type === "release") && typeof key === "string" && KEY_INDEXES.has(key);
}

/** Input that no frame has taken yet is no part of the hash, so a recording's last key changes nothing. */
export const QUEUE_FORM: ListForm = {
  isUnhashed: true,
  write: (queue) => Array.from({ length: queue.length / 3 }, (_, index) => eventAt(queue, index * 3)),
  read(events) {
    const queue: number[] = [];
    for (const event of events) {
      if (!isInputEvent(event)) throw unreadable("queue", "holds something that is no press, release or point");
      queueInput(queue, event);
    }
    return queue;
  },
};
