import { damaged, FormatError } from "../errors/errors.js";
import { checkFormat } from "../storage/format.js";
import { type Fields, Misfit } from "./shape.js";

/** Throws a `FormatError` unless this is a whole and sound definition. Names are checked as they are looked up. */
export function checkDefinition(definition: unknown, kind: "game" | "world", check: (fields: Fields) => void): void {
  checkFormat("definition", definition);
  if (definition.kind !== kind) throw new FormatError(`The definition is not that of a ${kind}.`);
  try {
    check(definition);
  } catch (error) {
    throw error instanceof Misfit ? damaged("definition", `${error.path.slice(1) || "it"} ${error.message}`) : error;
  }
}
