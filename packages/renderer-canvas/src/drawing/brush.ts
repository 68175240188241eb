import type { Pictures } from "./pictures.js";

/** How a frame is drawn. The context's unit is the canvas's own pixel, and its origin the window's corner. */
export interface Brush {
  readonly context: CanvasRenderingContext2D;
  readonly pictures: Pictures;
  /** Canvas pixels to one pixel of the scene. The two differ only by rounding. */
  readonly scaleX: number;
  readonly scaleY: number;
}

/** Rounds so that two tiles agree on their common edge at half a pixel, though their sums differ in the last bit. */
export const wholePixel = (value: number): number => Math.round(value + 1e-6);
