// A frame of reference, as twelve numbers: where its x, y and z axes point, and its origin.

import { cosDegrees, type Quaternion, sinDegrees, type Vector3 } from "@tagcade/model";

export const AXES = 12;
export const ORIGIN = 9;

export const ZERO: Vector3 = [0, 0, 0];

export const UNTURNED: readonly number[] = [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0];

/** Moves the frame at `at` along its own axes, by the three numbers at `from`. */
export function advance(axes: Float64Array, at: number, by: ArrayLike<number>, from = 0): void {
  const x = by[from];
  const y = by[from + 1];
  const z = by[from + 2];
  for (let part = 0; part < 3; part++) {
    axes[at + ORIGIN + part] += axes[at + part] * x + axes[at + 3 + part] * y + axes[at + 6 + part] * z;
  }
}

/** Turns the frame about one of its own axes. Turning about its z, y and x is turning about its parent's x, y and z. */
export function turn(axes: Float64Array, at: number, axis: number, degrees: number): void {
  if (degrees === 0) return;
  const sin = sinDegrees(degrees);
  const cos = cosDegrees(degrees);
  const first = at + ((axis + 1) % 3) * 3;
  const second = at + ((axis + 2) % 3) * 3;
  for (let part = 0; part < 3; part++) {
    const from = axes[first + part];
    const toward = axes[second + part];
    axes[first + part] = from * cos + toward * sin;
    axes[second + part] = toward * cos - from * sin;
  }
}

/** Stretches the frame along its own axes. */
export function stretch(axes: Float64Array, at: number, size: ArrayLike<number>, from = 0): void {
  for (let number = 0; number < ORIGIN; number++) axes[at + number] *= size[from + Math.floor(number / 3)];
}

/** The most that a size makes anything longer. */
export const stretchOf = ([x, y, z]: Vector3): number => Math.max(Math.abs(x), Math.abs(y), Math.abs(z));

/** One coordinate of a point of the frame, as its parent sees it. */
export function coordinate(axes: Float64Array, at: number, point: Vector3, part: number): number {
  return (
    axes[at + ORIGIN + part] +
    axes[at + part] * point[0] +
    axes[at + 3 + part] * point[1] +
    axes[at + 6 + part] * point[2]
  );
}

export const vectorOf = (of: (part: number) => number): Vector3 => [of(0) + 0, of(1) + 0, of(2) + 0];

export const outward = (axes: Float64Array, at: number, point: Vector3): Vector3 =>
  vectorOf((part) => coordinate(axes, at, point, part));

/** The reverse of `outward`. */
export function inward(axes: Float64Array, point: Vector3): Vector3 {
  const [x, y, z] = vectorOf((part) => point[part] - axes[ORIGIN + part]);
  return vectorOf((axis) => axes[axis * 3] * x + axes[axis * 3 + 1] * y + axes[axis * 3 + 2] * z);
}

export const lengthOf = ([x, y, z]: Vector3): number => Math.sqrt(x * x + y * y + z * z);

/** How a frame is turned, by Shepperd's method: the largest part comes from the diagonal, and the rest from that. */
export function rotationOf(axes: Float64Array): Quaternion {
  const [xx, xy, xz, yx, yy, yz, zx, zy, zz] = axes;
  const rows = [
    [1 + xx - yy - zz, xy + yx, xz + zx, yz - zy],
    [xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz],
    [xz + zx, yz + zy, 1 - xx - yy + zz, xy - yx],
    [yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz],
  ];
  const largest = rows.reduce((best, row, part) => (row[part] > rows[best][best] ? part : best), 3);
  const row = rows[largest];
  const size = (row[3] < 0 ? -2 : 2) * Math.sqrt(row[largest]);
  return [row[0] / size + 0, row[1] / size + 0, row[2] / size + 0, row[3] / size + 0];
}

/** The same for a frame that may be stretched or slanted: its axes are made of length 1 and, if it is mirrored, x is reversed. */
export function rotationOfStretched(axes: Float64Array): Quaternion {
  const [xx, xy, xz, yx, yy, yz, zx, zy, zz] = axes;
  const volume = xx * (yy * zz - yz * zy) + xy * (yz * zx - yx * zz) + xz * (yx * zy - yy * zx);
  const lengths = [lengthOf([xx, xy, xz]) * (volume < 0 ? -1 : 1), lengthOf([yx, yy, yz]), lengthOf([zx, zy, zz])];
  const [x, y, z, w] = rotationOf(axes.slice(0, ORIGIN).map((value, at) => value / lengths[Math.floor(at / 3)] || 0));
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  return [x / length, y / length, z / length, w / length];
}
