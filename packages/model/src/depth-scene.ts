import type { WorldDefinition } from "./definition/world.js";

/** One frame of a world, to draw in three dimensions. Its units are the world's: x is right, y is down and z is away. It never changes. */
export interface DepthScene {
  /** The same object in every scene of one world, so a renderer may cache by it. */
  readonly world: WorldDefinition;
  /** The path of each of its parts, or of the nearest above that has a name. Also the same in every scene. */
  readonly paths: readonly string[];
  /** Twelve numbers for each part: its x, y and z axes in the world, and then its origin. Axes may be of any length, and slanted. */
  readonly frames: Float64Array;
}
