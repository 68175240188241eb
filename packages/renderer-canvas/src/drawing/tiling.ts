import type { PictureItem, SceneItem } from "@tagcade/model";

/** Which pictures of a scene lie edge to edge. */
export interface Tiling {
  /** Whether another picture starts just where this one ends, on an axis. */
  goesOn(item: PictureItem, axis: "x" | "y"): boolean;
}

/** One number for a point, to a 64th of a pixel. The odd shift keeps round numbers away from where that rounds. */
const keyOf = (x: number, y: number): number => Math.floor(64 * x + 0.37) * 0x100000 + Math.floor(64 * y + 0.37);

/** It costs nothing until it is asked, which few scenes do. */
export function createTiling(items: readonly SceneItem[]): Tiling {
  let corners: Set<number> | undefined;
  return {
    goesOn({ x, y, width, height }, axis) {
      if (!corners) {
        corners = new Set();
        for (const item of items) if (item.kind === "picture") corners.add(keyOf(item.x, item.y));
      }
      return corners.has(axis === "x" ? keyOf(x + width, y) : keyOf(x, y + height));
    },
  };
}
