// Works a part's own position and rotation out of its frame and its parent's. A size of 0 flattens a frame, and hides
// some of the answer. What is hidden stays as near as it can to what it was.

import type { Vector3 } from "@tagcade/model";

/** A change below this is the noise of sums. */
const NOISE = 1e-9;

/** How thin a frame may be, for its length, before it counts as flat. */
const FLAT = 1e-11;

/** Three rows of seven numbers: a row of the parent's axes, the same of the part's, and the step between their origins. */
const rows = new Float64Array(21);
/** What is seen of the rotation's matrix, row by row. */
const seen = new Float64Array(9);

const dot = (a: number, b: number): number => rows[a] * rows[b] + rows[a + 1] * rows[b + 1] + rows[a + 2] * rows[b + 2];

/** Makes the parent's rows perpendicular and of length 1, or else 0, and takes the rest of each row along. Gives how many are left. */
function straighten(frames: Float64Array, parent: number, part: number): number {
  for (let row = 0; row < 3; row++) {
    for (let axis = 0; axis < 3; axis++) {
      rows[row * 7 + axis] = parent < 0 ? Number(axis === row) : frames[parent * 12 + axis * 3 + row];
      rows[row * 7 + 3 + axis] = frames[part * 12 + axis * 3 + row];
    }
    rows[row * 7 + 6] = frames[part * 12 + 9 + row] - (parent < 0 ? 0 : frames[parent * 12 + 9 + row]);
  }
  const least = FLAT * Math.sqrt(dot(0, 0) + dot(7, 7) + dot(14, 14));
  let rank = 0;
  for (let row = 0; row < 21; row += 7) {
    for (let earlier = 0; earlier < row; earlier += 7) {
      const share = dot(row, earlier);
      for (let at = 0; at < 7; at++) rows[row + at] -= share * rows[earlier + at];
    }
    const length = Math.sqrt(dot(row, row));
    const factor = length > least ? 1 / length : 0;
    if (factor > 0) rank++;
    for (let at = 0; at < 7; at++) rows[row + at] *= factor;
  }
  return rank;
}

function move(position: number[]): boolean {
  const noise = NOISE * (1 + Math.abs(position[0]) + Math.abs(position[1]) + Math.abs(position[2]));
  let hasMoved = false;
  for (let row = 0; row < 21; row += 7) {
    const lack = rows[row + 6] - rows[row] * position[0] - rows[row + 1] * position[1] - rows[row + 2] * position[2];
    if (Math.abs(lack) <= noise) continue;
    for (let axis = 0; axis < 3; axis++) position[axis] += lack * rows[row + axis];
    hasMoved = true;
  }
  return hasMoved;
}

/** Whether a rotation gives the part's axes. */
function fits([x, y, z, w]: readonly number[], size: Vector3): boolean {
  const axes = [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
  ];
  for (let axis = 0; axis < 3; axis++) {
    const [a, b, c] = axes[axis];
    for (let row = 0; row < 21 && size[axis] !== 0; row += 7) {
      const given = rows[row] * a + rows[row + 1] * b + rows[row + 2] * c;
      if (!(Math.abs(given - rows[row + 3 + axis] / size[axis]) <= 100 * NOISE)) return false;
    }
  }
  return true;
}

const times = (matrix: readonly number[][], [x, y, z, w]: readonly number[]): number[] =>
  matrix.map((row) => row[0] * x + row[1] * y + row[2] * z + row[3] * w);

const lengthOf = ([x, y, z, w]: readonly number[]): number => Math.sqrt(x * x + y * y + z * z + w * w);

/** A matrix that takes any quaternion to the nearest of those that fit what is seen, but for its length. This is Davenport's. */
function projector(isWhole: boolean): number[][] {
  const [a, b, c, d, e, f, g, h, i] = seen;
  const shift = isWhole ? 1 : 2;
  let matrix = [
    [shift + a - e - i, b + d, c + g, h - f],
    [b + d, shift - a + e - i, f + h, c - g],
    [c + g, f + h, shift - a - e + i, d - b],
    [h - f, c - g, d - b, shift + a + e + i],
  ];
  // With all three axes seen it is exact already. Otherwise each squaring squares what is left of the wrong answers.
  for (let round = 0; round < (isWhole ? 0 : 6); round++) {
    const whole = matrix;
    matrix = whole.map((row) => times(whole, row));
  }
  return matrix;
}

function turn(rotation: number[], size: Vector3, rank: number): boolean {
  if (fits(rotation, size)) return false;
  for (let at = 0; at < 9; at++) {
    const [row, axis] = [Math.floor(at / 3), at % 3];
    const sum = rows[row] * rows[3 + axis] + rows[7 + row] * rows[10 + axis] + rows[14 + row] * rows[17 + axis];
    seen[at] = size[axis] === 0 ? 0 : sum / size[axis];
  }
  const matrix = projector(rank === 3 && !size.includes(0));
  const longest = matrix.reduce((most, row) => (lengthOf(row) > lengthOf(most) ? row : most));
  const near = times(matrix, rotation);
  // After half a turn, nothing is left of the last rotation.
  const found = lengthOf(near) > 1e-3 * lengthOf(longest) ? near : longest;
  const side = found.reduce((sum, value, at) => sum + value * rotation[at], 0) < 0 ? -1 : 1;
  const factor = side / lengthOf(found);
  for (let at = 0; at < 4; at++) rotation[at] = found[at] * factor;
  return true;
}

/** Where a part is in its parent's frame. A rotation is a unit quaternion, which never jumps to its other sign. */
export interface Placing {
  readonly part: number;
  readonly parent: number;
  readonly size: Vector3;
  readonly position: number[];
  readonly rotation: number[];
}

/** Brings a placing up to date with a scene's frames, and tells what changed. */
export function follow(placing: Placing, frames: Float64Array): { hasMoved: boolean; hasTurned: boolean } {
  const rank = straighten(frames, placing.parent, placing.part);
  return { hasMoved: move(placing.position), hasTurned: turn(placing.rotation, placing.size, rank) };
}
