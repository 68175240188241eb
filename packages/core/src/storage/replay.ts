import { type InputEvent, KEYS } from "@tagcade/model";
import { checkFormat, checkOrigin, damaged } from "./format.js";

/** An input event, and the frame that takes it. */
export type ReplayEvent = InputEvent & { readonly frame: number };

/** A call of `game.set`, and the frame after which it came. */
export interface ReplaySet {
  readonly frame: number;
  readonly name: string;
  readonly value: number;
}

/** All that is needed to play a game again. It is plain JSON. */
export interface Replay {
  readonly format: 1;
  /** A hash of the definition, which ignores source places. */
  readonly definition: string;
  readonly seed: number;
  /** How many frames it lasts. */
  readonly frames: number;
  /** In order. */
  readonly events: readonly ReplayEvent[];
  /** In order. Absent if there were none. */
  readonly sets?: readonly ReplaySet[];
}

/** The index of the first event that a later frame takes. */
export function firstAfter(events: readonly { readonly frame: number }[], frame: number): number {
  let [low, high] = [0, events.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (events[middle].frame > frame) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Throws a `FormatError` unless this is a sound replay of the definition. */
export function checkReplay(replay: unknown, definition: object): void {
  checkFormat("replay", replay);
  checkOrigin("replay", replay.definition, definition);
  const { seed, frames, events } = replay;
  if (!Number.isSafeInteger(seed)) throw damaged("replay", "its seed is not a whole number");
  if (!Number.isSafeInteger(frames) || Number(frames) < 0)
    throw damaged("replay", "its length is not a count of frames");
  if (!Array.isArray(events)) throw damaged("replay", "it has no list of events");
  let before = 1;
  events.forEach((event: Partial<Record<string, unknown>> | null, index) => {
    const { frame, type, key, x, y } = event ?? {};
    const isKey = (type === "press" || type === "release") && KEYS.includes(String(key));
    const isPoint = type === "point" && Number.isFinite(x) && Number.isFinite(y);
    if (!isKey && !isPoint) throw damaged("replay", `event ${index + 1} is no press, release or point`);
    if (!Number.isSafeInteger(frame) || Number(frame) < before)
      throw damaged("replay", `event ${index + 1} is out of order`);
    before = Number(frame);
  });
  const { sets = [] } = replay;
  if (!Array.isArray(sets)) throw damaged("replay", "its sets are not a list");
  before = 0;
  sets.forEach((set: Partial<Record<string, unknown>> | null, index) => {
    const { frame, name, value } = set ?? {};
    if (typeof name !== "string" || !Number.isFinite(value))
      throw damaged("replay", `set ${index + 1} has no name and value`);
    if (!Number.isSafeInteger(frame) || Number(frame) < before)
      throw damaged("replay", `set ${index + 1} is out of order`);
    before = Number(frame);
  });
}
