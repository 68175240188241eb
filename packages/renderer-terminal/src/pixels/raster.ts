import type { Scene } from "@tagcade/model";
import type { Ink, Palette } from "./palette.js";
import { blend, distance, parseColor, type Rgb } from "./rgb.js";

/** Colours further apart than this are meant to be told apart, so they never share an ink where they overlap. */
const NOTICEABLE = 32;

/** A box of whole pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The game's window in half-block pixels: one to a column, and two to a row. */
export class Raster {
  readonly width: number;
  readonly height: number;
  /** Pixels here to one pixel of the scene. The two differ only by rounding. */
  readonly scaleX: number;
  readonly scaleY: number;
  /** The cell of the top left corner. */
  readonly column: number;
  readonly row: number;
  readonly palette: Palette;
  /** The index of the scene item that is being painted. */
  item = -1;
  /** The opacity of that item. */
  opacity = 1;

  readonly #background: Rgb;
  readonly #colors: Int32Array;
  readonly #inks: Int32Array;
  readonly #items: Int32Array;
  #lastColor: Rgb;
  #lastInk: Ink;

  /** The biggest window of the scene's shape that fits the terminal, in its middle. */
  constructor(scene: Scene, columns: number, rows: number, palette: Palette) {
    const scale = Math.min(columns / scene.width, (2 * rows) / scene.height);
    this.width = Math.max(1, Math.round(scene.width * scale));
    this.height = Math.max(1, Math.round(scene.height * scale));
    this.scaleX = this.width / scene.width;
    this.scaleY = this.height / scene.height;
    this.column = (columns - this.width) >> 1;
    this.row = (rows - Math.ceil(this.height / 2)) >> 1;
    this.palette = palette;
    this.#background = this.#lastColor = parseColor(scene.background);
    this.#lastInk = this.inkOf(this.#background);
    const size = this.width * this.height;
    this.#colors = new Int32Array(size).fill(this.#background);
    this.#inks = new Int32Array(size).fill(this.#lastInk);
    this.#items = new Int32Array(size).fill(-1);
  }

  inkOf(rgb: Rgb): Ink {
    return this.palette.inkOf(rgb, this.#background);
  }

  colorAt(x: number, y: number): Rgb | undefined {
    return this.#colors[this.#indexOf(x, y)];
  }

  inkAt(x: number, y: number): Ink | undefined {
    return this.#inks[this.#indexOf(x, y)];
  }

  /** The index of the item in front at a pixel, or -1. One that has an opacity does not count. */
  itemAt(x: number, y: number): number {
    return this.#items[this.#indexOf(x, y)] ?? -1;
  }

  plot(x: number, y: number, rgb: Rgb, cover = 1): void {
    const opacity = cover * this.opacity;
    const index = this.#indexOf(x, y);
    if (index < 0 || (opacity < 0.5 && !this.palette.blends)) return;
    const under = this.#colors[index] ?? 0;
    const color = opacity < 1 && this.palette.blends ? blend(under, rgb, opacity) : rgb;
    if (this.opacity === 1) this.#items[index] = this.item;
    if (color === under) return;
    if (color !== this.#lastColor) {
      this.#lastColor = color;
      this.#lastInk = this.inkOf(color);
    }
    const behind = this.#inks[index] ?? 0;
    // The background's own colour is how a game cuts a hole.
    if (color === this.#background) this.#inks[index] = this.#lastInk;
    else if (distance(color, under) > NOTICEABLE) this.#inks[index] = this.palette.over(this.#lastInk, behind);
    else if (this.palette.blends) this.#inks[index] = this.#lastInk;
    this.#colors[index] = color;
  }

  /** Puts the background back in a box. */
  clear(box: Box): void {
    this.each(box, (x, y) => this.plot(x, y, this.#background));
  }

  /** Visits the pixels of a box that are in the window, so that a huge item costs no more than the screen. */
  each(box: Box, visit: (x: number, y: number) => void): void {
    const right = Math.min(this.width, box.x + box.width);
    const bottom = Math.min(this.height, box.y + box.height);
    for (let y = Math.max(0, box.y); y < bottom; y++) {
      for (let x = Math.max(0, box.x); x < right; x++) visit(x, y);
    }
  }

  #indexOf(x: number, y: number): number {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : -1;
  }
}
