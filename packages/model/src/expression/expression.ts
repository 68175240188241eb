import type { FUNCTIONS, LOGIC_FUNCTIONS } from "./functions.js";
import type { QUERIES } from "./queries.js";

/** A number, or a small tree that gives one. */
export type Expression = number | Operation | LogicOperation | Random | Reference;

/** The operators and functions of the format. `negate` is unary minus. */
export type Operator = "+" | "-" | "*" | "/" | "%" | "^" | "negate" | keyof typeof FUNCTIONS;

/** An operator on its arguments. One that takes two folds any further ones in from the left. */
export interface Operation {
  readonly op: Operator;
  readonly args: readonly Expression[];
}

/** The operators and functions that only a `<tagcade>` has. */
export type LogicOperator = "==" | "!=" | "<" | "<=" | ">" | ">=" | "not" | "and" | "or" | keyof typeof LOGIC_FUNCTIONS;

/** One of those, on exactly the arguments that it takes. */
export interface LogicOperation {
  readonly op: LogicOperator;
  readonly args: readonly Expression[];
}

/** A uniform random number between two ends, in either order. */
export interface Random {
  readonly op: "random";
  readonly args: readonly [Expression, Expression];
}

/** A name, already split into its parts and checked. Window and area names never get here: they are numbers. */
export type Reference = GlobalReference | ObjectReference | DrawReference | PointerReference | LogicReference;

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

/** Some objects, in the order of the file. */
export type Selection =
  /** An object or a group, `self`, or in a touch rule `other`. */
  | { readonly by: "name"; readonly name: string }
  | { readonly by: "class"; readonly name: string }
  /** The one in a slot of the frame. */
  | { readonly by: "slot"; readonly name: string; readonly slot: number }
  /** One of a selection, counted from 0, in play or not. */
  | { readonly by: "index"; readonly of: Selection; readonly index: Expression };

/** A local, in a slot of the frame. */
export interface LocalReference {
  readonly op: "local";
  readonly name: string;
  readonly slot: number;
}

/** An item of one of the definition's `lists`. */
export interface ItemReference {
  readonly op: "item";
  readonly name: string;
  readonly index: Expression;
}

/** A variable or property of one object that is known only as the game plays, and may turn out to lack it. */
export interface PartReference {
  readonly op: "part";
  readonly of: Selection;
  readonly name: string;
}

/** What a command can change. */
export type Target = GlobalReference | ObjectReference | LocalReference | ItemReference | PartReference;

/** What only a `<tagcade>` can read. Of starting values, only a number that a text shows holds one. */
export type LogicReference =
  | LocalReference
  | ItemReference
  | PartReference
  /** `slot` holds each object in turn, for `value`. */
  | {
      readonly op: "count" | "sum" | "least" | "most";
      readonly of: Selection;
      readonly slot: number;
      readonly value?: Expression;
    }
  | { readonly op: "at"; readonly of: Selection; readonly x: Expression; readonly y: Expression }
  /** `from` stands for its first object, and so does `of` for a distance or a bearing. */
  | { readonly op: "overlaps" | "distance" | "bearing"; readonly from: Selection; readonly of: Selection }
  | { readonly op: "down"; readonly key: string }
  | { readonly op: "time" }
  /** The corner of the top state's view, without its `offset`. */
  | { readonly op: "camera"; readonly axis: "x" | "y" }
  /** The number of the present map of one of the definition's `levels`, from 1. An object's starting values may hold it. */
  | { readonly op: "map"; readonly level: string }
  /** A side of the area, where that changes with the maps. */
  | { readonly op: "area"; readonly side: "width" | "height" };

/** An expression as the tree holds it: its names are not yet looked up. */
export type WrittenExpression =
  | number
  | { readonly op: "name"; readonly name: string }
  | {
      readonly op: Operator | LogicOperator | keyof typeof QUERIES | "random";
      readonly args: readonly WrittenExpression[];
    }
  /** `name[index]`, or `name[index].part`. */
  | {
      readonly op: "index";
      readonly name: string;
      readonly args: readonly [WrittenExpression];
      readonly part?: string;
    };
