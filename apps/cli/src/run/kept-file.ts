import type { Diagnostic, GameDefinition } from "@tagcade/model";
import { type Keeper, keptOf, openKeeper } from "@tagcade/player/play";
import { UsageError } from "../errors/failure.js";
import { fileStore } from "../files/kept-files.js";

/** The file of `--kept`. A game that keeps nothing leaves it alone. */
export function openKeptFile(
  path: string,
  definition: GameDefinition,
  onFault: (warning: Diagnostic) => void,
): Keeper | undefined {
  if (path === "") throw new UsageError("--kept needs the name of a file");
  return keptOf(definition).length > 0 ? openKeeper(definition, fileStore(path), onFault) : undefined;
}
