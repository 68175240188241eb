import type { Random } from "../playing/random.js";

/** How many times a screen is sat through before its record counts, and the least chance of that afterwards. */
const TRIALS = 3;
const LEAST = 0.04;

/** Learns which states with nothing to press are worth waiting out. Most only show that a life was lost. */
export class WaitingStates {
  readonly #entries = new Map<number, number>();
  readonly #paying = new Set<number>();

  isWorthWaiting(state: number, random: Random): boolean {
    const entries = this.#entries.get(state) ?? 0;
    this.#entries.set(state, entries + 1);
    return this.#paying.has(state) || random() < Math.max(LEAST, TRIALS / (entries + 1));
  }

  /** Notes that a wait that began in this state ended in progress. */
  credit(state: number): void {
    this.#paying.add(state);
  }
}
