// From the frame at `from` to that of a part under it, at `to`. These run for every joint in every frame, so they work in locals.

import { cosDegrees, sinDegrees } from "@tagcade/model";
import { ORIGIN } from "./axes.js";

/** Places the origin, by the three numbers at `at`. It must come before the axes are turned, if `from` is `to`. */
export function placeOrigin(axes: Float64Array, from: number, to: number, offsets: Float64Array, at: number): void {
  const x = offsets[at];
  const y = offsets[at + 1];
  const z = offsets[at + 2];
  axes[to + ORIGIN] = axes[from + ORIGIN] + (axes[from] * x + axes[from + 3] * y + axes[from + 6] * z);
  axes[to + ORIGIN + 1] = axes[from + ORIGIN + 1] + (axes[from + 1] * x + axes[from + 4] * y + axes[from + 7] * z);
  axes[to + ORIGIN + 2] = axes[from + ORIGIN + 2] + (axes[from + 2] * x + axes[from + 5] * y + axes[from + 8] * z);
}

/** The sine and the cosine of each of three angles. */
const waves = /* @__PURE__ */ new Float64Array(6);

function findWaves(angles: Float64Array, at: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const degrees = angles[at + axis];
    if (degrees === 0) continue;
    waves[axis * 2] = sinDegrees(degrees);
    waves[axis * 2 + 1] = cosDegrees(degrees);
  }
}

/** Equal to `turn` about z, y and x, to the last bit. */
export function turnByAngles(axes: Float64Array, from: number, to: number, angles: Float64Array, at: number): void {
  findWaves(angles, at);
  const aboutX = angles[at] !== 0;
  const aboutY = angles[at + 1] !== 0;
  const aboutZ = angles[at + 2] !== 0;
  const sinX = waves[0];
  const cosX = waves[1];
  const sinY = waves[2];
  const cosY = waves[3];
  const sinZ = waves[4];
  const cosZ = waves[5];
  for (let part = 0; part < 3; part++) {
    let x = axes[from + part];
    let y = axes[from + 3 + part];
    let z = axes[from + 6 + part];
    if (aboutZ) {
      const turned = x * cosZ + y * sinZ;
      y = y * cosZ - x * sinZ;
      x = turned;
    }
    if (aboutY) {
      const turned = z * cosY + x * sinY;
      x = x * cosY - z * sinY;
      z = turned;
    }
    if (aboutX) {
      const turned = y * cosX + z * sinX;
      z = z * cosX - y * sinX;
      y = turned;
    }
    axes[to + part] = x;
    axes[to + 3 + part] = y;
    axes[to + 6 + part] = z;
  }
}

export function turnByRotation(
  axes: Float64Array,
  from: number,
  to: number,
  rotations: Float64Array,
  at: number,
): void {
  const x = rotations[at];
  const y = rotations[at + 1];
  const z = rotations[at + 2];
  const w = rotations[at + 3];
  const xx = 1 - 2 * (y * y + z * z);
  const xy = 2 * (x * y + z * w);
  const xz = 2 * (x * z - y * w);
  const yx = 2 * (x * y - z * w);
  const yy = 1 - 2 * (x * x + z * z);
  const yz = 2 * (y * z + x * w);
  const zx = 2 * (x * z + y * w);
  const zy = 2 * (y * z - x * w);
  const zz = 1 - 2 * (x * x + y * y);
  for (let part = 0; part < 3; part++) {
    const ofX = axes[from + part];
    const ofY = axes[from + 3 + part];
    const ofZ = axes[from + 6 + part];
    axes[to + part] = ofX * xx + ofY * xy + ofZ * xz;
    axes[to + 3 + part] = ofX * yx + ofY * yy + ofZ * yz;
    axes[to + 6 + part] = ofX * zx + ofY * zy + ofZ * zz;
  }
}
