import type { Simulation } from "../../simulation.js";
import { BODY, UX, UY, Y } from "../../state/fields.js";
import { CALMEST } from "../calm.js";
import { AHEAD_FRAMES, AHEAD_PIXELS, CACHED } from "./fields.js";
import type { Kinds } from "./kinds.js";

/** Chooses how many frames a path lasts. That changes no result, only the work. */
export class Horizon {
  readonly longest: number;
  readonly #bodies: Float64Array;
  readonly #mostPixels: number;
  readonly #bandsPerPixel: number;

  constructor({ bodies, area, count }: Simulation, { hasFewPairs }: Kinds) {
    this.#bodies = bodies;
    this.longest = hasFewPairs ? CALMEST : AHEAD_FRAMES;
    this.#mostPixels = hasFewPairs ? Number.POSITIVE_INFINITY : AHEAD_PIXELS;
    this.#bandsPerPixel = hasFewPairs || count <= CACHED ? 0 : AHEAD_FRAMES / area[1];
  }

  /** For a path that starts in this move, and should last `most` frames at most. */
  framesFor(object: number, move: number, most: number): number {
    const bodies = this.#bodies;
    const at = object * BODY;
    const ux = Math.abs(bodies[at + UX]);
    const uy = Math.abs(bodies[at + UY]);
    // It may fall asleep, and then nothing would renew its pairs before its partners' own paths end.
    if (ux + uy === 0) return this.longest;
    let frames = Math.min(this.longest, most);
    if (ux * frames > this.#mostPixels || uy * frames > this.#mostPixels)
      frames = (this.#mostPixels / Math.max(ux, uy)) | 0 || 1;
    if (this.#bandsPerPixel === 0) return frames;
    // The paths in one band of the area end together. A frame then renews neighbours, which read each other's paths
    // while those are in the processor's cache.
    const band = (bodies[at + Y] * this.#bandsPerPixel) | 0;
    return Math.min(frames, 1 + ((band - move) & (AHEAD_FRAMES - 1)));
  }
}
