// Each list of commands that stands by itself (a rule's, an action's, a routine's…) has a frame of slots, and so has each
// expression outside one. A slot holds a local's value, or the object that an <each>, a <spawn> or a query is at.

import type { Expression, Selection, Target } from "../expression/expression.js";

/** The `value` of each command of logic. `Inner` is any command. */
export interface LogicValuesOf<Inner> {
  /** Every value is worked out first. While `if` is false or anything is not finite, the locals are 0. */
  let: {
    readonly values: readonly { readonly name: string; readonly slot: number; readonly value: Expression }[];
    readonly if?: Expression;
  };
  each: {
    readonly of: Selection;
    /** Holds the object, in `where`, `by` and the commands. */
    readonly slot: number;
    readonly where?: Expression;
    readonly by?: Expression;
    readonly limit?: Expression;
    readonly commands: readonly Inner[];
  };
  /** `slot` counts the rounds from 0. Commands may change it only as a local: the rounds are counted apart. */
  repeat: {
    readonly times?: Expression;
    readonly while?: Expression;
    readonly slot: number;
    readonly commands: readonly Inner[];
  };
  /** `values` are in the order of the routine's `takes`. */
  call: { readonly routine: string; readonly of?: Selection; readonly values: readonly Expression[] };
  /** `slot` holds the object in the commands, and not yet in the values. */
  spawn: {
    readonly of: Selection;
    readonly values: readonly { readonly name: string; readonly value: Expression }[];
    readonly slot: number;
    readonly commands: readonly Inner[];
  };
  tween: {
    readonly seconds: Expression;
    readonly ease: "linear" | "in" | "out" | "smooth";
    readonly values: readonly { readonly variable: Target; readonly value: Expression }[];
  };
  /** It has exactly one of the two. */
  wait: { readonly seconds?: Expression; readonly until?: Expression };
  go: { readonly state: string };
  restart: { readonly state?: string };
  /** A group that is not among the `levels` has one map. */
  load: { readonly object: string; readonly amount: Expression };
}
