import { type InputEvent, KEYS } from "@tagcade/model";
import type { Game } from "../game/game.js";
import { fingerprintOf } from "./fingerprint.js";
import { checkFormat, checkOrigin, damaged, FORMAT } from "./format.js";

/** An input event, and the frame that takes it. */
export type ReplayEvent = InputEvent & { readonly frame: number };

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
}

/** The input of a game, as it is played. */
export interface Recording {
  /** The input so far. After a `restore`, that is the input up to the restored frame. */
  replay(): Replay;
  /** Stops listening. The replay then ends at this frame. */
  stop(): void;
}

/**
 * Records a game's input, from frame 0. Calls of `game.set` are not input, and are not recorded.
 *
 * @example
 * const recording = record(game);
 * // ... play ...
 * const again = createGame(definition, { replay: recording.replay() });
 */
export function record(game: Game): Recording {
  if (game.frame > 0)
    throw new RangeError(`A recording must start at frame 0, and this game is at frame ${game.frame}.`);
  const events: ReplayEvent[] = [];
  let end: number | undefined;
  /** After a restore, its frame. Later events are kept until the game plays on, since it may go forward again. */
  let restored: number | undefined;
  const lengthInUse = (): number => (restored === undefined ? events.length : firstAfter(events, restored));
  const unwatch = game.watch((news) => {
    if (news.type === "input") {
      events.length = lengthInUse();
      restored = undefined;
      events.push({ frame: news.frame, ...news.event });
    } else if (news.type === "restore") {
      if (news.from !== restored) events.length = lengthInUse();
      restored = news.frame;
    }
  });
  return {
    replay: () => ({
      format: FORMAT,
      definition: fingerprintOf(game.definition),
      seed: game.seed,
      frames: end ?? game.frame,
      events: events.slice(0, lengthInUse()),
    }),
    stop() {
      unwatch();
      end ??= game.frame;
    },
  };
}

/** The index of the first event that a later frame takes. */
export function firstAfter(events: readonly ReplayEvent[], frame: number): number {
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
}
