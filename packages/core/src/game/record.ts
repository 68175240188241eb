import { fingerprintOf } from "../storage/fingerprint.js";
import { FORMAT } from "../storage/format.js";
import { firstAfter, type Replay, type ReplayEvent, type ReplaySet } from "../storage/replay.js";
import type { Game, GameEvent } from "./game.js";
import { RunningGame } from "./running-game.js";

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
 * Records a game's input, from frame 0. Calls of `game.set` between frames are recorded too, even those made before this.
 *
 * @example
 * const recording = record(game);
 * // ... play ...
 * const again = createGame(definition, { replay: recording.replay() });
 */
export function record(game: Game): Recording {
  if (game.frame > 0)
    throw new RangeError(`A recording must start at frame 0, and this game is at frame ${game.frame}.`);
  let take: Take = { events: [], sets: RunningGame.firstSetsOf(game), spoilt: undefined };
  let end: number | undefined;
  /** After a restore, its frame and how many sets had followed that. The rest is kept, since the game may go forward again. */
  let restored: { frame: number; sets: number } | undefined;

  function inUse(): Take {
    if (!restored) return take;
    const { events, sets, spoilt } = take;
    return {
      events: events.slice(0, firstAfter(events, restored.frame)),
      sets: sets.slice(
        0,
        Math.min(firstAfter(sets, restored.frame - 1) + restored.sets, firstAfter(sets, restored.frame)),
      ),
      spoilt: spoilt !== undefined && spoilt <= restored.frame ? spoilt : undefined,
    };
  }

  function hear(news: GameEvent): void {
    const { frame } = news;
    if (news.type === "restore") {
      if (news.from !== restored?.frame) take = inUse();
      restored = { frame, sets: news.sets };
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
