import type { Expression } from "../expression/expression.js";

/** Two halves. y grows downward. */
export interface Vector<N = Expression> {
  readonly x: N;
  readonly y: N;
}

/** x, y and z: a place in a rig's units, or degrees about each axis. */
export type Vector3 = readonly [x: number, y: number, z: number];

/** A turn as a unit quaternion, in the order of glTF and three.js. `w` is never below 0. */
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** A way to go. */
export type Direction = "up" | "down" | "left" | "right";
