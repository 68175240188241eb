import type { FUNCTIONS } from "./functions.js";

/** A number, or a small tree that gives one. */
export type Expression = number | Operation | Random | Reference;

/** The operators and functions of the format. `negate` is unary minus. */
export type Operator = "+" | "-" | "*" | "/" | "%" | "^" | "negate" | keyof typeof FUNCTIONS;

/** An operator on its arguments. One that takes two folds any further ones in from the left. */
export interface Operation {
  readonly op: Operator;
  readonly args: readonly Expression[];
}

/** A uniform random number between two ends, in either order. */
export interface Random {
  readonly op: "random";
  readonly args: readonly [Expression, Expression];
}

/** A name, already split into its parts and checked. Window and area names never get here: they are numbers. */
export type Reference = GlobalReference | ObjectReference | DrawReference | PointerReference;

/** A global variable. */
export interface GlobalReference {
  readonly op: "global";
  readonly name: string;
}

/** An object's variable or, where it has none of that name, one of its `PROPERTIES`. */
export interface ObjectReference {
  readonly op: "object";
  /** A name that selects objects, `self`, or in a touch rule `other`. A read takes the first that it selects, and a write takes all. */
  readonly owner: string;
  readonly name: string;
}

/** One of the definition's `draws`. */
export interface DrawReference {
  readonly op: "draw";
  readonly index: number;
}

/** One half of the pointer's place. Its starting value is 0. */
export interface PointerReference {
  readonly op: "pointer";
  readonly axis: "x" | "y";
}

/** An expression as the tree holds it: its names are not yet looked up. */
export type WrittenExpression =
  | number
  | { readonly op: "name"; readonly name: string }
  | { readonly op: Operator | "random"; readonly args: readonly WrittenExpression[] };
