import type { Source } from "../diagnostic.js";
import type { Expression, GlobalReference, ObjectReference } from "../expression/expression.js";
import type { Vector } from "./sprite.js";

/** A way to go. */
export type Direction = "up" | "down" | "left" | "right";

/** One step of a rule, action, input, condition or timer. Its expressions read live values. */
export interface Command {
  /** The tag: a key of `CommandValues`, or a plug-in's verb. */
  readonly type: string;
  readonly value: unknown;
  readonly source: Source;
}

type Nothing = Record<never, never>;

interface Change {
  readonly variable: GlobalReference | ObjectReference;
  readonly amount: Expression;
}

interface Directed {
  readonly direction: Direction;
  readonly amount: Expression;
}

interface FromPool {
  readonly object: string;
  readonly amount: Expression;
}

/**
 * The `value` of each built-in command, with its defaults filled in.
 * An `object` is a name that selects objects. Outside a state it may be `self`.
 */
export interface CommandValues {
  bounce: Nothing;
  /** `amount` is in degrees. */
  deflect: { readonly amount: Expression };
  stick: Nothing;
  wrap: Nothing;
  carry: Nothing;
  die: Nothing;
  stop: Nothing;
  reverse: Nothing;
  reset: { readonly object?: string };
  inc: Change;
  dec: Change;
  set: Change;
  move: Directed;
  hop: Directed;
  jump: { readonly direction: Direction; readonly distance: Expression; readonly seconds: Expression };
  /** `burn` is one of the object's own variables. */
  accelerate: Directed & { readonly burn?: string };
  thrust: { readonly amount: Expression; readonly burn?: string };
  turn: { readonly direction: "left" | "right"; readonly amount: Expression };
  fire: { readonly object: string };
  release: FromPool;
  reveal: FromPool;
  become: { readonly sprite: string; readonly object?: string };
  trigger: { readonly object: string; readonly action: string };
  push: { readonly state: string };
  pop: Nothing;
  play: { readonly sound: string };
  tell: Tell;
  if: If;
  steer: Steer;
}

/** The `value` of a `<tell>`. `to` is the rest of the path, from the root of each selected object's rig. Angles are about z. */
export type Tell = { readonly object: string; readonly to: string } & (
  | { readonly message: "turn"; readonly by: Expression }
  | { readonly message: "pose"; readonly angles: Expression; readonly frames: Expression }
  | { readonly message: "reach"; readonly target: Vector; readonly frames: Expression }
  | { readonly message: "perform"; readonly action: string }
);

/** The `value` of an `<if>`. It has `atleast`, `atmost` or both, and `otherwise` is its `<else>`. */
export interface If {
  readonly value: Expression;
  readonly atleast?: Expression;
  readonly atmost?: Expression;
  readonly commands: readonly Command[];
  readonly otherwise: readonly Command[];
}

/** The `value` of a `<steer>`. It has exactly one of `direction`, `toward` and `away`, and the last two select objects. */
export interface Steer {
  readonly direction?: Direction;
  readonly toward?: string;
  readonly away?: string;
  readonly amount: Expression;
}
