import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** An entry of `games.json`. */
export interface ShippedGame {
  readonly name: string;
  readonly file: string;
  readonly description: string;
  /** The modules that it needs, since a file can never name code to load. */
  readonly plugins?: readonly string[];
}

/** The path of a file that the build put beside the program. */
export function installed(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

export function shippedGames(): readonly ShippedGame[] {
  return JSON.parse(readFileSync(installed("games/games.json"), "utf8"));
}
