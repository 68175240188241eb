import type { Expression, Source } from "@tagcade/model";
import type { Parts } from "../../frame/feature.js";
import type { Code, Piece } from "./code.js";
import type { Locals } from "./locals.js";

/** Where code is being written: for which command, in which function and in which frame of slots. */
export interface Spot {
  readonly parts: Parts;
  readonly code: Code;
  readonly locals: Locals;
  readonly sample: number;
  readonly source: Source;
  /** Writes what works out an expression, as `Scope.read` does, and gives the result's name. */
  read(expression: Expression): Piece;
}
