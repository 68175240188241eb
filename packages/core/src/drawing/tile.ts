import type { Draw, Size } from "@tagcade/model";
import type { Item } from "./drawing.js";
import { Transform } from "./transform.js";

/** The upright box around what an object draws, in the window. */
export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The box around some items, none of them taken as turned. */
export function boundsOf(items: readonly Item[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const item of items) {
    const [x1, y1, x2, y2, edge] =
      item.kind === "line"
        ? [item.x1, item.y1, item.x2, item.y2, item.thickness / 2]
        : [item.x, item.y, item.x + item.width, item.y + item.height, 0];
    left = Math.min(left, x1 - edge, x2 - edge);
    top = Math.min(top, y1 - edge, y2 - edge);
    right = Math.max(right, x1 + edge, x2 + edge);
    bottom = Math.max(bottom, y1 + edge, y2 + edge);
  }
  return { left, top, width: right - left, height: bottom - top };
}

function shifted(item: Item, x: number, y: number): Item {
  return item.kind === "line"
    ? { ...item, x1: item.x1 + x, y1: item.y1 + y, x2: item.x2 + x, y2: item.y2 + y }
    : { ...item, x: item.x + x, y: item.y + y };
}

/** Where the first copy that shows starts on an axis. */
function firstStart(start: number, size: number): number {
  const rest = start % size;
  return rest > 0 ? rest - size : rest;
}

/**
 * Adds copies of some items, edge to edge across the window.
 * Where that would take more than about `most` items, each copy is drawn some whole number of times larger.
 */
export function tile(
  pattern: Item[],
  { left, top, width, height }: Bounds,
  way: NonNullable<Draw["tile"]>,
  window: Size,
  most: number,
  items: Item[],
): void {
  const [isAcross, isDown] = [way !== "vertical", way !== "horizontal"];
  const copies = Math.max(1, most / pattern.length);
  const columns = isAcross ? Math.max(1, window.width / width) : 1;
  const rows = isDown ? Math.max(1, window.height / height) : 1;
  // The axis with fewer copies may keep up to the root of the whole, and the other has the rest.
  const fewer = Math.min(columns, rows, Math.sqrt(copies));
  const zoomX = Math.ceil(columns / (columns < rows ? fewer : copies / fewer));
  const zoomY = Math.ceil(rows / (columns < rows ? copies / fewer : fewer));
  const [stepX, stepY] = [width * zoomX, height * zoomY];
  if (!(stepX > 0 && stepY > 0 && Number.isFinite(stepX + stepY))) return;
  if (zoomX > 1 || zoomY > 1) {
    const larger = new Transform();
    larger.set(zoomX, zoomY, 0);
    pattern.forEach((item, at) => {
      pattern[at] = shifted(item, -left, -top);
    });
    [larger.x, larger.y] = [left, top];
    larger.apply(pattern, 0);
  }
  const firstX = isAcross ? firstStart(left, stepX) : left;
  const firstY = isDown ? firstStart(top, stepY) : top;
  for (let row = 0; isDown ? firstY + row * stepY < window.height : row < 1; row++) {
    for (let column = 0; isAcross ? firstX + column * stepX < window.width : column < 1; column++)
      for (const item of pattern) items.push(shifted(item, firstX - left + column * stepX, firstY - top + row * stepY));
  }
}
