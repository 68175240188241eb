import type { Command, CommandValues, Expression, Source } from "@tagcade/model";
import type { Simulation } from "../simulation.js";
import type { Held, Run, Value } from "./program.js";

/** Where a list of commands stands. */
export interface Site {
  readonly sim: Simulation;
  readonly place: "edge" | "touch" | "action" | "timer" | "state";
  /** An object of the role that the commands belong to, or -1 in a state. */
  readonly sample: number;
  /** In an action, where held commands put what they do. */
  readonly held?: Held;
  /** Set while compiling what a key that is already down takes up. */
  readonly takingUp?: boolean;
  /** Set in a touch rule that has a `side`. */
  readonly oneSided?: boolean;
}

/** What a verb is given to compile one command. */
export interface VerbContext extends Site {
  readonly source: Source;
  /** A live value. It is NaN, and has been reported, where the result is not finite. */
  compile(expression: Expression): Value;
  /** Compiles the commands inside this one. */
  compileCommands(commands: readonly Command[]): Run;
}

/** The handlers of some built-in commands. Each runs once, to look names up, and gives what the command does. */
export type Verbs<Type extends keyof CommandValues> = {
  readonly [T in Type]: (value: CommandValues[T], context: VerbContext) => Run;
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
