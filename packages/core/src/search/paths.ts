import type { Bodies } from "../bodies/bodies.js";
import { BODY, FLAGS, HEIGHT, LEG, PUPPET, UX, UY, WIDTH, X, Y } from "../bodies/fields.js";
import { type Collisions, reachOf } from "../collisions/collisions.js";
import { DRIFT } from "../collisions/edge-needs.js";
import { CARD, HALF_SIZE, HIGH, LOW, MIDDLE, PACE, PATH, SINCE, STAMP } from "./fields.js";

/** Covers what rounding takes from the middle of a box so large that `DRIFT` would not. */
const ROUNDED_UP = 1 + 256 * Number.EPSILON;

/** For each object, a box that holds it for as long as it goes straight on. One more path, the last, is a spare. */
export class Paths {
  readonly numbers: Float64Array;
  /** The same memory, so that all that is known of one object lies together. */
  readonly cards: Int32Array;
  /** What `meet` found: the first and the last move in which two paths meet. */
  first = 0;
  last = 0;

  constructor(count: number) {
    this.numbers = new Float64Array((count + 1) * PATH);
    this.cards = new Int32Array(this.numbers.buffer);
  }

  /** Makes a path follow an object's present leg, as if that had begun with the move, with `reach` pixels to spare. */
  trace(collisions: Collisions, object: number, path: number, move: number, reach: number): void {
    const { records } = collisions.bodies;
    const { numbers } = this;
    const from = object * BODY;
    const at = path * PATH;
    const margin = reach + DRIFT + (records[from + FLAGS] & PUPPET ? reachOf(collisions, object) : 0);
    const leg = records[from + LEG];
    const ux = records[from + UX];
    const uy = records[from + UY];
    const width = records[from + WIDTH] / 2;
    const height = records[from + HEIGHT] / 2;
    numbers[at + MIDDLE] = records[from + X] + width - ux * leg;
    numbers[at + MIDDLE + 1] = records[from + Y] + height - uy * leg;
    numbers[at + PACE] = ux;
    numbers[at + PACE + 1] = uy;
    numbers[at + HALF_SIZE] = width * ROUNDED_UP + margin;
    numbers[at + HALF_SIZE + 1] = height * ROUNDED_UP + margin;
    this.cards[path * CARD + SINCE] = move;
  }

  /**
   * Notes that some objects are looking for their pairs. Written out before its caller's own loop, this can leave V8 in
   * a cycle of deoptimizing, which makes the first hundred frames of a large game four times slower.
   */
  stamp(objects: Int32Array, count: number, stamp: number): void {
    for (let index = 0; index < count; index++) this.cards[objects[index] * CARD + STAMP] = stamp;
  }

  /** Whether either of two objects has looked for its pairs since a stamp. */
  isStale(a: number, b: number, stamp: number): boolean {
    return this.cards[a * CARD + STAMP] > stamp || this.cards[b * CARD + STAMP] > stamp;
  }

  /** Whether an object has the motion of its path. */
  keepsPace({ records }: Bodies, object: number): boolean {
    const at = object * PATH + PACE;
    return this.numbers[at] === records[object * BODY + UX] && this.numbers[at + 1] === records[object * BODY + UY];
  }

  /** Whether an object's path holds it all through the move that is about to start, with half of `DRIFT` to spare. */
  holds({ records }: Bodies, object: number, move: number): boolean {
    const { numbers } = this;
    const age = move - this.cards[object * CARD + SINCE];
    for (let axis = 0; axis < 2; axis++) {
      const at = object * PATH + axis;
      const from = object * BODY + axis;
      const pace = numbers[at + PACE];
      const half = records[from + WIDTH] / 2;
      const room = numbers[at + HALF_SIZE] - half - DRIFT / 2;
      const off = records[from + X] + half - numbers[at + MIDDLE] - pace * age;
      if (Math.abs(off) > room || Math.abs(off + records[from + UX] - pace) > room) return false;
    }
    return !(records[object * BODY + FLAGS] & PUPPET);
  }

  /** Writes the box that a path sweeps between two times from its start. */
  sweep(path: number, from: number, to: number, box: Float64Array): void {
    const { numbers } = this;
    const at = path * PATH;
    const halfway = (from + to) / 2;
    const ux = numbers[at + PACE];
    const uy = numbers[at + PACE + 1];
    const x = numbers[at + MIDDLE] + ux * halfway;
    const y = numbers[at + MIDDLE + 1] + uy * halfway;
    const across = numbers[at + HALF_SIZE] + Math.abs(ux) * (to - halfway);
    const down = numbers[at + HALF_SIZE + 1] + Math.abs(uy) * (to - halfway);
    box[LOW] = x - across;
    box[LOW + 1] = y - down;
    box[HIGH] = x + across;
    box[HIGH + 1] = y + down;
  }

  /** Whether a path that starts in this move meets another within so many frames. */
  meet(path: number, other: number, move: number, frames: number): boolean {
    const { numbers } = this;
    const a = path * PATH;
    const b = other * PATH;
    const age = move - this.cards[other * CARD + SINCE];
    // Where the other's middle is from this one's, and how it moves.
    const x = numbers[b + MIDDLE] + numbers[b + PACE] * age - numbers[a + MIDDLE];
    const y = numbers[b + MIDDLE + 1] + numbers[b + PACE + 1] * age - numbers[a + MIDDLE + 1];
    const ux = numbers[b + PACE] - numbers[a + PACE];
    const uy = numbers[b + PACE + 1] - numbers[a + PACE + 1];
    const across = numbers[a + HALF_SIZE] + numbers[b + HALF_SIZE];
    const down = numbers[a + HALF_SIZE + 1] + numbers[b + HALF_SIZE + 1];
    // Most pass each other by, whatever the time.
    if (Math.abs(x * uy - y * ux) > across * Math.abs(uy) + down * Math.abs(ux)) return false;
    const perX = timePerPixel(ux);
    const perY = timePerPixel(uy);
    const from = Math.max(0, -x * perX - across * Math.abs(perX), -y * perY - down * Math.abs(perY));
    const to = Math.min(frames, -x * perX + across * Math.abs(perX), -y * perY + down * Math.abs(perY));
    if (from >= to) return false;
    this.first = move + (from | 0);
    this.last = move + (Math.ceil(to) | 0) - 1;
    return true;
  }
}

/** Two that keep pace are taken to drift so slowly that, on that axis, they meet always or never. */
const timePerPixel = (pace: number): number => (Math.abs(pace) < 1e-30 ? 1e30 : 1 / pace);
