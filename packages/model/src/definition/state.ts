import type { Expression } from "../expression/expression.js";
import type { Source } from "../text/diagnostic.js";
import type { Tracking } from "./camera.js";
import type { Command } from "./command.js";
import type { Sequence, When } from "./logic.js";
import type { Timer } from "./role.js";

/** One screen of a game. */
export interface StateDefinition {
  readonly name: string;
  /** Names that select objects. */
  readonly shows: readonly string[];
  /** Names that select objects which are drawn, and are active only if it shows them too. With those of the state that it is over. */
  readonly still?: readonly string[];
  /** Indexes into the definition's `maps`: those of the groups that it draws. Absent if there are none. */
  readonly maps?: readonly number[];
  /** The view is centred on the first object that this name selects. */
  readonly camera?: string;
  readonly tracking?: Tracking;
  /** Set if it has no camera of its own, and is over a state that has `tracking`: that state, whose view it keeps. */
  readonly viewOf?: string;
  /** The name of the sound that loops while it is on top. */
  readonly music?: string;
  /** Key sets are already laid down: no key stands twice without an `if`. */
  readonly inputs: readonly Binding[];
  readonly conditions: readonly Condition[];
  readonly timers: readonly Timer[];
  readonly whens?: readonly When[];
  readonly sequences?: readonly Sequence[];
  readonly source: Source;
}

/** The commands of one key. */
export interface Binding {
  readonly key: string;
  /** It does nothing while this is false. */
  readonly if?: Expression;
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
