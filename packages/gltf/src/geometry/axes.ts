// These files have y up, so their (x, y, z) is (x, -y, -z) here. That is half a turn about x, which mirrors nothing.

const isFlipped = (axis: number): boolean => axis === 1 || axis === 2;

/** Puts vectors (of width 3) or quaternions (4) on Tagcade's axes, in place. No -0 is left. */
export function flipAxes<List extends number[] | Float32Array>(list: List, width: number): List {
  for (let at = 0; at < list.length; at++) list[at] = isFlipped(at % width) ? 0 - list[at] : list[at] + 0;
  return list;
}

/** The same for 4 by 4 matrices, as a copy. */
export const flipMatrices = (list: ArrayLike<number>): number[] =>
  Array.from(list, (value, at) => (isFlipped(at % 4) === isFlipped((at >> 2) % 4) ? value + 0 : 0 - value));
