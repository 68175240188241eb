import { FormatError } from "../errors.js";
import { type Fields, Misfit } from "./checks/shape.js";
import { fingerprintOf } from "./fingerprint.js";

/** The format of the definitions, snapshots and replays that this version writes. */
export const FORMAT = 1;

type Stored = "definition" | "snapshot" | "replay";

export const damaged = (what: Stored, why: string): FormatError => new FormatError(`The ${what} is damaged: ${why}.`);

/** Refuses what is no stored thing at all, or one from a later version. */
export function checkFormat(what: Stored, value: unknown): asserts value is Record<string, unknown> {
  const format = typeof value === "object" && value !== null && "format" in value ? value.format : undefined;
  if (typeof format === "number" && format > FORMAT) {
    throw new FormatError(
      `The ${what} is in format ${format}, and this version reads up to format ${FORMAT}. Update Tagcade to open it.`,
    );
  }
  if (format !== FORMAT) throw damaged(what, `it does not say "format": ${FORMAT}`);
}

/** Refuses what was made from another definition. */
export function checkOrigin(what: Stored, fingerprint: unknown, definition: object): void {
  if (typeof fingerprint !== "string") throw damaged(what, "it does not say which definition it is of");
  if (fingerprint !== fingerprintOf(definition)) {
    throw new FormatError(
      `The ${what} is of another definition: of another file, or of this one before it was changed.`,
    );
  }
}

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
