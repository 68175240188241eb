import type { LineItem } from "@tagcade/model";
import type { Raster } from "./raster.js";
import { parseColor } from "./rgb.js";
import { round } from "./steady.js";

/**
 * Paints a line of the drawing that starts with `first`. Ends are rounded by their distance from that start, so that
 * a drawing keeps its shape as it moves.
 */
export function paintLine(raster: Raster, line: LineItem, first: LineItem): void {
  const pen = Math.max(1, Math.round(line.thickness * raster.scaleX));
  const place = (value: number, origin: number, scale: number): number =>
    round(origin * scale - pen / 2) + round((value - origin) * scale);
  const [x1, x2] = [place(line.x1, first.x1, raster.scaleX), place(line.x2, first.x1, raster.scaleX)];
  const [y1, y2] = [place(line.y1, first.y1, raster.scaleY), place(line.y2, first.y1, raster.scaleY)];
  const rgb = parseColor(line.color);
  const plot = (x: number, y: number): void => raster.plot(x, y, rgb);
  const isFlat = Math.abs(x2 - x1) >= Math.abs(y2 - y1);
  // Rounding must not push a line along the window's edge, such as a floor, out of it.
  const keepX = keeper(line.x1 * raster.scaleX, line.x2 * raster.scaleX, raster.width, pen);
  const keepY = keeper(line.y1 * raster.scaleY, line.y2 * raster.scaleY, raster.height, pen);
  const [left, right, top, bottom] = [keepX(x1), keepX(x2), keepY(y1), keepY(y2)];
  if (isFlat) {
    walk(left, top, right, bottom, pen, raster.width, (x, y) => raster.each({ x, y, width: 1, height: pen }, plot));
  } else {
    walk(top, left, bottom, right, pen, raster.height, (y, x) => raster.each({ x, y, width: pen, height: 1 }, plot));
  }
}

function keeper(from: number, to: number, limit: number, pen: number): (pixel: number) => number {
  const isInside = Math.min(from, to) >= 0 && Math.max(from, to) <= limit;
  return (pixel) => (isInside ? Math.min(limit - 1, Math.max(1 - pen, pixel)) : pixel);
}

/** Visits each step of the line's longer axis `a` that is in the window. */
function walk(
  a1: number,
  b1: number,
  a2: number,
  b2: number,
  pen: number,
  limit: number,
  visit: (a: number, b: number) => void,
): void {
  const end = Math.min(limit, Math.max(a1, a2) + pen);
  for (let a = Math.max(0, Math.min(a1, a2)); a < end; a++) {
    const part = a1 === a2 ? 0 : Math.min(1, Math.max(0, (a - (pen - 1) / 2 - a1) / (a2 - a1)));
    visit(a, b1 + Math.round((b2 - b1) * part));
  }
}
