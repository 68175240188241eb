/** A movement of some joints of one puppet. */
export interface Clip {
  readonly name: string;
  /** What it does past its last key, unless the message that plays it says otherwise. */
  readonly end: ClipEnd;
  /** The time of its last key. */
  readonly seconds: number;
  /** No two have the same joint and property. */
  readonly tracks: readonly Track[];
  /** Set if an actor's `learn` gives it its tracks and its length. Until then, playing it does nothing. */
  readonly isLearnt?: true;
}

/** What a clip does past its last key. */
export type ClipEnd = "loop" | "hold" | "stop";

/** One value of one joint, at some times. It holds its first before those, and its last after them. */
export type Track = {
  /** How many parts after its puppet the joint comes. So the includes of one file share their clips. */
  readonly joint: number;
  /** In seconds, from 0 and rising. There is at least one. */
  readonly times: readonly number[];
  /** For each time, three numbers, or four of a rotation. With `cubic`, three such: the tangent in, the value, and the tangent out. */
  readonly values: readonly number[];
} & (
  | { readonly property: "angles"; readonly between: "linear" | "in" | "out" | "smooth" }
  /** These two are only for a joint that has a `rotation`. A rotation is a unit quaternion x, y, z, w, and `linear` takes the shortest arc. */
  | { readonly property: "position" | "rotation"; readonly between: "linear" | "step" | "cubic" }
);
