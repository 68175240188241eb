import type { Color } from "../values/colors.js";
import type { Vector } from "../values/vectors.js";

/** A rectangle, in pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Layers of tiles and pictures that are only drawn. It has no state. Its places are measured from its `position`. */
export interface TileMap {
  /** The group that holds it, which is the `name` of its items. */
  readonly name: string;
  /** At equal depths, it is drawn just before the object of this index. */
  readonly before: number;
  /** Set if its group has several maps: which it is, from 1. It is drawn only while it is the present one. */
  readonly number?: number;
  /** Its corner in the area. */
  readonly position: Vector<number>;
  /** While the view's middle is here, every layer lies where it would with no parallax. */
  readonly origin: Vector<number>;
  readonly tiles: readonly Tile[];
  /** Back to front. */
  readonly layers: readonly MapLayer[];
}

/** A piece of a picture, turned one way. `P` names a picture: in a definition, by its index in `pictures`. */
export interface Tile<P = number> {
  /** At least one. Several are shown in turn, for ever, by `time`. */
  readonly frames: readonly { readonly picture: P; readonly crop: Box; readonly seconds: number }[];
  /** What it is stretched to in a grid, from its cell's corner. It may stick out of the cell. */
  readonly box: Box;
  /** Pixels of this colour are clear. */
  readonly clear?: Color;
  /** Its x and y are swapped first, and then it is flipped. */
  readonly isTransposed?: boolean;
  readonly flipsX?: boolean;
  readonly flipsY?: boolean;
}

/** How all that is in a layer is drawn. */
export interface LayerStyle {
  readonly depth: number;
  readonly opacity: number;
  /** Multiplies its colours. It has no alpha. */
  readonly tint?: Color;
  /** The share of the view's motion that it scrolls by. */
  readonly parallax: Vector<number>;
}

/** One layer of a map: its grid, and then its stamps in order. */
export interface MapLayer extends LayerStyle {
  readonly grid?: Grid;
  readonly stamps: readonly Stamp[];
}

/** Cells in rows. Its box is that of the top left cell. */
export interface Grid<Cells = string> extends Box {
  readonly columns: number;
  readonly rows: number;
  /** The order in which it is drawn, where that is not left to right along each row, from the top. */
  readonly runsLeft?: boolean;
  readonly runsUp?: boolean;
  /**
   * For each cell, row by row from the top left: 0 if it is empty, or else 1 more than an index into `tiles`. In a definition
   * it is base64 of three bytes a cell, the highest first, and so four characters a cell.
   */
  readonly cells: Cells;
}

/** A tile that is stretched to a box of its own. */
export interface Stamp extends Box {
  /** An index into `tiles`. */
  readonly tile: number;
  /** Degrees clockwise about its middle. */
  readonly angle?: number;
  /** Multiplies its layer's. */
  readonly opacity?: number;
  /** It is repeated edge to edge, that way across the view. */
  readonly repeats?: "horizontal" | "vertical" | "all";
}

/** What a member is in one map. It is drawn just in front of that layer, by default at its depth. */
export interface OnMap {
  /** An index into the definition's `maps`, and one into that map's `layers`. */
  readonly map: number;
  readonly layer: number;
  /** For a member with no shape, the index of its `tile` sprite there, which a reset gives it. */
  readonly look?: number;
}
