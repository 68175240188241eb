// The library's own use `Math.hypot`, which differs between engines, and what comes of these is hashed.

import type { Quaternion, Vector3 } from "@tagcade/model";

/** 4 by 4, column by column. Its last row is taken to be 0 0 0 1. */
export type Matrix = readonly number[];

/** A frame within another: stretched, then turned, then moved. */
export interface Placing {
  readonly position: Vector3;
  readonly rotation: Quaternion;
  readonly size: Vector3;
}

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** One of no length is no turn, as in three.js. */
export function unitQuaternion([x, y, z, w]: readonly number[]): Quaternion {
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  return length > 1e-30 ? [x / length + 0, y / length + 0, z / length + 0, w / length + 0] : [0, 0, 0, 1];
}

export const determinant = (m: Matrix): number =>
  m[0] * (m[5] * m[10] - m[6] * m[9]) + m[1] * (m[6] * m[8] - m[4] * m[10]) + m[2] * (m[4] * m[9] - m[5] * m[8]);

export const multiply = (a: Matrix, b: Matrix): Matrix =>
  IDENTITY.map((_, at) => {
    const [row, column] = [at % 4, at - (at % 4)];
    return a[row] * b[column] + a[row + 4] * b[column + 1] + a[row + 8] * b[column + 2] + a[row + 12] * b[column + 3];
  });

export function compose({ position, rotation: [x, y, z, w], size }: Placing): Matrix {
  const axes = [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), 0],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), 0],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), 0],
  ];
  return [...axes.flatMap((axis, index) => axis.map((value) => value * size[index])), ...position, 1];
}

/** As three.js does: a mirror goes into the size along x, and a matrix that flattens only moves. */
export function decompose(m: Matrix): Placing {
  const [position, volume] = [[m[12], m[13], m[14]] as const, determinant(m)];
  const lengthAt = (at: number): number => Math.sqrt(m[at] * m[at] + m[at + 1] * m[at + 1] + m[at + 2] * m[at + 2]);
  const size = [Math.sign(volume) * lengthAt(0), lengthAt(4), lengthAt(8)] as const;
  if (size.includes(0)) return { position, rotation: [0, 0, 0, 1], size: [1, 1, 1] };
  const [xx, xy, xz, , yx, yy, yz, , zx, zy, zz] = m.slice(0, 12).map((value, at) => value / size[at >> 2]);
  // Each row is the quaternion times four times one of its own parts. The largest such part loses the least.
  const rows = [
    [1 + xx - yy - zz, xy + yx, xz + zx, yz - zy],
    [xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz],
    [xz + zx, yz + zy, 1 - xx - yy + zz, xy - yx],
    [yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz],
  ];
  const best = rows.reduce((most, row, index) => (row[index] > rows[most][most] ? index : most), 3);
  return { position, rotation: unitQuaternion(rows[best]), size };
}
