import type { Bodies } from "../bodies/bodies.js";
import { BODY, UX, UY, Y } from "../bodies/fields.js";
import { MOST_COASTING } from "../collisions/edge-needs.js";
import { AHEAD_FRAMES, CACHED } from "./fields.js";
import type { Kinds } from "./kinds.js";

/** Chooses how many frames a path lasts. That changes no result, only the work. */
export class Horizon {
  readonly longest: number;
  readonly #records: Float64Array;
  readonly #mostPixels: number;
  readonly #bandsPerPixel: number;

  constructor({ records, area, count }: Bodies, { hasFewPairs, ahead }: Kinds) {
    this.#records = records;
    this.longest = hasFewPairs ? MOST_COASTING : AHEAD_FRAMES;
    this.#mostPixels = hasFewPairs ? Number.POSITIVE_INFINITY : ahead;
    this.#bandsPerPixel = hasFewPairs || count <= CACHED ? 0 : AHEAD_FRAMES / area[1];
  }

  /** For a path that starts in this move, and should last `most` frames at most. */
  framesFor(object: number, move: number, most: number): number {
    const records = this.#records;
    const at = object * BODY;
    const ux = Math.abs(records[at + UX]);
    const uy = Math.abs(records[at + UY]);
    // What stands still may sleep, so it looks as far as any partner's path can last. After that, the partner finds the pair.
    if (ux + uy === 0) return this.longest;
    let frames = Math.min(this.longest, most);
    if (ux * frames > this.#mostPixels || uy * frames > this.#mostPixels)
      frames = (this.#mostPixels / Math.max(ux, uy)) | 0 || 1;
    if (this.#bandsPerPixel === 0) return frames;
    // The area is cut into horizontal bands, and the paths in one end together. A frame then renews neighbours, which
    // read each other's paths while those are in the processor's cache.
    const band = (records[at + Y] * this.#bandsPerPixel) | 0;
    return Math.min(frames, 1 + ((band - move) & (AHEAD_FRAMES - 1)));
  }
}
