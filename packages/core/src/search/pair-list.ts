import { A, ADDED, B, FIRST, LAST, PAIR } from "./fields.js";
import type { Paths } from "./paths.js";
import type { Prefetch } from "./prefetch.js";

export interface PairVisitor {
  /** `a` is the earlier object. */
  test(a: number, b: number): void;
}

/** The pairs of partners whose paths meet. One is not looked at until they do. */
export class PairList {
  readonly #paths: Paths;
  #entries = new Int32Array(16 * PAIR);
  /** In numbers, not entries. */
  #end = 0;

  constructor(paths: Paths) {
    this.#paths = paths;
  }

  /** With the stale entries. */
  get size(): number {
    return this.#end / PAIR;
  }

  /** Whether it holds more than so many pairs. It purges for the answer only when stale entries leave it in doubt. */
  exceeds(most: number): boolean {
    if (this.#end > most * PAIR) this.#purge();
    return this.#end > most * PAIR;
  }

  add(a: number, b: number, first: number, last: number, stamp: number): void {
    if (this.#end === this.#entries.length) this.#makeRoom();
    const entries = this.#entries;
    const at = this.#end;
    entries[at + FIRST] = first;
    entries[at + LAST] = last;
    entries[at + A] = a;
    entries[at + B] = b;
    entries[at + ADDED] = stamp;
    this.#end += PAIR;
  }

  /** Fetches what the scan of a move will read. */
  expect(move: number, prefetch: Prefetch): void {
    const entries = this.#entries;
    for (let at = 0; at < this.#end; at += PAIR)
      if (entries[at + FIRST] <= move && entries[at + LAST] >= move) prefetch.pair(entries[at + A], entries[at + B]);
  }

  /** Visits each pair that can touch in a move. */
  scan(move: number, visitor: PairVisitor): void {
    const entries = this.#entries;
    for (let at = this.#end - PAIR; at >= 0; at -= PAIR) {
      if (entries[at + FIRST] > move) continue;
      if (entries[at + LAST] < move || this.#isStale(at)) this.#remove(at);
      else visitor.test(entries[at + A], entries[at + B]);
    }
  }

  #isStale(at: number): boolean {
    const entries = this.#entries;
    return this.#paths.isStale(entries[at + A], entries[at + B], entries[at + ADDED]);
  }

  /** The last entry takes its place. */
  #remove(at: number): void {
    const entries = this.#entries;
    this.#end -= PAIR;
    for (let part = 0; part < PAIR; part++) entries[at + part] = entries[this.#end + part];
  }

  #purge(): void {
    for (let at = this.#end - PAIR; at >= 0; at -= PAIR) if (this.#isStale(at)) this.#remove(at);
  }

  #makeRoom(): void {
    const old = this.#entries;
    this.#purge();
    if (this.#end * 2 <= old.length) return;
    this.#entries = new Int32Array(old.length * 2);
    this.#entries.set(old);
  }
}
