import type { Simulation } from "../../simulation.js";
import { BODY, DRIVE, FLAGS, X } from "../../state/fields.js";
import { CARD, STAMP } from "./fields.js";

/**
 * Reads what is about to be needed of objects that lie far apart in memory. Reads in a row wait for memory together,
 * where the work that follows would wait for each in turn. JavaScript has no other way to prefetch.
 */
export class Prefetch {
  /** What was read goes here, or the compiler would drop the reads. */
  readonly #sink = new Float64Array(1);
  readonly #sim: Simulation;
  readonly #cards: Int32Array;

  constructor(sim: Simulation, cards: Int32Array) {
    this.#sim = sim;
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
    const { bodies } = this.#sim;
    const stamps = this.#cards[a * CARD + STAMP] ^ this.#cards[b * CARD + STAMP];
    this.#sink[0] =
      stamps + bodies[a * BODY + X] + bodies[a * BODY + FLAGS] + bodies[b * BODY + X] + bodies[b * BODY + FLAGS];
  }

  /** That, and what the rules of its touch read and change. */
  touch(a: number, b: number): void {
    const { drives, catalogue } = this.#sim;
    this.pair(a, b);
    const read = this.#cards[a * CARD] ^ this.#cards[b * CARD] ^ catalogue.roleOf[a] ^ catalogue.roleOf[b];
    this.#sink[0] += read + drives[a * DRIVE] + drives[b * DRIVE];
  }
}
