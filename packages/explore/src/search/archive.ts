import { oneOf, type Random } from "../playing/random.js";
import type { Trail } from "../playing/trail.js";
import type { Shelf, Visit } from "./shelf.js";

/** The moments of equal progress. What is new is judged afresh in each tier. */
export interface Tier {
  readonly progress: number;
  readonly shelves: readonly Shelf[];
}

/** Bytes, on the high side. */
const CELL = 200;
const MOVE = 200;

let counts = 0;

/** The moments that a hunt may go on from. */
export class Archive {
  /** Best first. */
  readonly #tiers: Tier[] = [];
  readonly #byProgress = new Map<number, Tier>();
  readonly #makeShelves: () => Shelf[];
  readonly #limit: number;
  #bytes = 0;
  #count = ++counts;

  constructor(makeShelves: () => Shelf[], bytes: number) {
    this.#makeShelves = makeShelves;
    this.#limit = bytes;
  }

  get best(): number {
    return this.#tiers[0]?.progress ?? -Infinity;
  }

  tierOf(progress: number): Tier {
    let tier = this.#byProgress.get(progress);
    if (!tier) {
      tier = { progress, shelves: this.#makeShelves() };
      const worse = this.#tiers.findIndex((other) => other.progress < progress);
      this.#tiers.splice(worse < 0 ? this.#tiers.length : worse, 0, tier);
      this.#byProgress.set(progress, tier);
      this.#bytes += 2 * CELL * tier.shelves.length;
    }
    return tier;
  }

  /** Accounts for a visit that so many cells kept. */
  charge({ trail }: Visit, cells: number): void {
    this.#bytes += cells * CELL;
    for (let move: Trail | undefined = trail; move && move.counted !== this.#count; move = move.before) {
      move.counted = this.#count;
      this.#bytes += MOVE;
    }
  }

  /** Forgets cells if it is over its limit, and tells whether that left room to go on. */
  fit(): boolean {
    if (this.#bytes <= this.#limit) return true;
    const room = this.#limit / (8 * (CELL + MOVE));
    this.#bytes = 0;
    this.#count = ++counts;
    this.#tiers.forEach(({ shelves }, rank) => {
      const each = Math.ceil(room / shelves.length / ((rank + 1) * (rank + 2)));
      this.#bytes += 2 * CELL * shelves.length;
      for (const shelf of shelves) for (const visit of shelf.keep(each)) this.charge(visit, 1);
    });
    return this.#bytes <= 0.75 * this.#limit;
  }

  /** The best tier may be past saving, so half of the picks go further back, and a few a long way. */
  pick(random: Random): Visit {
    const rank = Math.floor(1 / (1 - random())) - 1;
    const { shelves } = this.#tiers[rank < this.#tiers.length ? rank : 0];
    for (;;) {
      const shelf = oneOf(random, shelves);
      if (shelf.size > 0) return shelf.take();
    }
  }
}
