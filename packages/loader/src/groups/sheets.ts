import type { Cells, PictureFile, SheetFile, Size, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Report } from "../diagnostics/report.js";
import { figure, quote } from "../diagnostics/wording.js";
import type { Limits } from "../limits/limits.js";
import { packFrames } from "../pictures/pack-frames.js";
import type { Pictures } from "../pictures/pictures.js";
import { child, childrenOf, fieldsOf, nameOf } from "../tree/nodes.js";
import { type Palette, paintRows, paletteOf, readPixelRows } from "./pixel-rows.js";

/** A `<sheet>` that has no fault. */
export interface Sheet {
  readonly cells: Cells;
  readonly scale: TreeNode | undefined;
  /** What a reader gave, if its file has frames of its own. */
  readonly file?: SheetFile;
  /** The index of its picture, which is in the definition only once this has been asked. */
  picture(): number;
}

/** The value of an element that must be a whole number from 1, known at load. Undefined if it is faulty or missing. */
export type Counter = (node: TreeNode | undefined) => number | undefined;

type Source = Size & Pick<Sheet, "picture">;

/** Undefined, with an error, if it is faulty. */
export function readSheet(
  node: TreeNode,
  palette: Palette,
  countOf: Counter,
  pictures: Pictures,
  { report, damage }: Faults,
  limits: Limits,
): Sheet | undefined {
  if ([node, ...node.children].some((each) => damage.nodes.has(each))) return undefined;
  const label = `the sheet ${quote(nameOf(node) ?? "")}`;
  const [path, rows] = [child(node, "path"), childrenOf(node, "row")];
  if (path && rows[0])
    return void report.add("conflicting-parts", path.source, `${label} takes a path or rows, not both`);

  function drawn(): Source {
    const colors = (): Palette => palette && paletteOf([child(node, "palette")], palette);
    const art = readPixelRows(rows, colors, "sheet", report, limits);
    const made = { label, width: art.rows[0]?.length ?? 0, height: art.rows.length, paint: () => paintRows(art) };
    return { ...made, picture: () => pictures.add(made, node.source) };
  }

  const file = path && pictures.framesOf((path.value as PictureFile).file);
  if (file) {
    const idle = child(node, "cell") ?? child(node, "margin") ?? child(node, "spacing");
    const fault = `the file of ${label} has frames of its own, so it takes no ${idle?.tag}`;
    if (idle) return void report.add("conflicting-parts", idle.source, fault);
    const { made, cells } = packFrames(file, (path.value as PictureFile).file);
    return { cells, file, scale: child(node, "scale"), picture: () => pictures.add(made, path.source) };
  }
  const source = path ? { ...(path.value as PictureFile), picture: () => pictures.indexOf(path) } : drawn();
  const cells = source.width > 0 ? cut(node, source, label, countOf, report) : undefined;
  return cells && { cells, scale: child(node, "scale"), picture: source.picture };
}

function cut(node: TreeNode, whole: Size, label: string, countOf: Counter, report: Report): Cells | undefined {
  const cell = child(node, "cell");
  const { margin = 0, spacing = 0 } = fieldsOf<Cells>(node);
  if (!cell) {
    const idle = child(node, "margin") ?? child(node, "spacing");
    if (idle)
      report.add("missing-child", idle.source, `a ${idle.tag} lies around frames, so ${label} needs a cell too`);
    return { width: whole.width, height: whole.height, columns: 1, count: 1, margin: 0, spacing: 0 };
  }
  const [width, height] = [countOf(child(cell, "width")), countOf(child(cell, "height"))];
  if (!width || !height) return undefined;
  // Some programs leave the far margin out, and some put the spacing after the last frame too.
  const fit = (length: number, side: number): number | undefined =>
    [margin, margin + spacing, 0]
      .map((rest) => (length - margin - rest + spacing) / (side + spacing))
      .find((count) => Number.isInteger(count) && count > 0);
  const [columns, rows] = [fit(whole.width, width), fit(whole.height, height)];
  if (columns && rows) return { width, height, columns, count: columns * rows, margin, spacing };
  const around = margin || spacing ? `, with a margin of ${margin} and a spacing of ${spacing},` : "";
  const size = `${figure(whole.width)} by ${figure(whole.height)}`;
  const message = `a cell of ${figure(width)} by ${figure(height)}${around} does not divide the ${columns ? "height" : "width"} of ${label}, which is ${size} pixels`;
  return void report.add("bad-value", cell.source, message);
}
