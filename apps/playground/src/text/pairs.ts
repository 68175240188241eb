/** A pair splits at its one comma outside brackets. With none, it has no halves. */
export function splitPair(pair: string): string[] {
  for (let at = 0, depth = 0; at < pair.length; at++) {
    if (pair[at] === "," && depth === 0) return [pair.slice(0, at), pair.slice(at + 1)];
    depth += pair[at] === "(" ? 1 : pair[at] === ")" ? -1 : 0;
  }
  return [];
}
