// What the words of logic are in a definition.
//
// Each list of commands that stands by itself (a rule's, an action's, a routine's…) has a frame of slots, and so has each
// expression outside one. A slot holds a local's value, or the object that an <each>, a <spawn> or a query is at.

import type { Expression, Selection, Target } from "../expression/expression.js";
import type { Source } from "../text/diagnostic.js";
import type { Vector } from "../values/vectors.js";
import type { Command } from "./command.js";
import type { Size } from "./sprite.js";

/** The `value` of each command of logic. */
export interface LogicValues {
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
    readonly commands: readonly Command[];
  };
  /** `slot` counts the rounds from 0. Commands may change it only as a local: the rounds are counted apart. */
  repeat: {
    readonly times?: Expression;
    readonly while?: Expression;
    readonly slot: number;
    readonly commands: readonly Command[];
  };
  /** `values` are in the order of the routine's `takes`. */
  call: { readonly routine: string; readonly of?: Selection; readonly values: readonly Expression[] };
  /** `slot` holds the object in the commands, and not yet in the values. */
  spawn: {
    readonly of: Selection;
    readonly values: readonly { readonly name: string; readonly value: Expression }[];
    readonly slot: number;
    readonly commands: readonly Command[];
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

/** Commands that a `<call>` runs. What it takes is in its first slots. Its `self` may be any object, or none. */
export interface Routine {
  readonly name: string;
  readonly takes: readonly string[];
  readonly commands: readonly Command[];
  readonly source: Source;
}

/** Commands that run each time that a test turns true. */
export interface When {
  readonly test: Expression;
  readonly commands: readonly Command[];
  readonly source: Source;
}

/** Commands that may wait. */
export interface Sequence {
  readonly commands: readonly Command[];
  readonly source: Source;
}

/** Global numbers that are read by their place. */
export interface List {
  readonly name: string;
  readonly size: number;
  /** The starting values of the first so many. The rest are 0. No other starting value reads one that is not a number. */
  readonly items: readonly Expression[];
  readonly source: Source;
}

/** A group that has several maps. */
export interface Level {
  readonly name: string;
  /** For each map, how far right and down it reaches. */
  readonly maps: readonly Size[];
}

/** Where an object stands in each map of a level. Its `position` and `hidden` are those of the first. */
export interface Layout {
  readonly level: string;
  /** Null where a map does not need it, so that it is out of play, at its `position`. */
  readonly places: readonly (Vector | null)[];
  /** Whether it starts out of play even where it has a place. */
  readonly hidden: boolean;
}
