import { type Flip, type Line, mapSprite, numbersShown, type Sprite, type TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Report } from "../diagnostics/report.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { figure, quote } from "../diagnostics/wording.js";
import { namesSelf } from "../expressions/written.js";
import type { Budget } from "../limits/budget.js";
import type { Limits } from "../limits/limits.js";
import { textColumns } from "../text/columns.js";
import { child, childrenOf, fieldsOf } from "../tree/nodes.js";
import type { Appearance } from "./inherit.js";
import type { Shape } from "./shapes.js";
import { readTemplate } from "./template.js";

/** One number of a sprite: its element, a default, or NaN if it is missing. */
export type Measure = TreeNode | number;

export interface Look {
  readonly sprite: Sprite<Measure>;
  /** The `<grid>` around its shape. */
  readonly grid: Shape | undefined;
}

/** An appearance in the definition's form, with its numbers not yet worked out. */
export interface Looks {
  readonly list: readonly Look[];
  readonly names: ReadonlyMap<string, unknown>;
  readonly animation: { readonly interval: TreeNode | undefined; readonly frames: readonly number[] } | undefined;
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

/** Gives the index of the picture or the rig that an element stands for. -1 if it is faulty or missing. */
export type IndexOf = (kind: "picture" | "rig", node: TreeNode | undefined) => number;

/** `describe` names the first object with this appearance, and where it got a part from. */
export function createLooks(
  { shapes, animation }: Appearance,
  describe: (part: TreeNode) => string,
  indexOf: IndexOf,
  isShort: boolean,
  faults: Faults,
  budget: Budget,
): Looks {
  const lacks: { shape: Shape; field: string }[] = [];
  const lack = (shape: Shape, field: string): number => {
    if (!shape.damaged) lacks.push({ shape, field });
    return Number.NaN;
  };
  const list: Look[] = [];
  let own = false;
  for (const [name, shape] of shapes) {
    const grid = shape?.node.tag === "grid" ? shape : undefined;
    if (grid) checkGrid(grid, lack);
    if (shape?.node.tag === "sprite" && shapes.size > 1) {
      const message = (): string =>
        `${describe(shape.node)} has other sprites too, and a puppet must be its object's only one`;
      faults.report.add("conflicting-parts", shape.node.source, message);
    }
    const shown = grid ? grid.cell : shape;
    const sprite = shown ? spriteOf(shown, lack, indexOf, isShort, faults.report, budget) : NOTHING;
    mapSprite(sprite, (measure) => {
      own ||= typeof measure !== "number" && namesSelf(measure);
    });
    list.push({ sprite: name === "" ? sprite : { name, ...sprite }, grid });
  }
  const frames = animation && framesOf(animation, [...shapes.keys()], describe, faults, budget);
  return {
    list,
    names: shapes,
    animation: frames && { interval: child(animation, "interval"), frames },
    first: list[frames?.[0] ?? 0],
    own,
    lacks,
  };
}

/** Stands for a sprite whose shape is missing, which has been reported. */
const NOTHING: Sprite<Measure> = { kind: "circle", radius: Number.NaN, color: WHITE };

type Lack = (shape: Shape, field: string) => number;

function checkGrid(grid: Shape, lack: Lack): void {
  for (const tag of ["columns", "rows"]) if (!grid.fields[tag]) lack(grid, `<${tag}>`);
  for (const tag of ["x", "y"]) if (grid.fields.padding && !grid.fields[tag]) lack(grid, `<padding> <${tag}>`);
  if (!grid.cell) lack(grid, "shape");
}

function spriteOf(
  shape: Shape,
  lack: Lack,
  indexOf: IndexOf,
  isShort: boolean,
  report: Report,
  budget: Budget,
): Sprite<Measure> {
  const { node, fields, list } = shape;
  const needed = (tag: string): Measure => fields[tag] ?? lack(shape, `<${tag}>`);
  const color = (fields.color?.value as string | undefined) ?? WHITE;
  const flip = fields.flip ? { flip: fields.flip.value as Flip } : undefined;
  switch (node.tag) {
    case "rectangle":
      return { kind: "rectangle", width: needed("width"), height: needed("height"), color };
    case "circle":
      return { kind: "circle", radius: needed("radius"), color };
    case "text": {
      if (fields.number) return { kind: "number", number: fields.number, size: needed("size"), color };
      if (!fields.content) lack(shape, "<content> or <number>");
      const content = typeof fields.content?.value === "string" ? fields.content.value : "";
      budget.spend(Math.floor(content.length / 100), node.source);
      const size = needed("size");
      if (!isShort || !fields.content || !/[{}\\]/.test(content))
        return { kind: "text", content, columns: textColumns(content), size, color };
      const lines = readTemplate(fields.content, report, budget.limits);
      budget.spend(
        lines.reduce((sum, { pieces }) => sum + pieces.length, 0),
        node.source,
      );
      const sprite = { kind: "template", lines, size, color } as const;
      const [only] = lines;
      if (!only || lines.length > 1 || numbersShown(sprite).length > 0) return sprite;
      return { kind: "text", content: only.pieces.join(""), columns: only.columns, size, color };
    }
    case "image":
      if (!fields.path) lack(shape, "<path>");
      return { kind: "image", picture: indexOf("picture", fields.path), ...flip };
    case "sprite":
      if (!fields.puppet) lack(shape, "<puppet>");
      return { kind: "puppet", rig: indexOf("rig", fields.puppet), scale: fields.scale ?? 1 };
    case "bitmap":
      if (list.length === 0) lack(shape, "<row>");
      return { kind: "bitmap", rows: rowsOf(list, report, budget.limits), scale: fields.scale ?? 1, color, ...flip };
    default:
      budget.spend(list.length, node.source);
      return { kind: "lines", lines: list.map(lineOf) };
  }
}

function lineOf(line: TreeNode): Line<Measure> {
  const end = (tag: string): Line<Measure>["from"] => ({
    x: child(child(line, tag), "x") ?? Number.NaN,
    y: child(child(line, tag), "y") ?? Number.NaN,
  });
  const color = fieldsOf<{ color: string }>(line).color ?? WHITE;
  return { from: end("from"), to: end("to"), thickness: child(line, "thickness") ?? 1, color };
}

/** Members that change only a bitmap's colour or scale keep its list of rows, and so share what is made of it. */
const rowsByList = new WeakMap<readonly TreeNode[], readonly string[]>();

function rowsOf(list: readonly TreeNode[], report: Report, limits: Limits): readonly string[] {
  const rows = rowsByList.get(list) ?? readRows(list, report, limits);
  rowsByList.set(list, rows);
  return rows;
}

function readRows(list: readonly TreeNode[], report: Report, limits: Limits): readonly string[] {
  const sound = list.filter(({ value }) => typeof value === "string");
  const rows = sound.map(({ value }) => String(value));
  // The odd row out may well be the first, so the usual length is the middle one.
  const width = rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  for (const { value, source } of sound) {
    const { length } = String(value);
    if (length !== width)
      report.add(
        "bad-value",
        source,
        `this row is ${figure(length)} long, not ${figure(width)}; a bitmap's rows are all one length`,
      );
  }
  if (sound[0] && Math.max(width, rows.length) > limits.side) {
    report.add(
      "size-limit",
      sound[0].source,
      `the bitmap is larger than the limit of ${figure(limits.side)} pixels a side`,
    );
  }
  return rows;
}

function framesOf(
  animation: TreeNode,
  names: readonly string[],
  describe: (part: TreeNode) => string,
  faults: Faults,
  budget: Budget,
): number[] {
  const frames = childrenOf(animation, "frame");
  budget.spend(frames.length, animation.source);
  if (frames.length === 1 && !faults.damage.nodes.has(animation)) {
    faults.report.add("missing-child", animation.source, "<animation> needs two or more <frame>s");
  }
  const indexes = new Map(names.map((name, index) => [name, index]));
  return frames.map((frame) => {
    const { sprite } = fieldsOf<{ sprite: string }>(frame);
    if (sprite !== undefined && !indexes.has(sprite) && !faults.damage.names.has(sprite)) {
      const fix = (): string => didYouMean(sprite, () => names.filter((name) => name !== ""));
      faults.report.add(
        "unknown-sprite",
        frame.source,
        () => `${describe(frame)} has no sprite ${quote(sprite)}${fix()}`,
        sprite,
      );
    }
    return indexes.get(sprite ?? "") ?? 0;
  });
}
