import { type Diagnostic, formatDiagnostic } from "@tagcade/model";

/** A file could not be loaded. Its `message` lists the errors, one to a line. */
export class LoadError extends Error {
  override readonly name = "LoadError";

  constructor(
    /** At least one error, and any warnings, sorted by place. */
    readonly diagnostics: readonly Diagnostic[],
    /** The text of each file that could be decoded, by a diagnostic's `file`. Its lines end in `\n`. */
    readonly sources: ReadonlyMap<string, string> = new Map(),
    /** Every path that was read or looked for: a change to one of them may mend the load. */
    readonly files: readonly string[] = [],
  ) {
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    super(errors.map((error) => formatDiagnostic(error)).join("\n"));
  }
}
