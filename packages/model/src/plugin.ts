import type { Builder } from "./builder.js";
import type { ClipEnd } from "./definition/clip.js";
import type { Command } from "./definition/command.js";
import type { Side } from "./definition/role.js";
import type { Expression } from "./expression/expression.js";
import type { Reader } from "./reader.js";
import type { Quaternion, Vector3 } from "./values/vectors.js";
import type { Word } from "./words/word.js";

/** Adds kinds of thing. Pass it to the loader, which takes its words, builders and readers, and to the core, which takes the rest. */
export interface Plugin {
  readonly name: string;
  /** Declarations of its tags. Each makes a builder, and a command's also has its place and its names checked. */
  readonly words?: readonly Word[];
  /** For a tag that needs code to be read. */
  readonly builders?: readonly Builder[];
  /** For the files of other programs. Of two that claim one ending, the later plug-in's is asked. */
  readonly readers?: readonly Reader[];
  readonly behaviours?: readonly Behaviour[];
  readonly verbs?: readonly Verb[];
}

/** Degrees about x, y and z, or one number for z alone. */
export type Angles = number | readonly number[];

/** What a joint, an actor or a puppet can be told. A `target` is two or three world coordinates. */
export type BuiltInMessage =
  | { readonly type: "turn"; readonly by: Angles }
  | { readonly type: "pose"; readonly angles: Angles; readonly frames?: number }
  | { readonly type: "reach"; readonly target: readonly number[]; readonly frames?: number }
  | { readonly type: "perform"; readonly action: string }
  | {
      readonly type: "play";
      readonly clip: string;
      readonly frames?: number;
      readonly speed?: number;
      readonly end?: ClipEnd;
    }
  | { readonly type: "stop"; readonly clip: string; readonly frames?: number };

/** That, or what a plug-in's node can be told. Give `Own` a union of your own messages, and a test of `type` narrows the rest. */
export type Message<
  Own extends { readonly type: string } = { readonly type: string; readonly [data: string]: unknown },
> = BuiltInMessage | Own;

/** Makes the nodes that a builder of the same `type` builds act in a world. */
export interface Behaviour<Value = unknown> {
  readonly type: string;
  /** Runs once for each node, with the node's value, to look names up. */
  start(value: Value, world: WorldAccess): Conduct;
}

/** How one node acts. */
export interface Conduct<State = unknown, Taken = Message> {
  /** All that changes, as an object that survives JSON. The core saves, restores and hashes it. */
  readonly state?: State;
  /** The types of message that `receive` is given. */
  readonly takes?: readonly string[];
  receive?(state: State, message: Taken): void;
  /** Runs once a frame, in file order, before moves advance. */
  step?(state: State): void;
}

/** What a behaviour can reach. */
export interface WorldAccess {
  /** The frame that is being played. */
  readonly frame: number;
  /** Every match of a path from the node's own world, in file order. Numbers may be left out. No match is an error. */
  select(path: string): PartHandle[];
  /** A seeded number from 0 up to 1. */
  random(): number;
}

/** A joint, or anything else with a path. */
export interface PartHandle {
  readonly path: string;
  /** Where it is now, in world coordinates. */
  readonly position: Vector3;
  readonly tip: Vector3;
  readonly orientation: Vector3;
  /** How it is turned in the world. */
  readonly rotation: Quaternion;
  send(message: Message): void;
}

/** Makes the nodes that a builder of the same `type` builds commands of a game. */
export interface Verb<Value = unknown, State = unknown> {
  readonly type: string;
  /**
   * What all its commands in a game share, as an object that survives JSON. Each game gets a copy, as `game.state`, which
   * the core saves, restores and hashes, and puts back on a reset of the game.
   */
  readonly state?: State;
  /** Runs once for each command, with its value. What it returns runs it for `self`, the acting object's index. */
  start(value: Value, game: GameAccess<State>): (self: number) => void;
}

/** What a verb can reach. Objects are indexes into the definition's `objects`. Look names up in `start`, and only once. */
export interface GameAccess<State = unknown> {
  /** The frame that is being played. */
  readonly frame: number;
  /** In a touch rule, the object that was touched, and elsewhere -1. */
  readonly other: number;
  /** In a rule, the side of `self` that touched. */
  readonly side: Side | undefined;
  /** The verb's own state. A restore replaces it, so read it anew in each run. */
  readonly state: State;
  /** A live value. It is NaN, and has been reported, where the result is not finite. */
  compile(expression: Expression): (self: number) => number;
  /** Gives what runs the commands inside a command whose word `holds` some. */
  compileCommands(commands: readonly Command[]): (self: number) => void;
  /** The objects that a name selects, in order, in play or not. The name may be `self`, and in a touch rule `other`. */
  select(name: string): (self: number) => number[];
  /** A variable of objects, or a property such as `x`, `vy` or `blocked.bottom`. */
  value(name: string): ValueHandle;
  global(name: string): GlobalHandle;
  /** A seeded number from 0 up to 1. */
  random(): number;
  nameOf(object: number): string;
  isInPlay(object: number): boolean;
  /** Brings an object into play where it is, with its collisions enabled, or takes it out as `<die/>` does. */
  setInPlay(object: number, isInPlay: boolean): void;
  /** Moves an object at once, unswept. It does nothing if a half is not finite. */
  place(object: number, x: number, y: number): void;
}

/** One named value of any object that has it. A write of what is not finite is skipped, and reported. */
export interface ValueHandle {
  read(object: number): number;
  write(object: number, value: number): void;
}

/** The same for a global variable. */
export interface GlobalHandle {
  read(): number;
  write(value: number): void;
}
