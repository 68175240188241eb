import type { GameEvent } from "../events/game-event.js";
import { cloneJson } from "../state/moment.js";
import { fingerprintOf } from "../storage/fingerprint.js";
import { FORMATS } from "../storage/format.js";
import { firstAfter } from "../storage/replay.js";
import type { KeptValues, Replay, ReplayCall, ReplayEvent } from "../storage/stored.js";
import { TIMELINES } from "./timeline.js";

/** What can be recorded. A `Game` is one, and so is a `World`. */
export interface Recordable {
  readonly definition: object;
  readonly seed: number;
  readonly frame: number;
  watch(listener: (event: GameEvent) => void): () => void;
}

/** The input of a game or a world, as it is played. */
export interface Recording {
  /** The input so far. After a `restore`, that is the input up to the restored frame. */
  replay(): Replay;
  /** Stops listening. The replay then ends at this frame. */
  stop(): void;
}

/** What has been recorded. `spoilt` is a frame in the midst of which a listener made a call. */
interface Recorded {
  readonly events: ReplayEvent[];
  readonly calls: ReplayCall[];
  spoilt: number | undefined;
}

/** What a recording starts from, and the frame that it reaches. */
interface Extent {
  readonly seed: number;
  readonly kept: KeptValues | undefined;
  readonly frame: number;
}

/**
 * Records the input of a game or a world, from frame 0. Calls of `set` and `send` between frames are recorded too, even
 * those made before this.
 *
 * @example
 * const recording = record(game);
 * // ... play ...
 * const again = createGame(definition, { replay: recording.replay() });
 */
export function record(game: Recordable): Recording {
  if (game.frame > 0)
    throw new RangeError(`A recording must start at frame 0, and this game is at frame ${game.frame}.`);
  let recorded: Recorded = { events: [], calls: TIMELINES.get(game)?.firstCalls ?? [], spoilt: undefined };
  const now = (): Extent => ({ seed: game.seed, frame: game.frame, kept: TIMELINES.get(game)?.keptAtStart });
  let ended: Extent | undefined;
  /** After a restore, its frame and how many calls had followed that. The rest is kept, since the game may go forward again. */
  let restored: { frame: number; calls: number } | undefined;

  function inUse(): Recorded {
    if (!restored) return recorded;
    const { events, calls, spoilt } = recorded;
    const { frame } = restored;
    return {
      events: events.slice(0, firstAfter(events, frame)),
      calls: calls.slice(0, Math.min(firstAfter(calls, frame - 1) + restored.calls, firstAfter(calls, frame))),
      spoilt: spoilt !== undefined && spoilt <= frame ? spoilt : undefined,
    };
  }

  function hear(news: GameEvent): void {
    const { frame } = news;
    if (news.type === "restore") {
      if (news.from !== restored?.frame) recorded = inUse();
      restored = { frame, calls: news.calls };
    }
    if (news.type !== "input" && news.type !== "set" && news.type !== "send") return;
    recorded = inUse();
    restored = undefined;
    if (news.type === "input") recorded.events.push({ frame, ...news.event });
    else if (news.isInFrame) recorded.spoilt ??= frame;
    else if (news.type === "set") recorded.calls.push({ frame, name: news.name, value: news.value });
    else recorded.calls.push({ frame, message: cloneJson(news.message) });
  }

  const unwatch = game.watch(hear);
  return {
    replay() {
      const { events, calls, spoilt } = inUse();
      const { seed, frame, kept } = ended ?? now();
      if (spoilt !== undefined)
        throw new RangeError(
          `A listener called set or send in the midst of frame ${spoilt}, which no replay can repeat.`,
        );
      return {
        format: FORMATS.replay,
        definition: fingerprintOf(game.definition),
        seed,
        ...(kept && { kept }),
        frames: frame,
        events: [...events],
        ...(calls.length > 0 && { calls: [...calls] }),
      };
    },
    stop() {
      unwatch();
      ended ??= now();
    },
  };
}
