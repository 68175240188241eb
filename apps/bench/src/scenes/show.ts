// What each engine draws in the topic `drawing`. Pages import this, so it needs nothing of Node.

export const WIDTH = 1280;
export const HEIGHT = 720;
export const BACKGROUND = "#203040";

/** The side of a sprite or a tile in pixels, and of the sheet in cells. */
export const CELL = 16;
export const SHEET = 8;

/** A sprite shows each cell of its row of the sheet for so many frames, and turns back after so many. */
export const FRAMES_A_CELL = 6;
export const FRAMES_A_LEG = 30;

/** A map's size in tiles. */
export const COLUMNS = 256;
export const ROWS = 128;

/** Speeds are in pixels a frame. */
export interface Mover {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

/** The corner of the view over a map, which turns back after so many frames. */
export const VIEW: Mover = { x: 64, y: 64, vx: 3, vy: 1 };
export const FRAMES_A_PAN = 600;

/** It has either sprites or layers. */
export interface Show {
  /** The sheet, as a PNG in a data URL. */
  readonly art: string;
  readonly sprites: readonly (Mover & { readonly row: number })[];
  /** By layer, row and column: a cell of the sheet, or -1 for none. */
  readonly layers: number[][][];
}

/** Moves on by one frame, and draws it. `finish` returns when its pixels are there. */
export interface Showing {
  readonly canvas: HTMLCanvasElement;
  advance(frame: number): void;
  finish(): void;
}

/** How many frames' travel from its start a mover is, if it turns back after each `leg`. A timer fires before its frame's move. */
export const travelAt = (frame: number, leg: number): number => leg - 1 - Math.abs(((frame + 1) % (2 * leg)) - leg);

/** The column of the sheet that sprites show. */
export const columnAt = (frame: number): number => Math.floor(frame / FRAMES_A_CELL) % SHEET;
