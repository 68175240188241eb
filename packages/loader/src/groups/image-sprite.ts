import type { Flip, Range, TreeNode } from "@tagcade/model";
import { figure, list, quote } from "../diagnostics/wording.js";
import { writtenOf } from "../expressions/written.js";
import { valueNode } from "../tree/nodes.js";
import type { Measure, Unsettled, Workshop } from "./measure.js";
import type { Shape } from "./shapes.js";
import type { Sheet } from "./sheets.js";

const USUAL_INTERVAL = 0.1;

/** An `<image>`: a file, or frames of a sheet. */
export function imageSprite(shape: Shape, shop: Workshop): Unsettled<"image"> {
  const { path, sheet: named, flip, scale, frames: listed, tag, interval, then } = shape.fields;
  if (!path && !named) shop.lack(shape, shop.isShort ? "<path> or <sheet>" : "<path>");
  const sheet = named && shop.art.sheetOf(named);
  const count = named ? sheet?.cells.count : 1;
  const tagged = tag && count !== undefined ? framesOfTag(tag, sheet, named, shop) : undefined;
  const frames = tagged ?? (listed && count !== undefined ? framesOf(listed, count, named, shop) : []);
  const isAnimated = frames.length > 1 || then !== undefined;
  const durations = isAnimated && !interval && tagged?.map((frame) => sheet?.file?.durations[frame] ?? USUAL_INTERVAL);
  const next = typeof then?.value === "string" ? shop.lookNamed(then.value, then) : undefined;
  const scaled = scale && sheet?.scale ? product(scale, sheet.scale) : (scale ?? sheet?.scale);
  return {
    kind: "image",
    picture: sheet ? sheet.picture() : shop.art.pictures.indexOf(path),
    ...(flip && { flip: flip.value as Flip }),
    ...(scaled && { scale: scaled }),
    ...(sheet && { cells: sheet.cells }),
    ...((frames.length > 1 || Boolean(frames[0])) && { frames }),
    ...(isAnimated && { interval: interval ?? USUAL_INTERVAL }),
    ...(durations && { durations }),
    ...(next !== undefined && { next }),
  };
}

const product = (own: TreeNode, other: TreeNode): Measure =>
  valueNode("scale", { op: "*", args: [writtenOf(own), writtenOf(other)] }, own.source);

function framesOf(node: TreeNode, count: number, sheet: TreeNode | undefined, { report, budget }: Workshop): number[] {
  const ranges = (node.value ?? []) as readonly Range[];
  const past = ranges.flat().find((frame) => frame >= count);
  if (past !== undefined) {
    const has =
      count > 1 ? `its ${figure(count)} frames are numbered from 0 to ${count - 1}` : "it is one frame, number 0";
    const message = sheet
      ? `the sheet ${quote(String(sheet.value))} has no frame ${past}: ${has}${count > 1 ? "" : ", unless a cell cuts it"}`
      : `a path has no frame ${past}: ${has}; cut the file into frames with a <sheet>`;
    report.add("out-of-range", node.source, message, String(past));
    return [];
  }
  return ranges.flatMap(([first, last]) => {
    const length = Math.abs(last - first) + 1;
    budget.spend(Math.ceil(length / 8), node.source);
    return Array.from({ length }, (_, step) => first + Math.sign(last - first) * step);
  });
}

const MOST_LISTED = 20;

function framesOfTag(
  { value: name, source }: TreeNode,
  sheet: Sheet | undefined,
  named: TreeNode | undefined,
  { report, budget }: Workshop,
): readonly number[] | undefined {
  if (typeof name !== "string") return undefined;
  const tags = sheet?.file?.tags ?? [];
  const frames = tags.find((each) => each.name.trim() === name)?.frames;
  budget.spend(Math.ceil((frames?.length ?? 0) / 8), source);
  if (frames) return frames;
  const names = [...new Set(tags.map((each) => quote(each.name)))];
  const listed = names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), "more"] : names;
  const message = named
    ? `the sheet ${quote(String(named.value))} has no tag ${quote(name)}; it has ${list(listed, "and") || "none"}`
    : "a path is only a first frame; to play a tag, put the file in a <sheet> and name that";
  return void report.add("unknown-sheet-tag", source, message, name);
}
