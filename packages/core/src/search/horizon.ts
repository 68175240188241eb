import type { Bodies } from "../bodies/bodies.js";
import { BODY, UX, UY, WIDTH, X, Y } from "../bodies/fields.js";
import { MOST_COASTING } from "../collisions/edge-needs.js";
import { AHEAD_FRAMES, BOX, CACHED, HIGH, LOW } from "./fields.js";
import type { Kinds } from "./kinds.js";

/** Chooses how many frames a path lasts. That changes no result, only the work. */
export class Horizon {
  readonly #longest: number;
  readonly #records: Float64Array;
  readonly #mostPixels: number;
  readonly #bandsPerPixel: number;
  readonly #area: Bodies["area"];
  /** For each kind, the box around all its neighbours at the start, unless one of them moves. */
  readonly #built: (Float64Array | undefined)[];

  constructor(bodies: Bodies, { hasFewPairs, ahead, members, neighbours }: Kinds) {
    const { records, area, count } = bodies;
    this.#area = area;
    this.#built = neighbours.map((mask) =>
      boxAround(
        bodies,
        members.filter((_, kind) => mask & (1 << kind)),
      ),
    );
    this.#records = records;
    this.#longest = hasFewPairs ? MOST_COASTING : AHEAD_FRAMES;
    this.#mostPixels = hasFewPairs ? Number.POSITIVE_INFINITY : ahead;
    this.#bandsPerPixel = hasFewPairs || count <= CACHED ? 0 : AHEAD_FRAMES / area[1];
  }

  /** For a path that starts in this move, and should last `most` frames at most. */
  framesFor(object: number, kind: number, move: number, most: number): number {
    const records = this.#records;
    const at = object * BODY;
    const ux = Math.abs(records[at + UX]);
    const uy = Math.abs(records[at + UY]);
    // What stands still may sleep, so it looks as far as any partner's path can last. After that, the partner finds the pair.
    if (ux + uy === 0) return MOST_COASTING;
    let frames = Math.min(this.#longest, most);
    if (ux * frames > this.#mostPixels || uy * frames > this.#mostPixels)
      frames = (this.#mostPixels / Math.max(ux, uy)) | 0 || 1;
    const built = this.#built[kind];
    // It stops a frame short, so that its box stays clear of their grid.
    if (built) frames = Math.max(frames, Math.min(most, this.#framesInOpen(object, built) - 1) | 0);
    if (this.#bandsPerPixel === 0) return frames;
    // The area is cut into horizontal bands, and the paths in one end together. A frame then renews neighbours, which
    // read each other's paths while those are in the processor's cache.
    const band = (records[at + Y] * this.#bandsPerPixel) | 0;
    return Math.min(frames, 1 + ((band - move) & (AHEAD_FRAMES - 1)));
  }

  /** For how long an object will stay out of a box, and within the area. A path there meets nothing, however long it is. */
  #framesInOpen(object: number, box: Float64Array): number {
    const records = this.#records;
    let outside = 0;
    let within = MOST_COASTING;
    for (let axis = 0; axis < 2; axis++) {
      const at = object * BODY + axis;
      const start = records[at + X];
      const pace = records[at + UX];
      const before = box[LOW + axis] - start - records[at + WIDTH];
      const past = start - box[HIGH + axis];
      if (before > 0) outside = Math.max(outside, pace > 0 ? before / pace : MOST_COASTING);
      if (past > 0) outside = Math.max(outside, pace < 0 ? past / -pace : MOST_COASTING);
      if (pace !== 0) within = Math.min(within, 3 + (pace > 0 ? this.#area[axis] - start : -start) / pace);
    }
    return Math.min(outside, within);
  }
}

/** Nothing if one of the objects moves. */
function boxAround(bodies: Bodies, kinds: Kinds["members"]): Float64Array | undefined {
  const box = new Float64Array(BOX).fill(Infinity, LOW, HIGH).fill(-Infinity, HIGH);
  for (const objects of kinds) {
    for (const object of objects) {
      if (bodies.isMoving(object)) return undefined;
      for (let axis = 0; axis < 2; axis++) {
        const start = bodies.positionOf(object, axis);
        box[LOW + axis] = Math.min(box[LOW + axis], start);
        box[HIGH + axis] = Math.max(box[HIGH + axis], start + bodies.sizeOf(object, axis));
      }
    }
  }
  return box;
}
