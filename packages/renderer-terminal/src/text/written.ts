import type { TextItem } from "@tagcade/model";
import { pixelTextOf } from "../pixels/letters.js";
import type { Raster } from "../pixels/raster.js";
import { glyphsOf } from "./glyphs.js";

/** Pairs of characters that are each other's mirror image. */
const PAIRS = "()<>[]{}/\\←→◀▶◄►«»";

/** What of a text is written in characters: all of it, or those letters of a painted one that the pixel font lacks. */
export function writtenPartsOf(item: TextItem, raster: Raster): TextItem[] {
  const line = pixelTextOf(item, raster);
  if (!line) return [item];
  const turn = ((item.angle ?? 0) * Math.PI) / 180;
  return line.others.map((run) => {
    const unit = item.width / line.width;
    const width = run.width * unit;
    const fromMiddle = (item.mirror ? -unit : unit) * (run.x + (run.width - line.width) / 2);
    const x = item.x + (item.width - width) / 2 + fromMiddle * Math.cos(turn);
    return { ...item, text: run.text, x, y: item.y + fromMiddle * Math.sin(turn), width };
  });
}

/** A cell cannot flip its character, so a mirrored text runs backwards. */
export function writtenGlyphsOf({ text, mirror }: TextItem): string[] {
  const glyphs = glyphsOf(text);
  if (!mirror) return glyphs;
  const mirrored: string[] = [];
  let end = glyphs.length;
  for (let start = end - 1; start >= 0; start--) {
    const glyph = glyphs[start];
    if (!glyph) continue;
    mirrored.push(PAIRS[PAIRS.indexOf(glyph) ^ 1] ?? glyph, ...glyphs.slice(start + 1, end));
    end = start;
  }
  return mirrored;
}
