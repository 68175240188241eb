// What a file holds, as far as it shows. `flatten/` draws it.

import type { SheetFile, Size } from "@tagcade/model";

/** Bytes in a pixel: an index, a grey and its alpha, or red, green, blue and alpha. */
export type Depth = 1 | 2 | 4;

export interface Header extends Size {
  readonly depth: Depth;
  readonly frameCount: number;
  /** Milliseconds, for a frame that gives none. */
  readonly speed: number;
  readonly transparentIndex: number;
  readonly paletteSize: number;
  readonly hasLayerOpacity: boolean;
  /** Whether a group is flattened by itself, and then drawn at an opacity of its own. */
  readonly composesGroups: boolean;
}

export interface Sprite extends Header {
  readonly layers: readonly Layer[];
  readonly frames: readonly Frame[];
  readonly tags: SheetFile["tags"];
  /** Whether a background layer shows. */
  readonly hasBackground: boolean;
}

export interface Layer {
  /** From the back, with groups and hidden layers counted. */
  readonly index: number;
  readonly name: string;
  readonly parent: Layer | undefined;
  readonly level: number;
  readonly isGroup: boolean;
  readonly isBackground: boolean;
  /** Whether an export has it: it and the groups around it are visible, and it is no reference. */
  readonly shows: boolean;
  /** From 0 to 255. */
  readonly opacity: number;
  /** The number of its tileset, if it is a tilemap. */
  readonly tileset: number | undefined;
}

export interface Frame {
  readonly milliseconds: number;
  /** Red, green, blue and alpha of at most 256 colours. */
  readonly palette: Uint8Array;
  /** Of the layers that show. */
  readonly cels: ReadonlyMap<Layer, Cel>;
}

export interface Cel {
  readonly x: number;
  readonly y: number;
  readonly opacity: number;
  /** How many layers forward it is moved. */
  readonly z: number;
  /** Linked cels share it. */
  readonly content: Image | Tilemap;
}

export interface Image extends Size {
  readonly pixels: Uint8Array;
}

/** Its size is in pixels. */
export interface Tilemap extends Size {
  readonly columns: number;
  /** Row by row: `NO_TILE`, or a tile's number times `TILE`, plus its flips. */
  readonly cells: Int32Array;
  /** The size of one tile, and the pixels of all, each below the last. */
  readonly tiles: Image;
}

export const NO_TILE = -1;
export const FLIP_X = 1;
export const FLIP_Y = 2;
export const FLIP_DIAGONAL = 4;
export const TILE = 8;
