import { existsSync, statSync } from "node:fs";
import { LoadError, type LoadedGame } from "@tagcade/loader";
import { loadGameFile } from "@tagcade/loader/node";
import { Failure, UsageError } from "../failure.js";
import { report } from "../output/diagnostics.js";
import type { Arguments } from "../usage/command.js";
import { didYouMean } from "../usage/did-you-mean.js";
import { installed, shippedGames } from "./installed.js";

/** The path that an operand means: a file if there is one, else a shipped game, else as it was typed. */
export function locate(operand: string): string {
  if (existsSync(operand) && !statSync(operand).isDirectory()) return operand;
  const shipped = shippedGames().find(({ name }) => name === operand);
  return shipped ? installed(`games/${shipped.file}`) : operand;
}

/** Loads a file with the command's flags. A bad file is a result here, not an exception. */
export async function tryLoad(path: string, { flags }: Arguments): Promise<LoadedGame | LoadError> {
  const root = flags.get("root");
  if (root !== undefined && !(existsSync(root) && statSync(root).isDirectory())) {
    throw new UsageError(`--root takes a folder, and "${root}" is not one`);
  }
  try {
    return await loadGameFile(path, { root });
  } catch (error) {
    if (error instanceof LoadError) return error;
    throw error;
  }
}

/** Loads the command's game and reports its diagnostics. Gives nothing if any is an error. */
export async function openGame(given: Arguments): Promise<LoadedGame | undefined> {
  const path = locate(given.operand);
  if (!/[./\\]/.test(path) && !existsSync(path)) throw noSuchGame(path);
  const loaded = await tryLoad(path, given);
  const failed = loaded instanceof LoadError;
  report(failed ? loaded.diagnostics : loaded.warnings, loaded.sources);
  return failed ? undefined : loaded;
}

function noSuchGame(name: string): Failure {
  const names = shippedGames().map((game) => game.name);
  const offer = existsSync(`${name}.xml`) ? `; did you mean "${name}.xml"?` : didYouMean(name, names);
  return new Failure(`there is no file or shipped game "${name}"${offer}`, `The shipped games: ${names.join(", ")}.`);
}
