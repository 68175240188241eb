import { damaged } from "../errors/errors.js";
import { isInputEvent } from "../states/input-queue.js";
import { fingerprintOf } from "./fingerprint.js";
import { checkFormat, checkOrigin, type Migration } from "./format.js";
import type { Replay } from "./stored.js";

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

function isCall(call: unknown): boolean {
  const { name, value, message }: Partial<Record<string, unknown>> = Object(call);
  if (message === undefined) return typeof name === "string" && Number.isFinite(value);
  return typeof Object(message).to === "string" && typeof Object(message).type === "string";
}

function checkList(
  list: unknown,
  what: string,
  first: number,
  isSound: (item: unknown) => boolean,
  wanted: string,
): void {
  if (!Array.isArray(list)) throw damaged("replay", `it has no list of ${what}s`);
  let before = first;
  list.forEach((item, index) => {
    if (!isSound(item)) throw damaged("replay", `${what} ${index + 1} is ${wanted}`);
    if (!Number.isSafeInteger(item.frame) || item.frame < before)
      throw damaged("replay", `${what} ${index + 1} is out of order`);
    before = item.frame;
  });
}

/** The replay in the present format, or a `FormatError` unless it is a sound one of the definition. */
export function openReplay(given: Replay, definition: object, migration: Migration | undefined): Replay {
  const replay: unknown = migration?.replay(given) ?? given;
  checkFormat("replay", replay);
  checkOrigin("replay", replay.definition, fingerprintOf(definition));
  const { seed, frames, events, calls = [] } = replay;
  if (!Number.isSafeInteger(seed)) throw damaged("replay", "its seed is not a whole number");
  if (!Number.isSafeInteger(frames) || Number(frames) < 0)
    throw damaged("replay", "its length is not a count of frames");
  checkList(events, "event", 1, isInputEvent, "no press, release or point");
  checkList(calls, "call", 0, isCall, "neither a name with a value nor a message");
  return replay as unknown as Replay;
}
