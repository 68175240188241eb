import { atan2Degrees } from "./math/trigonometry.js";
import type { Quaternion, Vector3 } from "./values/vectors.js";

/** Below this cosine of the turn about y, those about x and z are one turn. */
const LOCKED = 1e-9;

/** The degrees about x, then y, then z that turn as a unit quaternion does: each within ±180, and y within ±90. */
export function anglesOf([x, y, z, w]: Quaternion): Vector3 {
  const [xx, xy, xz] = [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)];
  const level = Math.sqrt(xx * xx + xy * xy);
  const aboutY = atan2Degrees(-xz, level) + 0;
  if (level < LOCKED) return [0, aboutY, atan2Degrees(2 * (z * w - x * y), 1 - 2 * (x * x + z * z)) + 0];
  return [atan2Degrees(2 * (y * z + x * w), 1 - 2 * (x * x + y * y)) + 0, aboutY, atan2Degrees(xy, xx) + 0];
}
