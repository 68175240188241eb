import type { Layout } from "../scenes/layouts.js";

/** One scene, running in one engine. */
export interface Running {
  step(): void;
  /** How many there have been so far. One between two movers counts once. */
  touches(): number;
  /** The middle of each mover. */
  places(): { readonly x: number; readonly y: number }[];
}

/** What a module in `engines/` exports. */
export type Start = (layout: Layout) => Running | Promise<Running>;

/** Thick walls around a scene, as the middle and size of each, for engines that have no edges. */
export function wallsOf({ width, height }: Layout): [x: number, y: number, width: number, height: number][] {
  return [
    [width / 2, -50, width + 200, 100],
    [width / 2, height + 50, width + 200, 100],
    [-50, height / 2, 100, height],
    [width + 50, height / 2, 100, height],
  ];
}
