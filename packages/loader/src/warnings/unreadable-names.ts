import type { TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import { isName } from "../expressions/parse-expression.js";
import type { Expansion } from "../groups/expand.js";
import { renamingAdvice } from "../names/reserved.js";
import { nameOf } from "../tree/nodes.js";
import type { Formula } from "../tree/open-file.js";
import { commandsOf, type Script } from "./scripts.js";

/** The declared names that an expression would cut in two. In an attribute they work like any other. */
export interface Unreadable {
  readonly globals: ReadonlyMap<string, TreeNode>;
  readonly variables: ReadonlyMap<string, TreeNode>;
  readonly objects: ReadonlySet<string>;
}

const PIECES = /[\w\u0080-\uffff]+|./gs;
/** What follows an owner: any numbers of a member or cell, then the name of a value. */
const OWNED = /^(?:\.\d+)*\.[A-Za-z_\u0080-\uffff]/;

export function findUnreadable({ drafts, groups }: Expansion, globals: ReadonlyMap<string, TreeNode>): Unreadable {
  const variables = new Map<string, TreeNode>();
  const objects = new Set<string>();
  const note = (node: TreeNode): void => {
    const name = nameOf(node);
    if (name !== undefined && !isName(name)) objects.add(name);
  };
  groups.forEach(note);
  drafts.forEach(({ node, traits }, index) => {
    note(node);
    if (traits.variables === drafts[index - 1]?.traits.variables) return;
    // After its owner and a dot, a name may start with a digit.
    for (const [name, declared] of traits.variables) if (!isName(`_${name}`)) variables.set(name, declared);
  });
  return { globals: new Map([...globals].filter(([name]) => !isName(name))), variables, objects };
}

/** Says so wherever an expression spells such a name out. Gives the names that it found. */
export function checkFormulas(formulas: readonly Formula[], unreadable: Unreadable, report: Report): Set<string> {
  const { globals, variables, objects } = unreadable;
  const found = new Set<string>();
  const starts = new Set<string>();
  for (const name of [...globals.keys(), ...variables.keys(), ...objects]) {
    for (const { 0: piece, index } of name.matchAll(PIECES)) starts.add(name.slice(0, index + piece.length));
  }
  for (const { text, source } of starts.size > 0 ? formulas : []) {
    const pieces = [...text.matchAll(PIECES)];
    pieces.forEach(({ index: start }, first) => {
      for (let last = first, name = pieces[first]?.[0] ?? ""; starts.has(name); name += pieces[++last]?.[0] ?? "\0") {
        const [isOwned, rest] = [text[start - 1] === ".", text.slice(start + name.length)];
        const isMeant = rest.startsWith(".")
          ? !isOwned && objects.has(name) && OWNED.test(rest)
          : (isOwned ? variables : globals).has(name);
        if (!isMeant) continue;
        found.add(name);
        if (report.reword(source, name, () => `${quote(name)} cannot be read here: ${renamingAdvice(name)}`)) continue;
        const spaced = name.replace(/\s*([-+*/%^])\s*/g, " $1 ");
        const other = spaced === name ? "" : `, or write ${quote(spaced)} if that is what you mean`;
        const reading = `${quote(name)} is read as arithmetic here, and not as the name that is declared`;
        report.add("unreadable-name", source, () => `${reading}: ${renamingAdvice(name)}${other}`, name);
      }
    });
  }
  return found;
}

/** Warns at the declaration of such a variable if no attribute names it either, so that it can serve nothing. */
export function checkUnused(
  { globals, variables }: Unreadable,
  spelt: ReadonlySet<string>,
  scripts: readonly Script[],
  report: Report,
): void {
  if (globals.size + variables.size === 0) return;
  const used = new Set(
    scripts.flatMap((script) => [
      script.condition?.variable,
      ...commandsOf(script, "set", "inc", "dec").map(({ value }) => value.variable.name),
      ...commandsOf(script, "accelerate", "thrust").map(({ value }) => value.burn),
    ]),
  );
  for (const [name, { source }] of [...globals, ...variables]) {
    if (used.has(name) || spelt.has(name)) continue;
    report.add("unreadable-name", source, () => `no expression can read ${quote(name)}: ${renamingAdvice(name)}`, name);
  }
}
