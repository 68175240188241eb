import type { Command, CommandValues, Expression } from "@tagcade/model";
import type { Value } from "../definition/compile-expression.js";
import type { Scope, Select } from "../values/values.js";

/** Does something for `self`, the acting object, which is -1 in a state. */
export type Run = (self: number) => void;

/** What an action does for as long as it is held. Its verbs add to these lists as they are compiled. */
export interface Held {
  /** Signed speeds along x, and along y. */
  readonly moves: readonly [Value[], Value[]];
  /** The side that each of its moves faces, in order. */
  readonly ways: number[];
  /** Run in each frame, before `pushes`. */
  readonly turns: Run[];
  /** Run in each frame, to add to the forces' `push`. */
  readonly pushes: Run[];
}

/** Where a list of commands stands. */
export interface Site {
  readonly place: "edge" | "touch" | "action" | "timer" | "state" | "routine";
  /** An object of the role that the commands belong to, or -1 in a state or a routine. */
  readonly sample: number;
  /** In an action, where held commands put what they do. */
  readonly held?: Held;
  /** Set while compiling what a key that is already down takes up. */
  readonly isTakingUp?: boolean;
  /** Set in a touch rule that has a `side`. */
  readonly isOneSided?: boolean;
  /** In a sequence, what goes around each command. */
  readonly wrap?: (run: Run) => Run;
}

export const IN_STATE: Site = { place: "state", sample: -1 };

/** What a verb is given to compile one command. */
export interface VerbContext extends Site, Scope {
  /** A live value. It is NaN, and has been reported, where the result is not finite. */
  compile(expression: Expression): Value;
  /** The objects that a name in the command selects or, with no name, `self`. */
  select(name: string | undefined): Select;
  /** Compiles the commands inside this one. */
  compileCommands(commands: readonly Command[]): Run;
}

export type VerbName = keyof CommandValues;

/** The handlers of some built-in commands. Each runs once, to look names up, and gives what the command does. */
export type Verbs<Name extends VerbName> = {
  readonly [N in Name]: (value: CommandValues[N], context: VerbContext) => Run;
};

/** What a feature adds to commands that are not its own. Each is given what the command does without it. */
export type Refinements = {
  readonly [N in VerbName]?: (value: CommandValues[N], context: VerbContext, plain: Run) => Run;
};

/** A command with an amount, which is skipped when that is not finite. */
export function withAmount(
  context: VerbContext,
  expression: Expression,
  act: (self: number, amount: number) => void,
): Run {
  if (typeof expression === "number") return (self) => act(self, expression);
  const value = context.compile(expression);
  return (self) => {
    const amount = value(self);
    if (!Number.isNaN(amount)) act(self, amount);
  };
}

/** What a held command does on the press itself, if it only acts in the frames that follow. */
export const doNothing: Run = () => {};
