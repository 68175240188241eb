import type { Diagnostic } from "@tagcade/model";

/** Thrown when a frame passes a limit, or a plug-in fails or is missing. A game then throws it at each `step`, until a `restore`. */
export class PlayError extends Error {
  override readonly name = "PlayError";
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic, options?: ErrorOptions) {
    super(diagnostic.message, options);
    this.diagnostic = diagnostic;
  }
}

/** Thrown for a definition, snapshot or replay that is damaged, of a later format, or of another game. */
export class FormatError extends Error {
  override readonly name = "FormatError";
}

/** The error for something stored that is not as it was written. */
export const damaged = (what: "definition" | "snapshot" | "replay", why: string): FormatError =>
  new FormatError(`The ${what} is damaged: ${why}.`);
