import { cornerOf, type Frames, frameAt } from "./frames.js";
import { EMPTY } from "./rows.js";
import { type Point, symbolAt, widthOf } from "./strokes.js";
import type { Subject } from "./subject.js";
import { drawTile } from "./tiles.js";

export type Shown = Pick<Subject, "cells" | "brushes" | "frames" | "background">;

/** The part of the board that is in view, and the size of a cell, in the page's pixels. */
export interface View {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly size: number;
}

const ROOM_FOR_LINES = 6;
const ROOM_FOR_NUMBERS = 48;

/** The cells in view along one axis. */
const rangeOf = (start: number, length: number, size: number): number[] =>
  Array.from(
    { length: Math.ceil((start + length) / size) - Math.floor(start / size) },
    (_, at) => Math.floor(start / size) + at,
  );

export function drawCells(
  context: CanvasRenderingContext2D,
  { cells, brushes, frames }: Shown,
  view: View,
  cursor: Point | undefined,
): void {
  const { left, top, width, height, size } = view;
  const [columns, rows] = [rangeOf(left, width, size), rangeOf(top, height, size)];
  const bySymbol = new Map(brushes.map((brush) => [brush.symbol, brush]));
  for (const row of rows) {
    for (const column of columns) {
      const symbol = symbolAt(cells, [column, row]);
      if (symbol !== EMPTY) drawTile(context, symbol, bySymbol.get(symbol), column * size, row * size, size);
    }
  }
  context.fillStyle = size < ROOM_FOR_LINES ? "transparent" : "#88888844";
  for (const column of columns) context.fillRect(column * size - 0.5, top, 1, height);
  for (const row of rows) context.fillRect(left, row * size - 0.5, width, 1);
  if (frames) drawFrames(context, frames, widthOf(cells), [rows[0] ?? 0, rows.at(-1) ?? 0], size);
  if (!cursor) return;
  for (const [lineWidth, strokeStyle] of [
    [3, "#000000"],
    [1, "#ffffff"],
  ] as const)
    Object.assign(context, { strokeStyle, lineWidth }).strokeRect(
      cursor[0] * size + 0.5,
      cursor[1] * size + 0.5,
      size - 1,
      size - 1,
    );
}

/** Outlines and numbers the frames from one row to another. */
function drawFrames(
  context: CanvasRenderingContext2D,
  frames: Frames,
  columns: number,
  [first, last]: Point,
  size: number,
): void {
  Object.assign(context, {
    font: "10px monospace",
    textAlign: "left",
    textBaseline: "top",
    strokeStyle: "#4de1ff",
    lineWidth: 1,
  });
  for (
    let frame = frameAt([0, first], frames, columns);
    frame <= frameAt([columns - 1, last], frames, columns);
    frame++
  ) {
    const [x = 0, y = 0] = cornerOf(frame, frames, columns).map((cell) => cell * size);
    context.strokeRect(x, y, frames.width * size, frames.height * size);
    if (frames.width * size < ROOM_FOR_NUMBERS) continue;
    Object.assign(context, { fillStyle: "#05070dcc" }).fillRect(
      x + 1,
      y + 1,
      context.measureText(String(frame)).width + 4,
      12,
    );
    Object.assign(context, { fillStyle: "#4de1ff" }).fillText(String(frame), x + 3, y + 3);
  }
}
