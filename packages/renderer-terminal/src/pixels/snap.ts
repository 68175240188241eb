import type { CircleItem, EllipseItem, PictureItem, RectangleItem, Scene } from "@tagcade/model";
import type { Box, Raster } from "./raster.js";
import { round } from "./steady.js";

export type Shape = RectangleItem | CircleItem | EllipseItem | PictureItem;

/** One number for an edge: where it is, and the stretch that it covers. The odd factors keep edges from colliding. */
const edge = (at: number, from: number, length: number): number =>
  round(at * 16) + round(from * 16) * Math.PI * 1e4 + round(length * 16) * Math.E * 1e8;

const createEdges = (): Record<"lefts" | "rights" | "tops" | "bottoms", Set<number>> => ({
  lefts: new Set(),
  rights: new Set(),
  tops: new Set(),
  bottoms: new Set(),
});

/**
 * Makes the function that puts shapes on whole pixels. A shape's size is rounded apart from its place, so that it
 * does not throb as it moves. That would open cracks in scenery, so lanes and tiles have their edges rounded instead.
 */
export function createSnap(scene: Scene, raster: Raster): (shape: Shape) => Box {
  // A followed hero is no tile, even as it stands squarely on one, so what scrolls is kept apart.
  const [still, scrolling] = [createEdges(), createEdges()];
  for (const item of scene.items) {
    if (item.kind !== "rectangle" && item.kind !== "picture") continue;
    const { lefts, rights, tops, bottoms } = item.scroll ? scrolling : still;
    lefts.add(edge(item.x, item.y, item.height));
    rights.add(edge(item.x + item.width, item.y, item.height));
    tops.add(edge(item.y, item.x, item.width));
    bottoms.add(edge(item.y + item.height, item.x, item.width));
  }
  return ({ x, y, width, height, angle, scroll }) => {
    const { lefts, rights, tops, bottoms } = scroll ? scrolling : still;
    // A neighbour on any side counts for both axes, or the tiles of a ledge would not line up with the wall that it joins.
    const isTile =
      rights.has(edge(x, y, height)) ||
      lefts.has(edge(x + width, y, height)) ||
      bottoms.has(edge(y, x, width)) ||
      tops.has(edge(y + height, x, width));
    const tiledX = isTile || height >= scene.height;
    const tiledY = isTile || width >= scene.width;
    const [startX, lengthX] = [x * raster.scaleX, width * raster.scaleX];
    const [startY, lengthY] = [y * raster.scaleY, height * raster.scaleY];
    const [left, across] = span(startX, lengthX, tiledX && !angle);
    const [top, down] = span(startY, lengthY, tiledY && !angle);
    // A tile that scrolls into the window must not take a pixel from its neighbour.
    if (scroll && isTile) return { x: left, y: top, width: across, height: down };
    return {
      x: keep(left, across, startX, lengthX, raster.width),
      y: keep(top, down, startY, lengthY, raster.height),
      width: across,
      height: down,
    };
  };
}

function span(start: number, length: number, tiled: boolean): [first: number, size: number] {
  const size = Math.max(1, tiled ? round(start + length) - round(start) : round(length));
  return [round(tiled ? start : start + (length - size) / 2), size];
}

/** What is in the window by a sliver keeps a pixel there, and what is out of it gets none. */
function keep(first: number, size: number, start: number, length: number, limit: number): number {
  if (start >= limit) return Math.max(first, limit);
  if (start + length <= 0) return Math.min(first, -size);
  return Math.min(limit - 1, Math.max(1 - size, first));
}
