import type { Source } from "../text/diagnostic.js";
import type { Color } from "../values/colors.js";
import type { Quaternion, Vector3 } from "../values/vectors.js";
import type { Clip, ClipEnd } from "./clip.js";

/** A tree of joints and of what acts on them: all of a world, or one puppet of a game. Each live pose is kept apart. */
export interface Rig {
  /** The tree in file order, so each part is followed by all that is under it. The first is the root. */
  readonly parts: readonly Part[];
  /** Each once, however many joints carry it. */
  readonly gibs: readonly Gib[];
  /** Each once, however many puppets have it. Absent if there are none. */
  readonly clips?: readonly Clip[];
}

/** One node of a rig. */
export type Part = {
  /** An index into `parts`, or -1 for the root. */
  readonly parent: number;
  /** The root has none, since paths skip it. */
  readonly name?: string;
  /** Tells apart, from 1, parts that would share a path. A path gives it after the name: `arm.2`. */
  readonly number?: number;
  readonly source: Source;
} & (Holder | Joint | Behaving);

/** Where a part is. */
export interface Placed {
  /** In its parent's frame: the point that it attaches at, plus its own `position`. */
  readonly position: Vector3;
  /** Degrees about x, then y, then z, on its parent's axes. For a joint, the starting one, within its limits. */
  readonly orientation: Vector3;
  /** Stretches its frame along its own axes, once that is turned. Only what was imported has one. */
  readonly size?: Vector3;
}

/** A world or a puppet. It never turns. */
export interface Holder extends Placed {
  readonly kind: "world" | "puppet";
  /** A puppet's, as indexes into the rig's `clips`. No two have one name. */
  readonly clips?: readonly number[];
}

/** What turns. */
export interface Joint extends Placed {
  readonly kind: "joint";
  /**
   * Set if it was imported: the unit quaternion that its `orientation` comes of. Its gib's outputs are then where its
   * children start, in order, or else its end. Its bones and its tip follow those children as they move.
   */
  readonly rotation?: Quaternion;
  readonly limits?: { readonly min: Vector3; readonly max: Vector3 };
  /** An index into the rig's `gibs`. */
  readonly gib?: number;
}

/** An actor or a plug-in's node. Without a `name` of its own, a plug-in's node is named after its type. */
export interface Behaving {
  readonly kind: "behaviour";
  /** The builder's type. For `actor`, the value is an `Actor`. */
  readonly type: string;
  readonly value: unknown;
  /** The name of the plug-in whose builder made it. */
  readonly plugin?: string;
}

/** The rigid part that a joint carries. Its places are measured from its input, which lies on the joint. */
export interface Gib {
  /** A bone runs to each, and the first is the joint's tip. */
  readonly outputs: readonly Vector3[];
  readonly thickness?: number;
  readonly color: Color;
  /** Drawn in place of the bones. `picture` is an index into the definition's `pictures`, and `corner` its top left. */
  readonly texture?: { readonly picture: number; readonly corner: Vector3 };
}

/** The source of one puppet's messages. */
export interface Actor {
  /** No action performs itself, however indirectly. */
  readonly actions: readonly { readonly name: string; readonly steps: readonly Step[] }[];
  /** An index into `actions`. */
  readonly repeat?: number;
}

/** One step of an action. `joint` is an index into the rig's `parts`, and `action` into `actions`. `frames` may be 0. */
export type Step =
  | { readonly type: "turn"; readonly joint: number; readonly by: Vector3 }
  | { readonly type: "pose"; readonly joint: number; readonly angles: Vector3; readonly frames: number }
  | { readonly type: "reach" | "learn"; readonly joint: number; readonly target: Vector3; readonly frames: number }
  /** These three take no time. `puppet` is the actor's, which has that clip, and `fade` is in frames. */
  | {
      readonly type: "play";
      readonly puppet: number;
      readonly clip: string;
      readonly fade: number;
      readonly speed: number;
      readonly end?: ClipEnd;
    }
  | { readonly type: "stop"; readonly puppet: number; readonly clip: string; readonly fade: number }
  /** A `<learn>` of a path. Its times rise, from 0 or later. */
  | {
      readonly type: "learn-path";
      readonly puppet: number;
      readonly clip: string;
      readonly joint: number;
      readonly keys: readonly { readonly at: number; readonly target: Vector3 }[];
    }
  | { readonly type: "wait"; readonly frames: number }
  | { readonly type: "perform"; readonly action: number };
