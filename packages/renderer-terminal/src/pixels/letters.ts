import { type PixelText, setPixelText, type TextItem } from "@tagcade/model";
import type { Raster } from "./raster.js";
import { parseColor } from "./rgb.js";
import { round } from "./steady.js";
import { turn } from "./turn.js";

/** Pixels here to one of the font's. It is a little under 1, since the window's size was rounded. */
const LEAST_UNIT = 0.98;

/** A text in the pixel font, if it asks for that and each of the font's pixels gets one here. Any other is written. */
export function pixelTextOf({ font, text, width, height }: TextItem, raster: Raster): PixelText | undefined {
  if (font !== "pixel") return undefined;
  const line = setPixelText(text);
  const fits = Math.min((width * raster.scaleX) / line.width, (height * raster.scaleY) / line.height) >= LEAST_UNIT;
  return fits ? line : undefined;
}

export function paintLetters(raster: Raster, item: TextItem, line: PixelText): void {
  const isInk = new Uint8Array(line.width * line.height);
  for (const [x, y, width, height] of line.ink) {
    for (let row = y; row < y + height; row++) isInk.fill(1, row * line.width + x, row * line.width + x + width);
  }
  const [x, y] = [round(item.x * raster.scaleX), round(item.y * raster.scaleY)];
  // The size is not rounded, so that a letter keeps its place and shape while the rest are typed.
  const width = Math.max(line.width, item.width * raster.scaleX);
  const height = Math.max(line.height, item.height * raster.scaleY);
  const { bounds, across, down } = turn({ x, y, width, height }, item.angle ?? 0);
  const rgb = parseColor(item.color);
  raster.each(bounds, (x, y) => {
    const along = across(x + 0.5, y + 0.5);
    const column = Math.floor((item.mirror ? 1 - along : along) * line.width + 1e-6);
    const row = Math.floor(down(x + 0.5, y + 0.5) * line.height + 1e-6);
    if (column >= 0 && column < line.width && isInk[row * line.width + column]) raster.plot(x, y, rgb);
  });
}
