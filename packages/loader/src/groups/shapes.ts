import type { TreeNode } from "@tagcade/model";
import type { Checking } from "../checking.js";
import { place, quote } from "../diagnostics/wording.js";
import { child, childrenOf, nameOf } from "../tree/nodes.js";

/** A shape, perhaps not yet whole, with what it has inherited filled in. */
export interface Shape {
  /** The element that last changed it. Its tag is the kind of shape. */
  readonly node: TreeNode;
  /** By tag. A grid's padding is under `x` and `y`. */
  readonly fields: Readonly<Record<string, TreeNode | undefined>>;
  /** A bitmap's rows, or the lines. */
  readonly list: readonly TreeNode[];
  /** The shape of a grid's cells. */
  readonly cell?: Shape | undefined;
  /** The inherited shape of another kind, whose fields it could not take. */
  readonly replaced?: TreeNode | undefined;
  /** Whether a fault may be why it is not whole. */
  readonly damaged: boolean;
}

/** Shapes by the name of their sprite, in order. An unnamed one is under "", and one with no shape is undefined. */
export type Shapes = ReadonlyMap<string, Shape | undefined>;

/** Each sprite changes the inherited one of its name, or is added. */
export function inheritShapes(inherited: Shapes, sprites: readonly TreeNode[], checking: Checking): Shapes {
  const shapes = new Map(inherited);
  const given = new Map<string, TreeNode>();
  for (const sprite of sprites) {
    const name = nameOf(sprite) ?? "";
    const earlier = given.get(name);
    if (earlier && !checking.damage.nodes.has(sprite)) {
      const first = `the first is at ${place(earlier.source)}`;
      if (name === "")
        checking.report.add(
          "duplicate-child",
          sprite.source,
          `<sprite> is given twice; ${first}; several need a name each`,
        );
      else
        checking.report.add(
          "duplicate-name",
          sprite.source,
          `the sprite ${quote(name)} is given twice; ${first}`,
          name,
        );
      continue;
    }
    given.set(name, sprite);
    shapes.set(name, shapeIn(sprite, shapes.get(name), checking));
  }
  return shapes;
}

const SHAPES = new Set(["rectangle", "circle", "text", "image", "bitmap", "line", "grid"]);

function shapeIn(holder: TreeNode, inherited: Shape | undefined, checking: Checking): Shape | undefined {
  const node = holder.children.find(({ tag }) => SHAPES.has(tag));
  if (!node) return inherited;
  if (node.tag === "line") return { node, fields: {}, list: childrenOf(holder, "line"), damaged: false };
  const base = inherited?.node.tag === node.tag ? inherited : undefined;
  const fields = { ...base?.fields };
  const padding = child(node, "padding");
  for (const field of padding ? [...node.children, ...padding.children] : node.children) {
    fields[field.tag] = field;
    if (field.tag === "content") fields.number = undefined;
    if (field.tag === "number") fields.content = undefined;
  }
  const rows = childrenOf(node, "row");
  const { nodes } = checking.damage;
  return {
    node,
    fields,
    list: rows.length > 0 ? rows : (base?.list ?? rows),
    cell: node.tag === "grid" ? shapeIn(node, base?.cell, checking) : undefined,
    replaced: base ? base.replaced : inherited?.node,
    damaged: (base?.damaged ?? false) || nodes.has(node) || (padding !== undefined && nodes.has(padding)),
  };
}
