// How a sheet is cut.

import { type Tag, valueNamed } from "../text/tags.js";
import { type Cells, EMPTY } from "./rows.js";
import { type Point, resized, widthOf } from "./strokes.js";

/** The loader's limit. */
export const MOST_SIDE = 8192;

/** In the sheet's pixels. */
export interface Frames {
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly spacing: number;
}

export function framesOf(sheet: Tag): Frames | undefined {
  const cell = sheet.children.find(({ element }) => element.tag === "cell");
  const halves =
    valueNamed(sheet, "cell")?.text.split(",") ??
    ["width", "height"].map((half) => cell && valueNamed(cell, half)?.text);
  const [width = 0, height = 0] = halves.map(Number);
  const [margin = 0, spacing = 0] = ["margin", "spacing"].map(
    (name) => Number(valueNamed(sheet, name)?.text ?? 0) || 0,
  );
  const isSound = [width, height].every((side) => Number.isInteger(side) && side > 0 && side <= MOST_SIDE);
  return isSound ? { width, height, margin, spacing } : undefined;
}

const fitting = (length: number, side: number, { margin, spacing }: Frames): number =>
  Math.max(1, Math.floor((length - 2 * margin + spacing) / (side + spacing)));

/** The top left corner of a frame, in a sheet of so many columns. */
export function cornerOf(frame: number, frames: Frames, columns: number): Point {
  const { width, height, margin, spacing } = frames;
  const across = fitting(columns, width, frames);
  return [margin + (frame % across) * (width + spacing), margin + Math.floor(frame / across) * (height + spacing)];
}

/** The number of the frame that a cell is in, or beside. */
export function frameAt([column, row]: Point, frames: Frames, columns: number): number {
  const { width, height, margin, spacing } = frames;
  const step = (at: number, side: number): number => Math.max(0, Math.floor((at - margin) / (side + spacing)));
  return step(row, height) * fitting(columns, width, frames) + step(column, width);
}

export function cellsOfFrame(cells: Cells, frame: number, frames: Frames): Cells {
  const [left, top] = cornerOf(frame, frames, cells[0]?.length ?? 0);
  return cells.slice(top, top + frames.height).map((row) => row.slice(left, left + frames.width));
}

/** Gives a sheet another width. Its frames keep their numbers, which run along the rows, and it grows downward if they need that. */
export function reflowed(cells: Cells, frames: Frames, columns: number): Cells {
  const count = fitting(widthOf(cells), frames.width, frames) * fitting(cells.length, frames.height, frames);
  const all = Array.from({ length: count }, (_, frame) => cellsOfFrame(cells, frame, frames));
  const drawn = all.slice(
    0,
    all.findLastIndex((rows) => rows.some((row) => row.some((symbol) => symbol !== EMPTY))) + 1,
  );
  const bottom = cornerOf(Math.max(0, drawn.length - 1), frames, columns)[1] + frames.height + frames.margin;
  const sheet = resized([], columns, Math.max(cells.length, bottom)).map((row) => [...row]);
  for (const [frame, rows] of drawn.entries()) {
    const [left, top] = cornerOf(frame, frames, columns);
    for (const [y, row] of rows.entries()) sheet[top + y]?.splice(left, row.length, ...row);
  }
  return sheet;
}
