import type { TreeNode } from "@tagcade/loader";
import { fieldOf } from "./nodes.js";
import { type Entry, type Outline, shownChildren } from "./outline.js";

export const MOST_FOUND = 50;

/** The rows whose names hold a text, in any case. One that has just that name comes first. */
export function findRows(outline: Outline, query: string): Entry[] {
  const wanted = query.toLowerCase();
  const exact: (() => Entry | undefined)[] = [];
  const partial: typeof exact = [];
  function offer(name: string | undefined, row: () => Entry | undefined): void {
    const lower = name?.toLowerCase();
    const list = lower === wanted ? exact : partial;
    if (lower?.includes(wanted) && list.length < 2 * MOST_FOUND) list.push(row);
  }

  // Includes share their nodes, so a set keeps the walk as short as the files.
  const seen = new Set<TreeNode>();
  function walk(node: TreeNode, id: string): void {
    offer(fieldOf(node, "name"), () => outline.byId(id));
    for (const [index, child] of shownChildren(node).entries())
      if (!seen.has(child) && seen.add(child)) walk(child, `${id}/${index}`);
  }
  walk(outline.root.node, "");
  for (const name of outline.names()) offer(name, () => outline.byName(name));

  const rows = new Map<string, Entry>();
  for (const row of [...exact, ...partial]) {
    const entry = rows.size < MOST_FOUND && row();
    if (entry) rows.set(entry.id, entry);
  }
  return [...rows.values()];
}
