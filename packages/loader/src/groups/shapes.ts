import type { TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { list, opening, place, quote, tagged } from "../diagnostics/wording.js";
import type { Written } from "../expressions/written.js";
import { child, childrenOf, fieldsOf, nameOf, valueNode } from "../tree/nodes.js";
import { SHAPES } from "../tree/shape-tags.js";

/** A shape, perhaps not yet whole, with what it has inherited filled in. */
export interface Shape {
  /** The element that last changed it. Its tag is the kind of shape. For a puppet, whose fields stand side by side, it is the `<sprite>`. */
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
export function inheritShapes(inherited: Shapes, sprites: readonly TreeNode[], faults: Faults): Shapes {
  // Copying a map entry by entry is several times as fast as `new Map(inherited)`.
  const shapes = new Map<string, Shape | undefined>();
  for (const [name, shape] of inherited) shapes.set(name, shape);
  const given = sprites.length > 1 ? new Map<string, TreeNode>() : undefined;
  for (const sprite of sprites) {
    const name = nameOf(sprite) ?? "";
    const earlier = given?.get(name);
    if (earlier && !faults.damage.nodes.has(sprite)) {
      const first = `the first is at ${place(earlier.source)}`;
      if (name === "")
        faults.report.add(
          "duplicate-child",
          sprite.source,
          `<sprite> is given twice; ${first}; several need a name each`,
        );
      else
        faults.report.add("duplicate-name", sprite.source, `the sprite ${quote(name)} is given twice; ${first}`, name);
      continue;
    }
    given?.set(name, sprite);
    shapes.set(name, shapeIn(sprite, shapes.get(name), faults));
  }
  return shapes;
}

/** The element that holds the fields of a sprite's or a grid's shape. */
function shapeNodeIn(holder: TreeNode, { report, damage }: Faults): TreeNode | undefined {
  const node = holder.children.find(({ tag }) => SHAPES.includes(tag));
  if (holder.tag !== "sprite") return node;
  const scale = child(holder, "scale");
  if (node ? node.tag === "puppet" : scale && !damage.nodes.has(holder)) return holder;
  if (node && scale) {
    const fix = node.tag === "bitmap" ? "put it inside the <bitmap>" : `a <${node.tag}> has none`;
    report.add("conflicting-parts", scale.source, `a <scale> in a <sprite> is a puppet's; ${fix}`);
  } else if (!node && !damage.nodes.has(holder)) {
    report.add(
      "missing-child",
      holder.source,
      `${opening("sprite", nameOf(holder))} needs ${list(SHAPES.map(tagged), "or")}`,
    );
  }
  return node;
}

function shapeIn(holder: TreeNode, inherited: Shape | undefined, faults: Faults): Shape | undefined {
  const node = shapeNodeIn(holder, faults);
  if (!node) return inherited;
  if (node.tag === "line") return linesIn(node, childrenOf(holder, "line"), faults);
  const base = inherited?.node.tag === node.tag ? inherited : undefined;
  const fields: Record<string, TreeNode | undefined> = { ...base?.fields, ...testOf(node) };
  const padding = child(node, "padding");
  for (const field of padding ? [...node.children, ...padding.children] : node.children) {
    fields[field.tag] = field;
    const rival = RIVALS.get(field.tag);
    if (rival) fields[rival] = undefined;
  }
  const rows = childrenOf(node, "row");
  const { nodes } = faults.damage;
  return {
    node,
    fields,
    list: rows.length > 0 ? rows : (base?.list ?? rows),
    cell: node.tag === "grid" ? shapeIn(node, base?.cell, faults) : undefined,
    replaced: base ? base.replaced : inherited?.node,
    damaged: (base?.damaged ?? false) || nodes.has(node) || (padding !== undefined && nodes.has(padding)),
  };
}

/** The field that each of these takes the place of. */
const RIVALS = new Map(
  Object.entries({ content: "number", number: "content", path: "sheet", sheet: "path", frames: "tag", tag: "frames" }),
);

/** A shape's `if`, as one more field. */
function testOf(node: TreeNode): { if: TreeNode } | undefined {
  const test = fieldsOf<{ if: Written }>(node).if;
  return test === undefined ? undefined : { if: valueNode("if", test, node.source) };
}

function linesIn(node: TreeNode, lines: readonly TreeNode[], { report }: Faults): Shape {
  const [test, second] = lines.flatMap((line) => testOf(line) ?? []);
  const message = "the lines of one name are one shape, so one of them gives the if of all; give these other names";
  if (second) report.add("conflicting-parts", second.if.source, message, "if");
  return { node, fields: { ...test }, list: lines, damaged: false };
}
