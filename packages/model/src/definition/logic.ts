import type { Expression } from "../expression/expression.js";
import type { Source } from "../text/diagnostic.js";
import type { Vector } from "../values/vectors.js";
import type { Command } from "./command.js";
import type { Size } from "./sprite.js";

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
