import type { Box } from "./raster.js";

/** A box turned about its middle. */
export interface Turned {
  /** The pixels that it may touch. */
  readonly bounds: Box;
  /** Where a point lies in the box before it was turned: from 0 to 1 inside it. */
  across(x: number, y: number): number;
  down(x: number, y: number): number;
}

export function turn(box: Box, degrees: number): Turned {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  // A quarter turn of a box with one odd side would put its edges on the very middles of pixels.
  const shift = Math.abs(sin) > Math.abs(cos) ? ((box.width + box.height) % 2) / 2 : 0;
  const middleX = box.x + box.width / 2 - shift;
  const middleY = box.y + box.height / 2 - shift;
  const reachX = (Math.abs(cos) * box.width + Math.abs(sin) * box.height) / 2 - 1e-6;
  const reachY = (Math.abs(sin) * box.width + Math.abs(cos) * box.height) / 2 - 1e-6;
  const left = Math.floor(middleX - reachX);
  const top = Math.floor(middleY - reachY);
  return {
    bounds: { x: left, y: top, width: Math.ceil(middleX + reachX) - left, height: Math.ceil(middleY + reachY) - top },
    across: (x, y) => ((x - middleX) * cos + (y - middleY) * sin) / box.width + 0.5,
    down: (x, y) => ((y - middleY) * cos - (x - middleX) * sin) / box.height + 0.5,
  };
}

export const isInside = (across: number, down: number): boolean => across >= 0 && across < 1 && down >= 0 && down < 1;
