import { Matrix4, type Vector3 } from "three";

/** Takes the world's axes, with y down and z away, to those of three.js. */
const UPRIGHT = new Matrix4().makeScale(1, -1, -1);

/** Its own inverse. */
export const MIRROR = new Matrix4().makeScale(-1, 1, 1);

/** Sets `matrix` to a part's frame, on the axes of three.js. */
export function frameOf(frames: Float64Array, part: number, matrix = new Matrix4()): Matrix4 {
  const { elements } = matrix.identity();
  for (let at = 0; at < 12; at++) elements[at + Math.floor(at / 3)] = frames[part * 12 + at];
  return matrix.premultiply(UPRIGHT);
}

/** Sets `point` to a part's origin, on the axes of three.js. */
export const originOf = (frames: Float64Array, part: number, point: Vector3): Vector3 =>
  point.set(frames[part * 12 + 9], -frames[part * 12 + 10], -frames[part * 12 + 11]);
