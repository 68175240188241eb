import type { Flip, Range, TreeNode } from "@tagcade/model";
import { figure, quote } from "../diagnostics/wording.js";
import { writtenOf } from "../expressions/written.js";
import { valueNode } from "../tree/nodes.js";
import type { Measure, Unsettled, Workshop } from "./measure.js";
import type { Shape } from "./shapes.js";

const USUAL_INTERVAL = 0.1;

/** An `<image>`: a file, or frames of a sheet. */
export function imageSprite(shape: Shape, shop: Workshop): Unsettled<"image"> {
  const { path, sheet: named, flip, scale, frames: listed, interval, then } = shape.fields;
  if (!path && !named) shop.lack(shape, shop.isShort ? "<path> or <sheet>" : "<path>");
  const sheet = named && shop.art.sheetOf(named);
  const count = named ? sheet?.cells.count : 1;
  const frames = listed && count !== undefined ? framesOf(listed, count, named, shop) : [];
  const next = typeof then?.value === "string" ? shop.lookNamed(then.value, then) : undefined;
  const scaled = scale && sheet?.scale ? product(scale, sheet.scale) : (scale ?? sheet?.scale);
  return {
    kind: "image",
    picture: sheet ? sheet.picture() : shop.art.pictures.indexOf(path),
    ...(flip && { flip: flip.value as Flip }),
    ...(scaled && { scale: scaled }),
    ...(sheet && { cells: sheet.cells }),
    ...((frames.length > 1 || Boolean(frames[0])) && { frames }),
    ...((frames.length > 1 || then) && { interval: interval ?? USUAL_INTERVAL }),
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
