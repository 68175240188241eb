import type { Ink, Palette } from "../pixels/palette.js";
import type { Raster } from "../pixels/raster.js";
import type { Rgb } from "../pixels/rgb.js";

/** The colour around the window: not quite black, so that the edges of a black game show. */
export const MARGIN: Rgb = 0x121212;

export const UPPER_HALF = "▀";
export const LOWER_HALF = "▄";
const SHADES = " ░▒█";

/** What the screen shows, row by row. A space's foreground equals its background, so equal looks are equal cells. */
export interface Cells {
  readonly columns: number;
  readonly rows: number;
  /** The empty string stands for each later cell of a wide grapheme. */
  readonly glyphs: string[];
  readonly foregrounds: Int32Array;
  readonly backgrounds: Int32Array;
}

export function createCells(columns: number, rows: number, palette: Palette): Cells {
  const margin = palette.code ? palette.inkOf(MARGIN, 0) : 0;
  const inks = new Int32Array(columns * rows).fill(margin);
  return { columns, rows, glyphs: new Array(inks.length).fill(" "), foregrounds: inks, backgrounds: inks.slice() };
}

/** Turns each two pixels, one above the other, into a cell. */
export function putRaster(cells: Cells, raster: Raster): void {
  const margin = cells.backgrounds[0] ?? 0;
  for (let y = 0; y < raster.height; y += 2) {
    for (let x = 0; x < raster.width; x++) {
      const index = (raster.row + y / 2) * cells.columns + raster.column + x;
      const top = raster.inkAt(x, y) ?? margin;
      const bottom = raster.inkAt(x, y + 1) ?? margin;
      if (raster.palette.code) {
        cells.glyphs[index] = top === bottom ? " " : UPPER_HALF;
        cells.foregrounds[index] = top;
        cells.backgrounds[index] = bottom;
      } else {
        cells.glyphs[index] = shadeOf(top, bottom);
      }
    }
  }
}

/** Only the solid shade comes in halves. Any other fills its cell. */
function shadeOf(top: Ink, bottom: Ink): string {
  const strongest = Math.max(top, bottom);
  if (top + bottom === 5) return "▓";
  if (strongest === 3 && top !== bottom) return top === 3 ? UPPER_HALF : LOWER_HALF;
  return SHADES.charAt(strongest);
}

/** How many cells the glyph at `index` covers. */
export function spanAt(glyphs: readonly string[], index: number): number {
  let span = 1;
  while (glyphs[index + span] === "") span++;
  return span;
}

/** Sets one cell. The empty string widens the glyph before it, and any other blanks a wide grapheme that it cuts. */
export function putGlyph(cells: Cells, column: number, row: number, glyph: string, ink: Ink, background: Ink): void {
  if (column < 0 || column >= cells.columns || row < 0 || row >= cells.rows) return;
  const { glyphs } = cells;
  const index = row * cells.columns + column;
  let start = index;
  while (glyphs[start] === "") start--;
  glyphs.fill(" ", start, index + spanAt(glyphs, index));
  // The screen's edge has cut off the start of this grapheme.
  const isCut = glyph === "" && (column === 0 || glyphs[index - 1] === " ");
  glyphs[index] = isCut ? " " : glyph;
  cells.foregrounds[index] = glyphs[index] === " " ? background : ink;
  cells.backgrounds[index] = background;
}
