import type { NodeValues, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Report } from "../diagnostics/report.js";
import { place, quote } from "../diagnostics/wording.js";
import { charactersIn } from "../text/columns.js";
import { noEscape, undoEscapes } from "../text/escapes.js";
import { byName, variablesIn } from "../tree/declared-names.js";
import { child, childrenOf, fieldsOf, valueNode } from "../tree/nodes.js";

/** A `<list>`, with a node for each of its values. */
export interface DeclaredList {
  readonly node: TreeNode;
  readonly size: TreeNode | undefined;
  readonly items: readonly TreeNode[];
  /** Set if it is a list of texts. Its items are then their lengths, which is all that an expression can read of them. */
  readonly texts?: readonly string[];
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
    if (damage.nodes.has(node)) damage.names.add(name);
    else lists.set(name, readList(node, report));
  }
  return { globals, kept, lists };
}

function readList(node: TreeNode, report: Report): DeclaredList {
  const { size, items = [] } = fieldsOf<NodeValues["list"]>(node);
  const texts = childrenOf(node, "item").map(({ value, source }) =>
    undoEscapes(String(value), (piece) => report.add("bad-value", source, noEscape(piece), piece)),
  );
  const values = texts.length > 0 ? texts.map((text) => charactersIn(text).length) : items;
  return {
    node,
    size: size === undefined ? undefined : valueNode("list", size, node.source),
    items: values.map((each) => valueNode("item", each, node.source)),
    ...(texts.length > 0 && { texts }),
  };
}
