import { markControls, type TreeNode } from "@tagcade/model";
import { openGame } from "../files/open-game.js";
import { infix, isExpression } from "../output/infix.js";
import { toJson } from "../output/json.js";
import { print, printAll } from "../output/print.js";
import type { Arguments } from "../usage/command.js";

const LONGEST_VALUE = 80;

export default async function tree(given: Arguments): Promise<number> {
  const root = (await openGame(given))?.tree;
  if (!root) return 1;
  if (given.flags.has("json")) {
    await printAll(json(root));
    await print("");
  } else {
    await printAll(outline(root, ""));
  }
  return 0;
}

/** A node at a time: the whole may be longer than a string can be. */
function* json({ tag, type, value = null, children, source: { file, line, column } }: TreeNode): Generator<string> {
  yield `${toJson({ tag, type, value }).slice(0, -1)},"children":[`;
  for (const [index, child] of children.entries()) {
    if (index > 0) yield ",";
    yield* json(child);
  }
  yield `],"source":${toJson({ file, line, column })}}`;
}

function* outline(node: TreeNode, indent: string): Generator<string> {
  const label = markControls(`${indent}${node.tag} ${describe(node)}`).trimEnd();
  yield `${String(node.source.line).padStart(5)}  ${label}\n`;
  // An expression's line already shows its `<random>`.
  if (isExpression(node.value)) return;
  for (const child of node.children) yield* outline(child, `${indent}  `);
}

/** A node's value, less what its children's own lines show. */
function describe({ value, children }: TreeNode): string {
  if (typeof value !== "object" || value === null || Array.isArray(value) || isExpression(value)) return show(value);
  const tags = new Set(children.map(({ tag }) => tag));
  return Object.entries(value)
    .filter(([name]) => !tags.has(name))
    .map(([name, field]) => `${name}=${show(field)}`)
    .join(" ");
}

function show(value: unknown): string {
  const text = isExpression(value) ? infix(value) : (JSON.stringify(value) ?? "");
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
