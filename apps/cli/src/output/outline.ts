import { basename } from "node:path";
import { markControls, type TreeNode } from "@tagcade/model";
import { infix, isExpression } from "./infix.js";
import { shownValue } from "./node-value.js";

const LONGEST_VALUE = 80;

/** The properties that stand on their owner's line, each as it is written there. */
const LABELS = new Map<string, (text: string) => string>([
  ["name", (text) => `"${text}"`],
  ["description", (text) => `- ${text}`],
  ["notes", (text) => `(${text})`],
]);

const isLabel = ({ tag, value }: TreeNode): boolean => LABELS.has(tag) && typeof value === "string";

/** A line for each node, after its line number. A node from an included file has that file's name too. One that has a brief shows that, and no children. */
export function outline(root: TreeNode, briefOf: (node: TreeNode) => string | undefined): Iterable<string> {
  const placeOf = ({ source: { file, line } }: TreeNode): string =>
    file === root.source.file ? String(line) : `${basename(file)}:${line}`;
  const widest = (node: TreeNode): number =>
    node.children.reduce((width, child) => Math.max(width, widest(child)), placeOf(node).length);
  const width = Math.max(5, widest(root));

  function* lines(node: TreeNode, indent: string): Generator<string> {
    const brief = briefOf(node);
    const words = [node.tag, describe(node), ...labelsOf(node), brief && `(${brief})`].filter(Boolean);
    yield `${markControls(`${placeOf(node).padStart(width)}  ${indent}${words.join(" ")}`)}\n`;
    // An expression's line already shows its `<random>`.
    if (brief || isExpression(node.value)) return;
    for (const child of node.children) if (!isLabel(child)) yield* lines(child, `${indent}  `);
  }
  return lines(root, "");
}

function labelsOf({ children }: TreeNode): string[] {
  const labels = children.filter(isLabel);
  return [...LABELS].flatMap(([tag, write]) =>
    labels.filter((label) => label.tag === tag).map(({ value }) => write(String(value).replace(/\s+/g, " "))),
  );
}

/** A node's value, less what its children's own lines show. */
function describe(node: TreeNode): string {
  const [value, { children }] = [shownValue(node), node];
  // An include's value is its path.
  if (typeof value === "string" && children.length > 0) return `[${value}]`;
  if (typeof value !== "object" || value === null || Array.isArray(value) || isExpression(value)) return show(value);
  const tags = new Set(children.map(({ tag }) => tag));
  return Object.entries(value)
    .filter(([name]) => !tags.has(name))
    .map(([name, field]) => `${name}=${show(field)}`)
    .join(" ");
}

function show(value: unknown): string {
  const write = (each: unknown): string => (isExpression(each) ? infix(each) : (JSON.stringify(each) ?? ""));
  const text = Array.isArray(value) ? `[${value.map(write)}]` : write(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
