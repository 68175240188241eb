import { createGame, FormatError, type Replay, record } from "@tagcade/core";
import type { Build } from "../project/load.js";
import { Refusal } from "../refusal.js";
import type { Take } from "./timeline.js";

/** Makes a take a replay of this build, which `tagcade run --replay` plays too. A bad take is a `FormatError`. */
export function replayOf({ definition, plugins }: Build, { seed, frames, events }: Take): Replay {
  if (definition.kind !== "game") throw new Refusal("A world takes no keys, so it has no replays.");
  const replay = { ...record(createGame(definition, { plugins })).replay(), seed, frames, events };
  createGame(definition, { plugins, replay });
  return replay;
}

/** Reads a replay's file. `isOfBuild` is false if it was recorded on another game, or on this one before an edit. */
export async function readReplay(file: File, build: Build): Promise<{ take: Take; isOfBuild: boolean }> {
  try {
    const read: Replay = Object(JSON.parse(await file.text()));
    if (read.format > 1) throw new Refusal(`"${file.name}" is a replay from a later version of Tagcade.`);
    if (read.format !== 1 || !("events" in read)) throw new SyntaxError();
    // A tape holds only input, so it would play another run than the one that was recorded.
    if (read.calls?.length)
      throw new Refusal(
        `"${file.name}" holds calls that a program made, which the playground cannot repeat. Play it with tagcade play --replay.`,
      );
    const take = replayOf(build, read);
    return { take, isOfBuild: take.definition === read.definition };
  } catch (error) {
    if (error instanceof SyntaxError) throw new Refusal(`"${file.name}" is not a replay, or is damaged.`);
    throw error instanceof FormatError ? new Refusal(`${file.name}: ${error.message}`) : error;
  }
}
