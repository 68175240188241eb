import type { Expression } from "../expression/expression.js";
import type { Source } from "../text/diagnostic.js";
import type { Command } from "./command.js";
import type { Sequence, When } from "./logic.js";

/** A side of a box, or an edge of the area. */
export type Side = "top" | "bottom" | "left" | "right";

/** What an object does. The members of a group share one, and `self` in it is whichever of them is acting. */
export interface Role {
  readonly rules: readonly Rule[];
  readonly actions: readonly Action[];
  readonly timers: readonly Timer[];
  /** Absent if there are none. */
  readonly inputs?: readonly OwnInput[];
  readonly whens?: readonly When[];
  readonly sequences?: readonly Sequence[];
}

/** An `<input>` in an object: an action that its keys trigger, while the object is active. */
export interface OwnInput {
  readonly keys: readonly string[];
  /** It does nothing while this is false. */
  readonly if?: Expression;
  readonly commands: readonly Command[];
  readonly source: Source;
}

/** A `<collision>`: an edge rule if it has `edges`, and otherwise a touch rule. */
export interface Rule {
  readonly edges?: readonly Side[];
  /** The sides of its own box to which a touch rule is limited. */
  readonly sides?: readonly Side[];
  /** The class that the other object must have. */
  readonly class?: string;
  /** A name that must select the other object. */
  readonly object?: string;
  /** The rule is skipped while the object overlaps a third one of this class. */
  readonly unless?: string;
  /** The look that the object must have. */
  readonly sprite?: string;
  readonly slower?: Expression;
  readonly faster?: Expression;
  /** It does nothing while this is false. */
  readonly if?: Expression;
  readonly commands: readonly Command[];
  readonly source: Source;
}

/** Commands that a state can trigger by name. */
export interface Action {
  readonly name: string;
  readonly commands: readonly Command[];
}

/** Commands that run after a time: again and again (`<every>`), or once (`<after>`). */
export interface Timer {
  readonly repeats: boolean;
  readonly seconds: Expression;
  /** It does nothing while this is false. */
  readonly if?: Expression;
  readonly commands: readonly Command[];
  readonly source: Source;
}
