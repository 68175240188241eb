// Tagcade has y down and z away, and glTF the opposite. That is half a turn about x, so no triangle changes its side.

export const flipped = ([x, y, z]: readonly number[]): [number, number, number] => [x, 0 - y, 0 - z];

/** Flips, in place, each of a list's points or quaternions. `stride` is how many numbers one has. */
export function flipAll<List extends Float32Array>(list: List, stride: number): List {
  for (let at = 0; at < list.length; at += stride) {
    list[at + 1] = 0 - list[at + 1];
    list[at + 2] = 0 - list[at + 2];
  }
  return list;
}

/** The same for 4 by 4 matrices, whose last rows glTF wants exact. */
export function flippedMatrices(matrices: readonly number[]): Float32Array<ArrayBuffer> {
  const isFlipped = (axis: number): boolean => axis === 1 || axis === 2;
  return Float32Array.from(matrices, (value, at) => {
    const [row, column] = [at % 4, (at >> 2) % 4];
    if (row === 3) return column === 3 ? 1 : 0;
    return isFlipped(row) === isFlipped(column) ? value : 0 - value;
  });
}
