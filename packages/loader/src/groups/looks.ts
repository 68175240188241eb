import { type Flip, type Hitbox, type Line, mapSprite, numbersShown, type Sprite, type TreeNode } from "@tagcade/model";
import { didYouMean } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";
import { namesSelf } from "../expressions/written.js";
import { child, childrenOf, fieldsOf, valueNode } from "../tree/nodes.js";
import { imageSprite } from "./image-sprite.js";
import type { Appearance } from "./inherit.js";
import { colorOf, type Measure, type Workshop } from "./measure.js";
import type { Shape } from "./shapes.js";
import { textSprite } from "./text-sprite.js";

export interface Look {
  readonly sprite: Sprite<Measure>;
  /** Those of its shape, which its live values are among. */
  readonly fields: Shape["fields"];
  /** The `<grid>` around its shape. */
  readonly grid: Shape | undefined;
}

/** An appearance in the definition's form, with its numbers not yet worked out. */
export interface Looks {
  readonly list: readonly Look[];
  readonly names: ReadonlyMap<string, unknown>;
  readonly animation: { readonly interval: TreeNode | undefined; readonly frames: readonly number[] } | undefined;
  readonly hitbox: Hitbox<Measure> | undefined;
  /** The one on show at the start. */
  readonly first: Look | undefined;
  /** Whether a number names `self`, so that each object has sprites of its own. */
  readonly own: boolean;
  /** The fields that its shapes need and do not have. */
  readonly lacks: readonly { readonly shape: Shape; readonly field: string }[];
}

/** Whether one of them shows a value as it changes, and so changes size. */
export const showsNumbers = ({ list }: Looks): boolean =>
  list.some(
    ({ sprite }) => sprite.kind === "number" || (sprite.kind === "template" && numbersShown(sprite).length > 0),
  );

const WHITE = "#ffffff";

/** `describe` names the first object with this appearance, and where it got a part from. `rigOf` gives -1 for a fault. */
export function createLooks(
  { shapes, animation, hitbox: box }: Appearance,
  describe: (part: TreeNode) => string,
  rigOf: (puppet: TreeNode | undefined) => number,
  tools: Omit<Workshop, "lack" | "lookNamed">,
): Looks {
  const { art, budget, isShort, report, damage } = tools;
  const lacks: { shape: Shape; field: string }[] = [];
  let indexes: Map<string, number> | undefined;

  function lack(shape: Shape, field: string): number {
    if (!shape.damaged) lacks.push({ shape, field });
    return Number.NaN;
  }

  function lookNamed(name: string, at: TreeNode): number | undefined {
    indexes ??= new Map([...shapes.keys()].map((each, index) => [each, index]));
    if (indexes.has(name) || damage.names.has(name)) return indexes.get(name);
    const fix = (): string => didYouMean(name, () => [...shapes.keys()].filter((each) => each !== ""));
    const message = (): string => `${describe(at)} has no sprite ${quote(name)}${fix()}`;
    return void report.add("unknown-sprite", at.source, message, name);
  }

  const shop: Workshop = { art, budget, isShort, report, damage, lack, lookNamed };
  const list: Look[] = [];
  let own = false;
  const note = (measure: Measure): void => {
    own ||= typeof measure !== "number" && namesSelf(measure);
  };
  for (const [name, shape] of shapes) {
    const grid = shape?.node.tag === "grid" ? shape : undefined;
    if (grid) checkGrid(grid, shop);
    if (shape?.node.tag === "sprite" && shapes.size > 1) {
      const message = (): string =>
        `${describe(shape.node)} has other sprites too, and a puppet must be its object's only one`;
      report.add("conflicting-parts", shape.node.source, message);
    }
    const shown = grid ? grid.cell : shape;
    const sprite = shown ? spriteOf(shown, rigOf, shop) : NOTHING;
    mapSprite(sprite, note);
    list.push({ sprite: name === "" ? sprite : { name, ...sprite }, fields: shown?.fields ?? {}, grid });
  }
  const hitbox = box && hitboxOf(box);
  if (hitbox) mapHitbox(hitbox, note);
  if (box && list.length === 0) list.push(unseenLook(box));
  const frames = animation && framesOf(animation, shop);
  return {
    list,
    names: shapes,
    animation: frames && { interval: child(animation, "interval"), frames },
    hitbox,
    first: list[frames?.[0] ?? 0],
    own,
    lacks,
  };
}

/** The look of an object that has no shape. */
export const unseenLook = ({ source }: TreeNode): Look => ({
  sprite: { kind: "rectangle", width: 0, height: 0, color: WHITE },
  fields: { if: valueNode("if", 0, source) },
  grid: undefined,
});

/** Stands for a sprite whose shape is missing, which has been reported. */
const NOTHING: Sprite<Measure> = { kind: "circle", radius: Number.NaN, color: WHITE };

function checkGrid(grid: Shape, { lack }: Workshop): void {
  for (const tag of ["columns", "rows"]) if (!grid.fields[tag]) lack(grid, `<${tag}>`);
  for (const tag of ["x", "y"]) if (grid.fields.padding && !grid.fields[tag]) lack(grid, `<padding> <${tag}>`);
  if (!grid.cell) lack(grid, "shape");
}

function spriteOf(shape: Shape, rigOf: (puppet: TreeNode | undefined) => number, shop: Workshop): Sprite<Measure> {
  const { node, fields, list } = shape;
  const needed = (tag: string): Measure => fields[tag] ?? shop.lack(shape, `<${tag}>`);
  const color = colorOf(shape);
  switch (node.tag) {
    case "rectangle":
      return { kind: "rectangle", width: needed("width"), height: needed("height"), color };
    case "circle":
      return { kind: "circle", radius: needed("radius"), color };
    case "text":
      return textSprite(shape, shop);
    case "image":
      return imageSprite(shape, shop);
    case "sprite":
      if (!fields.puppet) shop.lack(shape, "<puppet>");
      return { kind: "puppet", rig: rigOf(fields.puppet), scale: fields.scale ?? 1 };
    case "bitmap": {
      if (list.length === 0) shop.lack(shape, "<row>");
      const flip = fields.flip && { flip: fields.flip.value as Flip };
      return { kind: "bitmap", ...shop.art.rowsOf(list, fields.palette), scale: fields.scale ?? 1, color, ...flip };
    }
    default:
      shop.budget.spend(list.length, node.source);
      return { kind: "lines", lines: list.map(lineOf) };
  }
}

function hitboxOf(node: TreeNode): Hitbox<Measure> {
  const [radius, size, offset] = ["radius", "size", "offset"].map((tag) => child(node, tag));
  const part = (holder: TreeNode | undefined, tag: string): Measure => child(holder, tag) ?? Number.NaN;
  return {
    ...(radius ? { radius } : { width: part(size, "width"), height: part(size, "height") }),
    ...(offset && { offset: { x: part(offset, "x"), y: part(offset, "y") } }),
  };
}

/** The same hitbox with `change` applied to each of its numbers. */
export function mapHitbox<A, B>(hitbox: Hitbox<A>, change: (value: A) => B): Hitbox<B> {
  const { offset } = hitbox;
  return {
    ...("radius" in hitbox
      ? { radius: change(hitbox.radius) }
      : { width: change(hitbox.width), height: change(hitbox.height) }),
    ...(offset && { offset: { x: change(offset.x), y: change(offset.y) } }),
  };
}

function lineOf(line: TreeNode): Line<Measure> {
  const end = (tag: string): Line<Measure>["from"] => ({
    x: child(child(line, tag), "x") ?? Number.NaN,
    y: child(child(line, tag), "y") ?? Number.NaN,
  });
  const color = fieldsOf<{ color: string }>(line).color ?? WHITE;
  return { from: end("from"), to: end("to"), thickness: child(line, "thickness") ?? 1, color };
}

function framesOf(animation: TreeNode, { budget, report, damage, lookNamed }: Workshop): number[] {
  const frames = childrenOf(animation, "frame");
  budget.spend(frames.length, animation.source);
  if (frames.length === 1 && !damage.nodes.has(animation))
    report.add("missing-child", animation.source, "<animation> needs two or more <frame>s");
  return frames.map((frame) => {
    const { sprite } = fieldsOf<{ sprite: string }>(frame);
    return (sprite === undefined ? undefined : lookNamed(sprite, frame)) ?? 0;
  });
}
