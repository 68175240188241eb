import type { ObjectDefinition, TreeNode } from "@tagcade/loader";
import { childrenOf, fieldOf } from "./nodes.js";
import type { Origin, Term } from "./terms.js";

/** A shape, with what it has inherited. */
interface Traced {
  readonly kind: string;
  readonly shape: Term;
  readonly fields: ReadonlyMap<string, Term>;
  /** A grid's. */
  readonly cell: Traced | undefined;
}

/** Of a grid, or beside a puppet. Any other child of those is a shape. */
const NOT_SHAPES = ["columns", "rows", "padding", "scale"];

/** The same shape changes only the fields that it gives, and another replaces it. */
function trace(holder: TreeNode, giver: TreeNode, inherited: Traced | undefined): Traced {
  const node = holder.children.find(({ tag }) => !NOT_SHAPES.includes(tag));
  const kind = node?.tag ?? (holder.tag === "sprite" ? "puppet" : (inherited?.kind ?? ""));
  const base = inherited?.kind === kind ? inherited : undefined;
  const fields = new Map(base?.fields);
  const give = (label: string, field: TreeNode): unknown => fields.set(label, { node: field, giver });
  // Of a list of rows or lines, the first stands for all.
  for (const field of (kind === "puppet" || kind === "line" ? holder : node)?.children.toReversed() ?? []) {
    if (field.tag === "content") fields.delete("number");
    if (field.tag === "number") fields.delete("content");
    if (field.tag === "padding") for (const half of field.children) give(`padding ${half.tag}`, half);
    else if (kind !== "grid" || NOT_SHAPES.includes(field.tag)) give(field.tag, field);
  }
  const cell = node && kind === "grid" ? trace(node, giver, base?.cell) : undefined;
  return { kind, shape: node ? { node, giver } : (base?.shape ?? { node: holder, giver }), fields, cell };
}

/** By the name of their sprite, in order. An unnamed one is under "". */
export function shapesOf(givers: readonly TreeNode[]): Map<string, Traced> {
  const shapes = new Map<string, Traced>();
  for (const giver of givers) {
    for (const sprite of childrenOf(giver, "sprite")) {
      const name = fieldOf(sprite, "name") ?? "";
      shapes.set(name, trace(sprite, giver, shapes.get(name)));
    }
  }
  return shapes;
}

export function spriteOrigins({ sprites }: ObjectDefinition, givers: readonly TreeNode[]): Origin[] {
  return [...shapesOf(givers)].flatMap(([name, { fields, cell }]) => {
    const sprite: Record<string, unknown> = Object(sprites.find((each) => (each.name ?? "") === name));
    const inOrder = [...fields, ...(cell?.fields ?? [])].sort(([a], [b]) => b.localeCompare(a));
    return inOrder.map(([field, term]): Origin => {
      const list = sprite[`${field}s`];
      const value = Array.isArray(list) ? `${list.length} in all` : (sprite[field] as Origin["value"]);
      return { label: `${name} ${Array.isArray(list) ? `${field}s` : field}`.trim(), value, terms: [term] };
    });
  });
}
