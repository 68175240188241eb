import type { Color } from "./values/colors.js";
import type { Vector } from "./values/vectors.js";

/** One frame to draw: all that a renderer gets. Units are window pixels, and y grows downward. It never changes. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly background: Color;
  /** Back to front. An item may stick out of the window. A renderer skips kinds that it does not know. */
  readonly items: readonly SceneItem[];
}

/** One thing to draw. */
export type SceneItem = RectangleItem | CircleItem | EllipseItem | LineItem | TextItem | PictureItem;

interface Item {
  /** The object that this item shows. */
  readonly name: string;
  /** For a joint's gib, or a world's floor: the index of that joint or world among the `parts` of its rig. Not every part has a name. */
  readonly part?: number;
  /** Above 0. Absent means 1. */
  readonly opacity?: number;
  /**
   * How far the view has moved it, which is already taken off its place. A renderer that rounds this apart from the rest
   * moves all that scrolls together by whole pixels. Absent for what does not scroll, and for what the view follows.
   */
  readonly scroll?: Vector<number>;
}

interface BoxItem extends Item {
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

/** The filled ellipse that fits its box. */
export interface EllipseItem extends BoxItem {
  readonly kind: "ellipse";
  readonly color: Color;
}

/** One line of text, whose letters the renderer fits to the box. It may hold any character. */
export interface TextItem extends BoxItem {
  readonly kind: "text";
  readonly text: string;
  readonly color: Color;
  /** Asks for Tagcade's own letters, where it has them. */
  readonly font?: "pixel";
  /** Set if it is flipped left to right in its box, before that is turned. */
  readonly mirror?: true;
}

/** A picture stretched to its box, with no smoothing. */
export interface PictureItem extends BoxItem {
  readonly kind: "picture";
  readonly picture: Picture;
  /** If given, its colours are mixed toward `color` by `share`, which is above 0 and at most 1. Alpha is kept. */
  readonly tint?: { readonly color: Color; readonly share: number };
}

/** A stroke centred on the way between its ends, reaching half its thickness past each. */
export interface LineItem extends Item {
  readonly kind: "line";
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
