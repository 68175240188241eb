import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import { UsageError } from "../errors/failure.js";
import type { Arguments } from "./command.js";

export const LARGEST_SEED = 2 ** 32 - 1;

/** The value of a flag that takes a whole number, if it is given. */
export function wholeNumber(
  { flags }: Arguments,
  name: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number | undefined {
  const typed = flags.get(name);
  if (typed === undefined) return undefined;
  const value = Number(typed);
  if (/^\d+$/.test(typed) && value >= least && value <= most) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? `from ${least}` : `from ${least} to ${most}`;
  throw new UsageError(`--${name} takes a whole number ${range}, not "${typed}"`);
}

/** Refuses the flags that a replay would overrule. */
export function refuseWithReplay({ flags }: Arguments, names: readonly string[]): void {
  const clash = flags.has("replay") && names.find((name) => flags.has(name));
  if (clash) throw new UsageError(`--${clash} cannot go with --replay, which brings its own ${clash}`);
}

/** Refuses a game's flags for a world, and a world's for a game. */
export function refuseOtherKind({ flags, operand }: Arguments, definition: GameDefinition | WorldDefinition): void {
  if ("parts" in definition) {
    const name = ["keys", "replay", "record", "kept"].find((flag) => flags.has(flag));
    const hint = 'A world takes no keys. "tagcade run" can send it messages, with --send.';
    if (name) throw new UsageError(`--${name} is for games, and ${operand} is a world`, hint);
  } else if (flags.has("send")) {
    throw new UsageError(`--send is for worlds, and ${operand} is a game`, "A game takes keys, with --keys.");
  } else if (flags.get("renderer") === "three") {
    throw new UsageError(`--renderer three draws worlds, and ${operand} is a game`, "Use --renderer canvas.");
  }
}
