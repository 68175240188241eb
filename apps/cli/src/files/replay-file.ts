import { readFileSync, statSync } from "node:fs";
import { createGame, PlayError, type Replay } from "@tagcade/core";
import type { GameDefinition, Plugin } from "@tagcade/model";
import { Failure, reasonOf } from "../errors/failure.js";
import { writeWhole } from "./write-whole.js";

export const LARGEST_REPLAY = 32 * 2 ** 20;

/** Reads a replay, and makes sure that it is one of this game. */
export function readReplay(path: string, definition: GameDefinition, plugins: readonly Plugin[]): Replay {
  try {
    if (statSync(path).size > LARGEST_REPLAY) throw new Error("it is over the limit of 32 MB");
    const replay: Replay = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    checkReplay(replay, definition, plugins);
    return replay;
  } catch (error) {
    if (error instanceof PlayError) throw error;
    const reason = error instanceof SyntaxError ? "it is not a replay, or is cut off" : reasonOf(error);
    throw new Failure(`cannot replay ${path}: ${reason.replace(/^The /, "the ")}`);
  }
}

/** Throws if this is not a replay of the game. */
export function checkReplay(
  replay: Replay | null | undefined,
  definition: GameDefinition,
  plugins: readonly Plugin[],
): void {
  if (!replay) throw new Error("it is not a replay");
  createGame(definition, { replay, plugins });
}

export function writeReplay(path: string, replay: Replay): Promise<void> {
  return writeWhole(path, `${JSON.stringify(replay)}\n`);
}
