import type { TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import { isName } from "../expressions/parse-expression.js";
import type { Expansion } from "../groups/expand.js";
import { nameOf } from "../tree/nodes.js";

const RESERVED = new Set(["it", "and", "or", "not", "lt", "le", "gt", "ge"]);

/** What to do about a name that an expression would cut in two. */
export function renamingAdvice(name: string): string {
  const plain = name.replace(/[^\p{L}\p{M}\p{N}_.]+/gu, "_");
  return `a name in an expression holds only letters, digits, _ and dots, and starts with a letter or _; rename it ${quote(isName(plain) ? plain : `_${plain}`)}`;
}

/** Refuses the names that a `<tagcade>` keeps for itself, and a variable that no expression can read. */
export function checkNames(
  { drafts, groups }: Expansion,
  globals: ReadonlyMap<string, TreeNode>,
  report: Report,
): void {
  function check(node: TreeNode, isReadable: (name: string) => boolean = () => true): void {
    const name = nameOf(node);
    if (name === undefined) return;
    if (RESERVED.has(name) || name.startsWith("it.")) {
      const word = quote(name.split(".")[0] ?? name);
      report.add("bad-name", node.source, `${word} is a reserved word of expressions; choose another name`, name);
    } else if (!isReadable(name))
      report.add("bad-name", node.source, `no expression can read ${quote(name)}: ${renamingAdvice(name)}`, name);
  }

  for (const node of globals.values()) check(node, isName);
  for (const node of groups) check(node);
  drafts.forEach(({ node, traits }, index) => {
    check(node);
    if (traits.variables === drafts[index - 1]?.traits.variables) return;
    // After its owner and a dot, a name may start with a digit.
    for (const variable of traits.variables.values()) check(variable, (name) => isName(`_${name}`));
  });
}
