import type { Raster } from "../pixels/raster.js";
import type { OutputStream } from "../streams/streams.js";

/** What each output shows. It is how an input, given only the streams, knows what the mouse is over. */
export const shownWindows = new WeakMap<OutputStream, Raster>();

/** The scene's pixel in the middle of a cell, or of the window's nearest cell. Cells count from 0. */
export function pointAt(raster: Raster, column: number, row: number): { x: number; y: number } {
  const within = (value: number, size: number): number => Math.max(0.5, Math.min(size - 0.5, value));
  return {
    x: Math.floor(within(column - raster.column + 0.5, raster.width) / raster.scaleX),
    y: Math.floor(within(2 * (row - raster.row) + 1, raster.height) / raster.scaleY),
  };
}
