// What the painter's tools do to cells.

import { type Cells, EMPTY } from "./rows.js";

export type Point = readonly [column: number, row: number];

export const widthOf = (cells: Cells): number => cells.reduce((most, { length }) => Math.max(most, length), 0);

export const symbolAt = (cells: Cells, [column, row]: Point): string => cells[row]?.[column]?.trim() || EMPTY;

export const isWithin = (cells: Cells, [column, row]: Point, width = widthOf(cells)): boolean =>
  column >= 0 && column < width && row >= 0 && row < cells.length;

/** Points outside are left out. Rows that do not change are shared, and if none does, so is the whole. */
export function painted(cells: Cells, points: Iterable<Point>, symbol: string): Cells {
  const width = widthOf(cells);
  const changed = new Map<number, string[]>();
  for (const point of points) {
    const [column, row] = point;
    if (!isWithin(cells, point, width) || symbolAt(cells, point) === symbol) continue;
    const own = changed.get(row) ?? [...(cells[row] ?? [])];
    while (own.length < column) own.push(EMPTY);
    own[column] = symbol;
    changed.set(row, own);
  }
  return changed.size === 0 ? cells : cells.map((row, at) => changed.get(at) ?? row);
}

/** A pointer skips cells when it moves fast. */
export function lineBetween([x1, y1]: Point, [x2, y2]: Point): Point[] {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / (steps || 1);
    return [Math.round(x1 + (x2 - x1) * share), Math.round(y1 + (y2 - y1) * share)];
  });
}

/** The cells that are like this one and joined to it, of those that `isInFrame` allows. */
export function regionAt(cells: Cells, start: Point, isInFrame: (point: Point) => boolean): Point[] {
  const [width, symbol] = [widthOf(cells), symbolAt(cells, start)];
  const seen = new Uint8Array(width * cells.length);
  const region: Point[] = [];
  function add(point: Point): void {
    const index = point[1] * width + point[0];
    if (!isWithin(cells, point, width) || seen[index] || symbolAt(cells, point) !== symbol || !isInFrame(point)) return;
    seen[index] = 1;
    region.push(point);
  }
  add(start);
  for (const [x, y] of region)
    for (const next of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ] as const)
      add(next);
  return region;
}

/** Where some symbols stand, in reading order. */
export const placesOf = (cells: Cells, symbols: readonly string[]): Point[] =>
  cells.flatMap((row, y) => row.flatMap((each, x): Point[] => (symbols.includes(each) ? [[x, y]] : [])));

export const resized = (cells: Cells, columns: number, rows: number): Cells =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cells[row]?.[column] ?? EMPTY),
  );
