import type { Color } from "./values/colors.js";

/** One frame to draw: all that a renderer gets. Units are window pixels, and y grows downward. It never changes. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly background: Color;
  /** Back to front. An item may stick out of the window. A renderer skips kinds that it does not know. */
  readonly items: readonly SceneItem[];
}

/** One thing to draw. */
export type SceneItem = RectangleItem | CircleItem | LineItem | TextItem | PictureItem;

interface BoxItem {
  /** The object that this item shows. */
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Degrees clockwise that the box is turned about its middle. Absent means 0. */
  readonly angle?: number;
}

/** A filled box. */
export interface RectangleItem extends BoxItem {
  readonly kind: "rectangle";
  readonly color: Color;
}

/** The filled circle that fits its box. */
export interface CircleItem extends BoxItem {
  readonly kind: "circle";
  readonly color: Color;
}

/** One line of text, whose letters the renderer fits to the box. It may hold any character. */
export interface TextItem extends BoxItem {
  readonly kind: "text";
  readonly text: string;
  readonly color: Color;
}

/** A picture stretched to its box, with no smoothing. */
export interface PictureItem extends BoxItem {
  readonly kind: "picture";
  readonly picture: Picture;
}

/** A stroke centred on the way between its ends, reaching half its thickness past each. */
export interface LineItem {
  readonly kind: "line";
  /** The object that this item shows. */
  readonly name: string;
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  readonly thickness: number;
  readonly color: Color;
}

/** Decoded pixels. */
export interface Picture {
  /** Equal ids mean equal pixels, in any game, so a renderer may cache by it. */
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and straight alpha, row by row from the top. */
  readonly pixels: Uint8ClampedArray;
}
