import type { Random } from "../playing/random.js";
import type { Trail } from "../playing/trail.js";
import { type Tier, TierList } from "./tier-list.js";
import type { Visit } from "./visit-queue.js";
import { makeQueues } from "./visit-sorter.js";

/** Bytes, on the high side. */
const BUCKET = 250;
const MOVE = 250;
const TIER = 2500;
/** Levels of loss, besides none. */
const LEVELS = 5;
/**
 * How many times fewer picks a list gets if a safer one is level with it, or ahead. It needs some, since time or a shot may have to be
 * spent before it pays.
 */
const LEVEL_WITH = 4;
const BEHIND = 24;
/** Picks. */
const HEAD_START = 20;

/** The moments that an attempt may go on from. */
export class Archive {
  /** Safest first. */
  readonly #lists = Array.from({ length: LEVELS + 1 }, () => new TierList());
  readonly #limit: number;
  #bytes = 0;
  #count = {};

  constructor(bytes: number) {
    this.#limit = bytes;
  }

  /** The tier of most progress, and of those the safest. */
  get best(): Tier {
    return this.#lists.reduce((best, list) => (list.best > best.best ? list : best)).tiers[0];
  }

  /** A new tier must be given a visit before the next pick. */
  tierOf({ progress, loss }: Visit): Tier {
    const list = this.#lists[Math.max(0, Math.min(LEVELS, Math.round(loss * LEVELS)))];
    let tier = list.find(progress);
    if (!tier) {
      tier = { progress, queues: makeQueues() };
      list.add(tier);
      this.#bytes += TIER;
    }
    return tier;
  }

  /** Accounts for a visit that so many buckets kept. */
  charge({ trail }: Visit, buckets: number): void {
    this.#bytes += buckets * BUCKET;
    for (let move: Trail | undefined = trail; move && move.counted !== this.#count; move = move.before) {
      move.counted = this.#count;
      this.#bytes += MOVE;
    }
  }

  /** Forgets buckets if it is over its limit, and tells whether that left room to go on. */
  fit(): boolean {
    if (this.#bytes <= this.#limit) return true;
    const room = this.#limit / (16 * (BUCKET + MOVE));
    this.#bytes = 0;
    this.#count = {};
    for (const { tiers } of this.#lists) {
      for (const [rank, { queues }] of tiers.entries()) {
        const each = Math.ceil(room / queues.length / ((rank + 1) * (rank + 2))) || 1;
        this.#bytes += TIER;
        for (const queue of queues) for (const visit of queue.keep(each)) this.charge(visit, 1);
      }
    }
    return this.#bytes <= 0.75 * this.#limit;
  }

  /** Picks from the list that has been stuck for least long, favouring those that have got further than every safer one. */
  pick(random: Random): Visit {
    let [chosen] = this.#lists;
    let least = Infinity;
    let furthest = -Infinity;
    for (const list of this.#lists) {
      if (list.tiers.length === 0) continue;
      const handicap = list.best > furthest ? 1 : list.best === furthest ? LEVEL_WITH : BEHIND;
      const cost = (list.idle + HEAD_START) * handicap;
      furthest = Math.max(furthest, list.best);
      if (cost >= least) continue;
      least = cost;
      chosen = list;
    }
    return chosen.pick(random);
  }
}
