/** A box whose sides may be infinitely far. */
export type Edges = readonly [left: number, top: number, right: number, bottom: number];

/** Each node covers so many of those below it. */
const FAN = 16;

/** Gives, from the least, at least each number whose box reaches into a view. */
export type BoxTree = (view: Edges) => Int32Array;

/** A tree of boxes that never move. It is quick if neighbours among `numbers` are mostly neighbours in the area. */
export function createBoxTree(numbers: readonly number[], edgesOf: (number: number) => Edges): BoxTree {
  const levels = [cover(numbers.length, (at) => edgesOf(numbers[at]))];
  for (let below = levels[0]; below.length > 1; below = levels[levels.length - 1])
    levels.push(cover(below.length, (at) => below[at]));

  return ([left, top, right, bottom]) => {
    const found: number[] = [];
    function descend(level: number, node: number): void {
      const edges = levels[level][node];
      if (!(edges && edges[0] < right && edges[1] < bottom && edges[2] > left && edges[3] > top)) return;
      const end = Math.min((node + 1) * FAN, (level === 0 ? numbers : levels[level - 1]).length);
      for (let child = node * FAN; child < end; child++) {
        if (level === 0) found.push(numbers[child]);
        else descend(level - 1, child);
      }
    }
    descend(levels.length - 1, 0);
    return new Int32Array(found).sort();
  };
}

/** The box around each run of so many boxes. */
function cover(count: number, edgesAt: (at: number) => Edges): Edges[] {
  return Array.from({ length: Math.ceil(count / FAN) }, (_, node) => {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let at = node * FAN; at < Math.min(count, (node + 1) * FAN); at++) {
      const edges = edgesAt(at);
      left = Math.min(left, edges[0]);
      top = Math.min(top, edges[1]);
      right = Math.max(right, edges[2]);
      bottom = Math.max(bottom, edges[3]);
    }
    return [left, top, right, bottom];
  });
}

/** The indexes of some points, with neighbours together: in upright strips, each from the top. */
export function inStrips(points: readonly { readonly x: number; readonly y: number }[]): number[] {
  const across = [...points.keys()].sort((a, b) => points[a].x - points[b].x);
  const size = FAN * Math.ceil(Math.sqrt(points.length / FAN));
  const strips: number[][] = [];
  for (let at = 0; at < across.length; at += size)
    strips.push(across.slice(at, at + size).sort((a, b) => points[a].y - points[b].y));
  return strips.flat();
}
