import type { Raster } from "../pixels/raster.js";
import { blend, distance, luma, parseColor, type Rgb } from "../pixels/rgb.js";
import { type Cells, MARGIN, putGlyph } from "../screen/cells.js";
import type { Label } from "./labels.js";
import type { TextLine } from "./layout.js";

/** The least difference, from 0 to 255, between letters and what is behind them. */
const LEGIBLE = 48;

/** Writes laid-out text over the picture. A line that is too long for the screen ends in an ellipsis. */
export function writeText(cells: Cells, raster: Raster, lines: readonly TextLine[]): void {
  for (const { row, places } of lines) {
    for (const place of places) {
      let column = place.column;
      for (const { label, spaced } of place.phrase.parts) {
        for (const glyph of spaced ? [" ", ...label.glyphs] : label.glyphs) {
          if (column >= cells.columns) {
            writeGlyph(cells, raster, label, cells.columns - 1, row, "…");
            break;
          }
          writeGlyph(cells, raster, label, column++, row, glyph);
        }
      }
    }
  }
}

function writeGlyph(cells: Cells, raster: Raster, label: Label, column: number, row: number, glyph: string): void {
  const color = parseColor(label.item.color);
  let x = column - raster.column;
  let y = 2 * (row - raster.row) + (label.y & 1);
  // A letter that has spilled off its panel, onto a colour like its own, takes the panel with it.
  if (distance(color, raster.colorAt(x, y) ?? MARGIN) < LEGIBLE) ({ x, y } = label);
  const behind: Rgb = raster.colorAt(x, y) ?? MARGIN;
  const background = raster.inkAt(x, y) ?? raster.inkOf(MARGIN);
  const { opacity = 1 } = label.item;
  if (raster.palette.blends && (opacity < 1 || label.veils.length > 0)) {
    // A text that fades is meant to be faint. What is behind it has been veiled already.
    const veiled = label.veils.reduce((rgb, veil) => blend(rgb, parseColor(veil.color), veil.opacity ?? 1), color);
    putGlyph(cells, column, row, glyph, raster.inkOf(blend(behind, veiled, opacity)), background);
    return;
  }
  const extreme = luma(behind) < 128 ? 0xffffff : 0;
  // Thin letters need more contrast than the big ones that the author saw: blue on black cannot be read.
  const isFaint = color !== behind && Math.abs(luma(color) - luma(behind)) < LEGIBLE;
  const ink = raster.inkOf(isFaint ? blend(color, extreme, 0.4) : color);
  putGlyph(cells, column, row, glyph, ink === background && color !== behind ? raster.inkOf(extreme) : ink, background);
}
