import type { CircleItem, PictureItem, RectangleItem, Scene } from "@tagcade/model";
import type { Box, Raster } from "./raster.js";

export type Shape = RectangleItem | CircleItem | PictureItem;

/** Rounds so that two tiles agree on their common edge at a half, though their sums differ in the last bit. */
const round = (value: number): number => Math.round(value + 1e-6);

/** One number for an edge: where it is, and the stretch that it covers. The odd factors keep edges from colliding. */
const edge = (at: number, from: number, length: number): number =>
  round(at * 16) + round(from * 16) * Math.PI * 1e4 + round(length * 16) * Math.E * 1e8;

/**
 * Makes the function that puts shapes on whole pixels. A shape's size is rounded apart from its place, so that it
 * does not throb as it moves. That would open cracks in scenery, so lanes and tiles have their edges rounded instead.
 */
export function createSnap(scene: Scene, raster: Raster): (shape: Shape) => Box {
  const [lefts, rights, tops, bottoms] = [new Set<number>(), new Set<number>(), new Set<number>(), new Set<number>()];
  for (const item of scene.items) {
    if (item.kind !== "rectangle" && item.kind !== "picture") continue;
    lefts.add(edge(item.x, item.y, item.height));
    rights.add(edge(item.x + item.width, item.y, item.height));
    tops.add(edge(item.y, item.x, item.width));
    bottoms.add(edge(item.y + item.height, item.x, item.width));
  }
  return ({ x, y, width, height, angle }) => {
    // A neighbour on any side counts for both axes, or the tiles of a ledge would not line up with the wall that it joins.
    const isTile =
      rights.has(edge(x, y, height)) ||
      lefts.has(edge(x + width, y, height)) ||
      bottoms.has(edge(y, x, width)) ||
      tops.has(edge(y + height, x, width));
    const tiledX = isTile || height >= scene.height;
    const tiledY = isTile || width >= scene.width;
    const [left, across] = span(x * raster.scaleX, width * raster.scaleX, raster.width, tiledX && !angle);
    const [top, down] = span(y * raster.scaleY, height * raster.scaleY, raster.height, tiledY && !angle);
    return { x: left, y: top, width: across, height: down };
  };
}

function span(start: number, length: number, limit: number, tiled: boolean): [start: number, length: number] {
  const size = Math.max(1, tiled ? round(start + length) - round(start) : round(length));
  const first = round(tiled ? start : start + (length - size) / 2);
  // What is in the window by a sliver keeps a pixel there, and what is out of it gets none.
  if (start >= limit) return [Math.max(first, limit), size];
  if (start + length <= 0) return [Math.min(first, -size), size];
  return [Math.min(limit - 1, Math.max(1 - size, first)), size];
}
