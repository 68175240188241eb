import { createGame, FormatError, type Replay, record } from "@tagcade/core";
import { Refusal } from "../errors/refusal.js";
import type { Build } from "../loading/build.js";
import type { RunInput } from "./timeline.js";

const LATEST_FORMAT: Replay["format"] = 2;

/** Makes a run a replay of this build, which `tagcade run --replay` plays too. A bad run is a `FormatError`. */
export function replayOf({ definition, plugins }: Build, { seed, kept, frames, events }: RunInput): Replay {
  if (definition.kind !== "game") throw new Refusal("A world takes no keys, so it has no replays.");
  const replay = {
    ...record(createGame(definition, { plugins })).replay(),
    seed,
    ...(kept && { kept }),
    frames,
    events,
  };
  createGame(definition, { plugins, replay });
  return replay;
}

/** Each format hashes a definition in its own way, so only the core can tell. */
function fits(replay: Replay, { definition, plugins }: Build): boolean {
  try {
    if (definition.kind === "game") createGame(definition, { plugins, replay });
    return true;
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}

/** Reads a replay's file. `isOfBuild` is false if it was recorded on another game, or on this one before an edit. */
export function readReplay(name: string, text: string, build: Build): { run: RunInput; isOfBuild: boolean } {
  try {
    const read: Replay = Object(JSON.parse(text));
    if (read.format > LATEST_FORMAT) throw new Refusal(`"${name}" is a replay from a later version of Tagcade.`);
    if (![1, LATEST_FORMAT].includes(read.format) || !("events" in read)) throw new SyntaxError();
    // A log holds only input, so it would play another run than the one that was recorded.
    if (read.calls?.length)
      throw new Refusal(
        `"${name}" holds calls that a program made, which the playground cannot repeat. Play it with tagcade play --replay.`,
      );
    return { run: replayOf(build, read), isOfBuild: fits(read, build) };
  } catch (error) {
    if (error instanceof SyntaxError) throw new Refusal(`"${name}" is not a replay, or is damaged.`);
    throw error instanceof FormatError ? new Refusal(`${name}: ${error.message}`) : error;
  }
}
