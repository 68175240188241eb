import type { Expression, Selection, Target } from "../expression/expression.js";
import type { Source } from "../text/diagnostic.js";
import type { Vector } from "../values/vectors.js";
import type { COMMANDS } from "../words/commands.js";
import type { Flat } from "../words/declare.js";
import type { ClipEnd } from "./clip.js";

/** What each declaration says of its command's `value`. */
export type DeclaredValues = {
  readonly [Type in keyof typeof COMMANDS]: NonNullable<(typeof COMMANDS)[Type]["data"]>;
};

/**
 * The `value` of each built-in command, with its defaults filled in.
 * An `object` is a name that selects objects. Outside a state it may be `self`.
 */
export interface CommandValues extends Omit<DeclaredValues, "tell" | "if" | "set" | "inc" | "dec">, LogicValues {
  set: Assignment;
  inc: Assignment;
  dec: Assignment;
  tell: Tell;
  if: If;
}

/**
 * The `value` of each command of logic. Each list of commands that stands by itself (a rule's, an action's, a routine's…)
 * has a frame of slots, and so has each expression outside one. A slot holds a local's value, or the object that an
 * `<each>`, a `<spawn>` or a query is at.
 */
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

/** A command of Tagcade's own. */
export type BuiltInCommand = {
  [Type in keyof CommandValues]: {
    readonly type: Type;
    readonly value: CommandValues[Type];
    readonly source: Source;
    /** What a name in its value stands for, where that is no object or group: as `it`, `tiles[i]` or a class. */
    readonly selections?: Readonly<Record<string, Selection>>;
  };
}[keyof CommandValues];

/** A plug-in's command. The second form lets its `type` be any text, and still keeps out of the way of narrowing. */
export type PluginCommand =
  | { readonly type: `${string}-${string}`; readonly value: unknown; readonly source: Source }
  | { readonly type: string; readonly value: never; readonly source: Source };

/** One step of a rule, action, input, condition or timer. Its expressions read live values. A test of `type` narrows `value`. */
export type Command = BuiltInCommand | PluginCommand;

/** The `value` of a `<tell>`. `to` is the rest of the path, from the root of each selected object's rig. Angles are about z. */
export type Tell = { readonly object: string; readonly to: string } & (
  | { readonly message: "turn"; readonly by: Expression }
  | { readonly message: "pose"; readonly angles: Expression; readonly frames: Expression }
  | { readonly message: "reach"; readonly target: Vector; readonly frames: Expression }
  | { readonly message: "perform"; readonly action: string }
  /** These two are to a puppet, and `to` is empty for the root. */
  | {
      readonly message: "play";
      readonly clip: string;
      readonly frames: Expression;
      readonly speed: Expression;
      readonly end?: ClipEnd;
    }
  | { readonly message: "stop"; readonly clip: string; readonly frames: Expression }
);

/** The `value` of a `<set>`, `<inc>` or `<dec>`. A tag that assigns several values gives a command for each. */
export interface Assignment extends Flat<DeclaredValues["set"]> {
  /** Set on all but the first of one tag. Every amount of such a run is worked out before any is assigned. */
  readonly isJoined?: true;
}

/** The `value` of an `<if>`. It has `atleast`, `atmost` or both, and `otherwise` is its `<else>`. A `test` is a value of 0 or 1 that is at least 1. */
export interface If extends Flat<Omit<DeclaredValues["if"], "test">> {
  readonly commands: readonly Command[];
  readonly otherwise: readonly Command[];
}

/** The `value` of a `<steer>`. It has exactly one of `direction`, `toward` and `away`, and the last two select objects. */
export interface Steer extends Flat<DeclaredValues["steer"]> {}

/** The commands inside a command, in order. Every command that holds some keeps them as `commands` and `otherwise`. */
export function commandsInside({ value }: Command): readonly Command[] {
  const { commands, otherwise }: Partial<Record<string, unknown>> = Object(value);
  if (commands === undefined) return [];
  // A plug-in's value may have fields of those names that are something else.
  return [commands, otherwise].flat().filter((each): each is Command => typeof Object(each).source === "object");
}
