import type { TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { place, quote } from "../diagnostics/wording.js";
import { child, fieldsOf, nameOf } from "../tree/nodes.js";

/** Refuses the parts of a member that contradict one another. */
export function checkMember(
  node: TreeNode,
  count: TreeNode | undefined,
  gap: TreeNode | undefined,
  isShort: boolean,
  { report, damage }: Faults,
): void {
  const name = nameOf(node);
  const position = isShort ? undefined : child(node, "position");
  const bare = position && (child(node, "x") ?? child(node, "y"));
  if (bare) {
    const message = `a bare <${bare.tag}> is short for a <position>, and this member has one at ${place(position.source)}; use one form`;
    report.add("conflicting-parts", bare.source, message);
  }
  if (gap && !count && !damage.nodes.has(node)) {
    const needed = isShort ? "a count" : "a <count> before it";
    report.add("missing-child", gap.source, `<gap> needs ${needed}, to say how many members it spaces`);
  }
  const { symbol, kind, layer } = fieldsOf<Record<"symbol" | "kind" | "layer", string>>(node);
  if (symbol !== undefined && (kind ?? layer) !== undefined) {
    const message = "a symbol is for a map of rows, and a kind or a layer for a map's file; give only one sort";
    report.add("conflicting-parts", node.source, message, "symbol");
  }
  if (count && !isShort && symbol !== undefined) {
    report.add(
      "conflicting-parts",
      count.source,
      "a member with a symbol stands on each such tile of the map, so it takes no <count>",
    );
  } else if (count && name !== undefined) {
    const counted = isShort ? "count" : "<count>";
    const message = `a member with a ${counted} stands for several, so it takes no name; put it in a <group name=${quote(name)}>`;
    report.add("conflicting-parts", node.source, message, "name");
  }
}
