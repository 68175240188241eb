import { fingerprintOf } from "../storage/fingerprint.js";
import { FORMAT } from "../storage/format.js";
import { firstAfter, type Replay, type ReplayEvent, type ReplaySet } from "../storage/replay.js";
import type { Game, GameEvent } from "./game.js";

/** What has been recorded. `spoilt` is a frame in the midst of which a listener set a value. */
interface Take {
  readonly events: ReplayEvent[];
  readonly sets: ReplaySet[];
  spoilt: number | undefined;
}

/** The input of a game, as it is played. */
export interface Recording {
  /** The input so far. After a `restore`, that is the input up to the restored frame. */
  replay(): Replay;
  /** Stops listening. The replay then ends at this frame. */
  stop(): void;
}

/**
 * Records a game's input, from frame 0. Calls of `game.set` between frames are recorded too.
 *
 * @example
 * const recording = record(game);
 * // ... play ...
 * const again = createGame(definition, { replay: recording.replay() });
 */
export function record(game: Game): Recording {
  if (game.frame > 0)
    throw new RangeError(`A recording must start at frame 0, and this game is at frame ${game.frame}.`);
  let take: Take = { events: [], sets: [], spoilt: undefined };
  let end: number | undefined;
  /** After a restore, its frame and the sets made just after that. The rest is kept, since the game may go forward again. */
  let restored: { frame: number; sets: ReplaySet[] } | undefined;

  function inUse(): Take {
    if (!restored) return take;
    const { events, sets, spoilt } = take;
    return {
      events: events.slice(0, firstAfter(events, restored.frame)),
      sets: sets.slice(0, firstAfter(sets, restored.frame - 1)).concat(restored.sets),
      spoilt: spoilt !== undefined && spoilt <= restored.frame ? spoilt : undefined,
    };
  }

  function hear(news: GameEvent): void {
    const { frame } = news;
    if (news.type === "restore") {
      if (news.from !== restored?.frame) take = inUse();
      // The snapshot may be from before or after these, and only its values tell.
      const sets = take.sets.slice(firstAfter(take.sets, frame - 1), firstAfter(take.sets, frame));
      restored = { frame, sets: sets.filter(({ name, value }) => game.reader(name)?.() === value) };
    }
    if (news.type !== "input" && news.type !== "set") return;
    take = inUse();
    restored = undefined;
    if (news.type === "input") take.events.push({ frame, ...news.event });
    else if (news.isInFrame) take.spoilt ??= frame;
    else take.sets.push({ frame, name: news.name, value: news.value });
  }

  const unwatch = game.watch(hear);
  return {
    replay() {
      const { events, sets, spoilt } = inUse();
      if (spoilt !== undefined)
        throw new RangeError(`A listener called set in the midst of frame ${spoilt}, which no replay can repeat.`);
      return {
        format: FORMAT,
        definition: fingerprintOf(game.definition),
        seed: game.seed,
        frames: end ?? game.frame,
        events: [...events],
        ...(sets.length > 0 && { sets: [...sets] }),
      };
    },
    stop() {
      unwatch();
      end ??= game.frame;
    },
  };
}
