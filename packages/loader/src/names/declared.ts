import type { NodeValues, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { place, quote } from "../diagnostics/wording.js";
import type { Written } from "../expressions/written.js";
import { byName, variablesIn } from "../tree/declared-names.js";
import { child, childrenOf, fieldsOf } from "../tree/nodes.js";

/** A `<list>`, with a node for each of its values. */
export interface DeclaredList {
  readonly node: TreeNode;
  readonly size: TreeNode | undefined;
  readonly items: readonly TreeNode[];
}

/** The values that a game declares for all to read. */
export interface Declared {
  /** The kept ones too. */
  readonly globals: ReadonlyMap<string, TreeNode>;
  readonly kept: ReadonlySet<string>;
  readonly lists: ReadonlyMap<string, DeclaredList>;
}

export function readDeclared(game: TreeNode, { report, damage }: Faults): Declared {
  const globals = variablesIn(child(game, "variables"), report);
  const kept = new Set<string>();
  for (const [name, node] of childrenOf(game, "kept").flatMap((each) => [...variablesIn(each, report)])) {
    const first = globals.get(name);
    if (first) {
      const message = `the global ${quote(name)} is also declared at ${place(first.source)}; <kept> declares it, so remove one`;
      report.add("duplicate-name", node.source, message, name);
    }
    globals.set(name, node);
    kept.add(name);
  }
  const lists = new Map<string, DeclaredList>();
  for (const [name, node] of byName(game.children, "list", report)) {
    const { size, items = [] } = fieldsOf<NodeValues["list"]>(node);
    const nodeOf = (tag: string, value: Written): TreeNode => ({
      tag,
      type: "expression",
      value,
      children: [],
      source: node.source,
    });
    if (damage.nodes.has(node)) damage.names.add(name);
    else
      lists.set(name, {
        node,
        size: size === undefined ? undefined : nodeOf("list", size),
        items: items.map((each) => nodeOf("item", each)),
      });
  }
  return { globals, kept, lists };
}
