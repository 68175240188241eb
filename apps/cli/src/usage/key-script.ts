import { type InputEvent, KEYS } from "@tagcade/model";
import { UsageError } from "../errors/failure.js";
import { didYouMean } from "./did-you-mean.js";

/** The events that come just before each frame, in order. */
export type KeyScript = ReadonlyMap<number, readonly InputEvent[]>;

/** Reads a script such as `1:space 30:+up 90:-up 95:@120,80`. */
export function parseKeyScript(script: string): KeyScript {
  const frames = new Map<number, InputEvent[]>();
  const eventsOf = (frame: number): InputEvent[] => {
    const events = frames.get(frame) ?? [];
    frames.set(frame, events);
    return events;
  };
  for (const word of script.split(/\s+/).filter(Boolean)) {
    // The lone key "-" is not a sign.
    const [, digits, sign, rest] = /^(\d+):([+@-]?)(.+)$/.exec(word) ?? [];
    if (rest === undefined) throw fault(word, 'write FRAME:KEY, as in "1:space 30:+up 90:-up"');
    const frame = Number(digits);
    if (frame < 1) throw fault(word, "frames count from 1");
    if (sign === "@") {
      eventsOf(frame).push(pointIn(word, rest));
      continue;
    }
    const key = rest.toLowerCase();
    if (!KEYS.includes(key)) throw fault(word, `there is no key "${rest}"${keyHint(key)}`);
    eventsOf(frame).push({ type: sign === "-" ? "release" : "press", key });
    if (sign === "") eventsOf(frame + 1).unshift({ type: "release", key });
  }
  return frames;
}

function pointIn(word: string, place: string): InputEvent {
  const [, x, y] = /^(-?\d{1,9}),(-?\d{1,9})$/.exec(place) ?? [];
  if (y === undefined) throw fault(word, 'write the pointer in whole pixels, as in "5:@120,80"');
  return { type: "point", x: Number(x), y: Number(y) };
}

function keyHint(key: string): string {
  if (/,\d+:|.,$/.test(key)) return "; put spaces between events, not commas";
  return didYouMean(/^\d$/.test(key) ? `num${key}` : key, KEYS);
}

function fault(word: string, problem: string): UsageError {
  return new UsageError(`in --keys, at "${word}": ${problem}`);
}
