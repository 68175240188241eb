/** One thing that imports another. */
export type Edge = readonly [from: string, to: string];

/** A circle for each edge that closes one, as "a > b > a". An edge from a thing to itself is none. */
export function circlesIn(edges: readonly Edge[]): string[] {
  const next = new Map<string, Set<string>>();
  for (const [from, to] of edges) if (from !== to) next.set(from, (next.get(from) ?? new Set()).add(to));
  const circles: string[] = [];
  const seen = new Set<string>();
  function visit(node: string, path: readonly string[]): void {
    if (path.includes(node)) circles.push([...path.slice(path.indexOf(node)), node].join(" > "));
    if (seen.has(node)) return;
    seen.add(node);
    for (const other of next.get(node) ?? []) visit(other, [...path, node]);
  }
  for (const node of next.keys()) visit(node, []);
  return circles;
}
