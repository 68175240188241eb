import type { TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { place, quote } from "../diagnostics/wording.js";
import { childrenOf, nameOf } from "./nodes.js";

/** The nodes with this tag, by their names. A name used twice is an error. */
export function byName(nodes: readonly TreeNode[], tag: string, report: Report): Map<string, TreeNode> {
  const named = new Map<string, TreeNode>();
  for (const node of nodes) {
    const name = node.tag === tag ? nameOf(node) : undefined;
    if (name === undefined) continue;
    const first = named.get(name);
    if (!first) named.set(name, node);
    else
      report.add(
        "duplicate-name",
        node.source,
        `the <${tag}> at ${place(first.source)} is already named ${quote(name)}`,
        name,
      );
  }
  return named;
}

/** The variables of a `<variables>`. Of two with one name the later wins. */
export function variablesIn(list: TreeNode | undefined, report: Report): Map<string, TreeNode> {
  const variables = new Map<string, TreeNode>();
  for (const node of childrenOf(list, "variable")) {
    const name = nameOf(node);
    if (name === undefined) continue;
    const first = variables.get(name);
    if (first) {
      const message = `the variable ${quote(name)} is also declared at ${place(first.source)}; this later one wins`;
      report.add("duplicate-variable", node.source, message, name);
    }
    variables.set(name, node);
  }
  return variables;
}
