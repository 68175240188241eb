import { QUERIES, type TreeNode, type WrittenExpression } from "@tagcade/model";

/** An expression as it was written: its names are not yet looked up. NaN stands for one whose fault is reported. */
export type Written = WrittenExpression;

/** A query, or a name with an index. Their arguments are not all numbers. */
export type Asking =
  Extract<Written, { op: "index" }> | { readonly op: keyof typeof QUERIES; readonly args: readonly Written[] };

export function isAsking(written: Exclude<Written, number>): written is Asking {
  return written.op === "index" || Object.hasOwn(QUERIES, written.op);
}

/** The item of a list that a `length` asks about, as in `length(lines[1])`. */
export function measuredItem({ op, args: [first] }: Asking): (Asking & { op: "index" }) | undefined {
  return op === "length" && typeof first === "object" && first.op === "index" ? first : undefined;
}

/** Whether it draws a random number anywhere. */
export const holdsRandom = (written: Written): boolean =>
  typeof written === "object" && "args" in written && (written.op === "random" || written.args.some(holdsRandom));

export function isWritten(value: unknown): value is Exclude<Written, number> {
  if (typeof value !== "object" || value === null || !("op" in value)) return false;
  return value.op === "name" ? "name" in value : "args" in value;
}

/** The expression that a node holds, as its whole value or beside its attributes. */
export function writtenOf(node: TreeNode | undefined): Written {
  const value = node?.value;
  if (typeof value === "number" || isWritten(value)) return value;
  return (value as { value?: Written } | undefined)?.value ?? Number.NaN;
}

/** Every name of a number in an expression, from left to right, but for those in queries. */
export function namesIn(written: Written, names: string[] = []): string[] {
  if (typeof written === "number") return names;
  if (written.op === "name") names.push(written.name);
  else if (written.op === "index" || !Object.hasOwn(QUERIES, written.op))
    for (const argument of written.args) namesIn(argument, names);
  return names;
}

/** Before the name of a level, in what the loader writes itself: the number of its present map, even in a starting value. */
export const PRESENT_MAP = "#";

export const SELF = "self";

/** The object that an `<each>`, a `<spawn>` or a query is at. */
export const IT = "it";

/** In a touch rule, the object touched. */
export const OTHER = "other";

export function isOwn(name: string): boolean {
  return name.startsWith("self.");
}

/** Whether a node's value differs from object to object. */
export function namesSelf(node: TreeNode | undefined): boolean {
  const written = writtenOf(node);
  if (!node || typeof written === "number") return false;
  const own = ownNodes.get(node) ?? namesIn(written).some(isOwn);
  ownNodes.set(node, own);
  return own;
}

/** Asked once for each member that inherits the node. */
const ownNodes = new WeakMap<TreeNode, boolean>();
