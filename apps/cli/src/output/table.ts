import { formatNumber, markControls } from "@tagcade/model";
import { cellWidth } from "./cell-width.js";

/** One long cell does not push out its whole column. */
const WIDEST_COLUMN = 40;

/** Lines up rows of cells, which may quote a file. Each line comes with its ending. */
export function* table(rows: readonly (readonly string[])[]): Generator<string> {
  const widths: number[] = [];
  const widthOf = (cell: string): number => cellWidth(markControls(cell));
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, Math.min(widthOf(cell), WIDEST_COLUMN));
    }
  }
  for (const row of rows) {
    const cells = row.map((cell, column) => cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell))));
    yield `${markControls(cells.join("  ")).trimEnd()}\n`;
  }
}

/** A vector as one cell, written as in a file. */
export function showVector(vector: readonly number[]): string {
  return vector.map(formatNumber).join(" ");
}
