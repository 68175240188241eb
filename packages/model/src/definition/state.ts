import type { Expression } from "../expression/expression.js";
import type { Source } from "../text/diagnostic.js";
import type { Command } from "./command.js";
import type { Timer } from "./role.js";

/** One screen of a game. */
export interface StateDefinition {
  readonly name: string;
  /** Names that select objects. */
  readonly shows: readonly string[];
  /** The view is centred on the first object that this name selects. */
  readonly camera?: string;
  /** Key sets are already laid down: no key stands twice. */
  readonly inputs: readonly Binding[];
  readonly conditions: readonly Condition[];
  readonly timers: readonly Timer[];
  readonly source: Source;
}

/** The commands of one key. */
export interface Binding {
  readonly key: string;
  readonly commands: readonly Command[];
  readonly source: Source;
}

/** Commands that run in each frame in which a test holds. With both `class` and `object`, an object must match both. */
export interface Condition {
  readonly class?: string;
  readonly object?: string;
  /** What `atleast` and `atmost` test: a variable of the selected objects, or a global if nothing selects. */
  readonly variable?: string;
  readonly test: "atleast" | "atmost" | "remaining";
  readonly threshold: Expression;
  readonly commands: readonly Command[];
  readonly source: Source;
}
