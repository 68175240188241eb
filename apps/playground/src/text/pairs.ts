/** Where a pair splits: at its one comma outside brackets. It is -1 if there is none. */
export function commaIn(pair: string): number {
  for (let at = 0, depth = 0; at < pair.length; at++) {
    if (pair[at] === "," && depth === 0) return at;
    depth += pair[at] === "(" ? 1 : pair[at] === ")" ? -1 : 0;
  }
  return -1;
}
