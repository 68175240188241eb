import type { Color, Scene } from "@tagcade/model";
import type { Pictures } from "./pictures.js";
import type { Placement } from "./placement.js";

/** A box in the canvas's own pixels, from the window's corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Rounds so that two tiles agree on their common edge at half a pixel, though their sums differ in the last bit. */
export const wholePixel = (value: number): number => Math.round(value + 1e-6);

/**
 * A place of the scene in the canvas's pixels. The scroll is rounded apart from the place in the world, so that
 * whatever scrolls together moves by the same whole pixels, and is drawn the same at each.
 */
export const placeOf = (value: number, scale: number, scroll = 0): number =>
  (value + scroll) * scale - wholePixel(scroll * scale);

/**
 * How a frame is drawn. The context's unit is the canvas's own pixel, and its origin the window's corner. A brush
 * remembers what it has set, since a change to a context costs as much as drawing a small sprite.
 */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  readonly pictures: Pictures;
  /** Canvas pixels to one pixel of the scene. The two differ only by rounding. */
  readonly scaleX: number;
  readonly scaleY: number;
  readonly window: Placement;

  #color: Color | undefined;
  #opacity = 1;
  #isUpright = false;

  constructor(context: CanvasRenderingContext2D, pictures: Pictures, scene: Scene, window: Placement) {
    this.context = context;
    this.pictures = pictures;
    this.scaleX = window.width / scene.width;
    this.scaleY = window.height / scene.height;
    this.window = window;
  }

  setColor(color: Color): void {
    if (color !== this.#color) this.context.fillStyle = this.#color = color;
  }

  setOpacity(opacity = 1): void {
    if (opacity !== this.#opacity) this.context.globalAlpha = this.#opacity = opacity;
  }

  setUpright(): void {
    if (!this.#isUpright) this.context.setTransform(1, 0, 0, 1, this.window.left, this.window.top);
    this.#isUpright = true;
  }

  /** Turns what is drawn next about the middle of a box, after flipping it there if `isMirrored`. */
  setTurn({ x, y, width, height }: Box, degrees: number, isMirrored = false): void {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const [middleX, middleY] = [x + width / 2, y + height / 2];
    const way = isMirrored ? -1 : 1;
    const left = this.window.left + middleX - way * cos * middleX + sin * middleY;
    const top = this.window.top + middleY - way * sin * middleX - cos * middleY;
    this.context.setTransform(way * cos, way * sin, -sin, cos, left, top);
    this.#isUpright = false;
  }
}
