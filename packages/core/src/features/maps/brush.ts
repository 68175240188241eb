import type { Picture, Size, Vector } from "@tagcade/model";
import type { Item } from "../../drawing/drawing.js";
import type { Palette } from "./palette.js";

export type PictureItem = Extract<Item, { kind: "picture" }>;

/** All that is the same for the tiles of one layer in one scene. */
export interface Brush {
  readonly name: string;
  readonly palette: Palette;
  readonly opacity: number;
  /** Where the map's corner is in the window. */
  readonly x: number;
  readonly y: number;
  /** Undefined while the layer has not scrolled. */
  readonly scroll: Vector<number> | undefined;
  readonly time: number;
  readonly window: Size;
  readonly items: Item[];
}

export function itemOf(
  { name, scroll }: Brush,
  picture: Picture,
  opacity: number,
  x: number,
  y: number,
  width: number,
  height: number,
): PictureItem {
  const item: PictureItem = scroll
    ? { kind: "picture", name, x, y, width, height, picture, scroll }
    : { kind: "picture", name, x, y, width, height, picture };
  if (opacity < 1) item.opacity = opacity;
  return item;
}
