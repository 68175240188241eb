import type { Builder } from "./builder.js";
import type { Vector3 } from "./definition/rig.js";
import type { Expression } from "./expression/expression.js";

/** Adds kinds of thing. Pass it to the loader, which takes its builders, and to the core, which takes the rest. */
export interface Plugin {
  readonly name: string;
  readonly builders?: readonly Builder[];
  readonly behaviours?: readonly Behaviour[];
  readonly verbs?: readonly Verb[];
}

/** Degrees about x, y and z, or one number for z alone. */
export type Angles = number | readonly number[];

/** What a joint, an actor or a plug-in's node can be told. A `target` is two or three world coordinates. */
export type Message =
  | { readonly type: "turn"; readonly by: Angles }
  | { readonly type: "pose"; readonly angles: Angles; readonly frames?: number }
  | { readonly type: "reach"; readonly target: readonly number[]; readonly frames?: number }
  | { readonly type: "perform"; readonly action: string }
  | { readonly type: string; readonly [data: string]: unknown };

/** Makes the nodes that a builder of the same `type` builds act in a world. */
export interface Behaviour<Value = unknown> {
  readonly type: string;
  /** Runs once for each node, with the node's value, to look names up. */
  start(value: Value, world: WorldAccess): Conduct;
}

/** How one node acts. */
export interface Conduct<State = unknown> {
  /** All that changes, as an object that survives JSON. The core saves, restores and hashes it. */
  readonly state?: State;
  /** The types of message that `receive` is given. */
  readonly takes?: readonly string[];
  receive?(state: State, message: Message): void;
  /** Runs once a frame, in file order, before moves advance. */
  step?(state: State): void;
}

/** What a behaviour can reach. */
export interface WorldAccess {
  /** The frame that is being played. */
  readonly frame: number;
  /** Every match of a path from the node's own world, in file order. Numbers may be left out. No match is an error. */
  select(path: string): PartHandle[];
  /** A seeded draw from 0 up to 1. */
  random(): number;
}

/** A joint, or anything else with a path. */
export interface PartHandle {
  readonly path: string;
  /** Where it is now, in world coordinates. */
  readonly position: Vector3;
  readonly tip: Vector3;
  readonly orientation: Vector3;
  send(message: Message): void;
}

/** Makes the nodes that a builder of the same `type` builds commands of a game. */
export interface Verb<Value = unknown> {
  readonly type: string;
  /** Runs once for each command, with its value. What it returns runs it for `self`, the acting object's index. */
  start(value: Value, game: GameAccess): (self: number) => void;
}

/** What a verb can reach. */
export interface GameAccess {
  /** A live value. It is NaN, and has been reported, where the result is not finite. */
  compile(expression: Expression): (self: number) => number;
  /** Moves an object at once, unswept. It does nothing if a half is not finite. */
  place(object: number, x: number, y: number): void;
}
