import type { Size, Sprite, Vector } from "@tagcade/model";
import type { Canvas, Drawing } from "./drawing.js";

export type TileSprite = Extract<Sprite<number>, { kind: "tile" }>;

/** A `tile` sprite in the style of its layer. Its size is that of a box, about its own middle, that holds all it draws. */
export interface TileLook extends Size, Pick<Drawing, "drawLook"> {
  readonly opacity: number;
  readonly parallax: Vector<number>;
  /** The most, on either axis, by which its scroll differs from the view's corner times its parallax. */
  readonly drift: number;
  scrollAt(corner: Vector<number>): Vector<number>;
}

/** What the feature `maps` tells `effects`, which draws the objects. */
export interface Scenery {
  lookOf(sprite: TileSprite): TileLook;
  /** The depth of an object that gives none. */
  depthOf(object: number): number;
  /** Draws the maps, and some objects among their layers. `depths` has those of the objects. */
  drawAmong(
    objects: number[],
    depths: Float64Array,
    canvas: Canvas,
    drawObject: (object: number, canvas: Canvas) => void,
  ): void;
}

/** The scenery of each game that has maps. It is kept apart, so that no other game holds code for it. */
export const SCENERIES = new WeakMap<Drawing, Scenery>();
