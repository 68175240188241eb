import type { Palette } from "../pixels/palette.js";
import { type Cells, putGlyph } from "../screen/cells.js";
import { glyphsOf } from "./glyphs.js";

const PANEL = 0x800000;

/** Writes a message on a panel across the top of the screen. Spacing is kept, so that a caret stays under its fault. */
export function writeNotice(cells: Cells, text: string, palette: Palette): void {
  const width = Math.max(2, cells.columns - 2);
  const lines = text
    .trimEnd()
    .split(/\r?\n/, cells.rows + 1)
    .flatMap((line) => wrap(glyphsOf(line), width));
  if (lines.length > cells.rows) lines[cells.rows - 1] = ["…"];
  const foreground = palette.inkOf(0xffffff, 0);
  const background = palette.inkOf(PANEL, 0);
  for (let row = 0; row < Math.min(cells.rows, lines.length); row++) {
    for (let column = 0; column < cells.columns; column++) {
      putGlyph(cells, column, row, lines[row]?.[column - 1] ?? " ", foreground, background);
    }
  }
}

function wrap(glyphs: readonly string[], width: number): string[][] {
  const lines: string[][] = [];
  let start = 0;
  while (glyphs.length - start > width) {
    const line = glyphs.slice(start, start + width);
    const afterSpace = line.lastIndexOf(" ") + 1;
    // A line ends between graphemes, unless one alone is wider than it.
    const whole = glyphs.slice(start, start + width + 1).findLastIndex((glyph) => glyph !== "");
    const length = afterSpace > width / 2 ? afterSpace : whole > 0 ? whole : width;
    lines.push(line.slice(0, length));
    start += length;
  }
  return [...lines, glyphs.slice(start)];
}
