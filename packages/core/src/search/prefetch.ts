import { BODY, DRIVE, FLAGS, X } from "../bodies/fields.js";
import type { Collisions } from "../collisions/collisions.js";
import { CARD, STAMP } from "./fields.js";

/**
 * Reads what is about to be needed of objects that lie far apart in memory. Reads in a row wait for memory together,
 * where the work that follows would wait for each in turn. JavaScript has no other way to prefetch.
 */
export class Prefetch {
  /** What was read goes here, or the compiler would drop the reads. */
  readonly #sink = new Float64Array(1);
  readonly #collisions: Collisions;
  readonly #cards: Int32Array;

  constructor(collisions: Collisions, cards: Int32Array) {
    this.#collisions = collisions;
    this.#cards = cards;
  }

  /** Both ends of the paths and cards of some objects. */
  paths(objects: Int32Array, from: number, to: number): void {
    const cards = this.#cards;
    let read = 0;
    for (let index = from; index < to; index++)
      read ^= cards[objects[index] * CARD] ^ cards[objects[index] * CARD + CARD - 1];
    this.#sink[0] = read;
  }

  /** What the test of a pair reads. */
  pair(a: number, b: number): void {
    const { records } = this.#collisions.bodies;
    const stamps = this.#cards[a * CARD + STAMP] ^ this.#cards[b * CARD + STAMP];
    this.#sink[0] =
      stamps + records[a * BODY + X] + records[a * BODY + FLAGS] + records[b * BODY + X] + records[b * BODY + FLAGS];
  }

  /** That, and what the rules of its touch read and change. */
  touch(a: number, b: number): void {
    const { drives } = this.#collisions.bodies;
    const { names } = this.#collisions;
    this.pair(a, b);
    const read = this.#cards[a * CARD] ^ this.#cards[b * CARD] ^ names.roleOf[a] ^ names.roleOf[b];
    this.#sink[0] += read + drives[a * DRIVE] + drives[b * DRIVE];
  }
}
