import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that the environment's `variable` names, or else the first of `names` on `PATH`. */
export function findProgram(variable: string, names: readonly string[]): string | undefined {
  const { [variable]: named, PATH = "" } = process.env;
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (named ? [named] : onPath).find((path) => existsSync(path));
}
