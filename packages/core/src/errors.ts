import type { Diagnostic } from "@tagcade/model";

/** Thrown by `step` when a game cannot go on. It throws again until an earlier snapshot is restored. */
export class PlayError extends Error {
  override readonly name = "PlayError";
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

/** Thrown for a definition, snapshot or replay that is damaged, of a later format, or of another game. */
export class FormatError extends Error {
  override readonly name = "FormatError";
}
