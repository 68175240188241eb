import type { TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import { isName, OPERATOR_WORDS } from "../expressions/parse-expression.js";
import { IT, OTHER, SELF } from "../expressions/written.js";
import type { Expansion } from "../groups/expand.js";
import { nameOf } from "../tree/nodes.js";
import type { Declared } from "./declared.js";

const RESERVED = new Set([IT, ...OPERATOR_WORDS]);

/** What to do about a name that an expression would cut in two. */
export function renamingAdvice(name: string): string {
  const plain = name.replace(/[^\p{L}\p{M}\p{N}_.]+/gu, "_");
  return `a name in an expression holds only letters, digits, _ and dots, and starts with a letter or _; rename it ${quote(isName(plain) ? plain : `_${plain}`)}`;
}

/** Refuses a name that a local, or the object of an `<each>`, cannot have. */
export function checkLocalName(name: string, at: TreeNode, report: Report): void {
  if (RESERVED.has(name) || name === SELF || name === OTHER)
    report.add("bad-name", at.source, `${quote(name)} is a reserved word of expressions; choose another name`, name);
  else if (!isName(name) || name.includes("."))
    report.add(
      "bad-name",
      at.source,
      `a local's name holds only letters, digits and _, and starts with no digit, so it cannot be ${quote(name)}`,
      name,
    );
}

/** Refuses the names that a `<tagcade>` keeps for itself, and a variable that no expression can read. */
export function checkNames({ drafts, groups }: Expansion, { globals, lists }: Declared, report: Report): void {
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
  for (const { node } of lists.values()) check(node, isName);
  for (const node of groups) check(node);
  drafts.forEach(({ node, traits }, index) => {
    check(node);
    if (traits.variables === drafts[index - 1]?.traits.variables) return;
    // After its owner and a dot, a name may start with a digit.
    for (const variable of traits.variables.values()) check(variable, (name) => isName(`_${name}`));
  });
}
