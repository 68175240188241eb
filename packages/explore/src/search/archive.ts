import type { Random } from "../playing/random.js";
import type { Trail } from "../playing/trail.js";
import { Ladder, type Tier } from "./ladder.js";
import type { Visit } from "./shelf.js";
import { makeShelves } from "./views.js";

/** Bytes, on the high side. */
const CELL = 250;
const MOVE = 250;
const TIER = 2500;
/** Levels of peril, besides none. */
const LEVELS = 5;
/**
 * How many times fewer picks a ladder gets if a safer one is level with it, or ahead. It needs some, since time or a shot may have to be
 * spent before it pays.
 */
const LEVEL_WITH = 4;
const BEHIND = 24;
/** Picks. */
const HEAD_START = 20;

/** The moments that a hunt may go on from. */
export class Archive {
  /** Safest first. */
  readonly #ladders = Array.from({ length: LEVELS + 1 }, () => new Ladder());
  readonly #limit: number;
  #bytes = 0;
  #count = {};

  constructor(bytes: number) {
    this.#limit = bytes;
  }

  /** The tier of most progress, and of those the safest. */
  get best(): Tier {
    return this.#ladders.reduce((best, ladder) => (ladder.best > best.best ? ladder : best)).tiers[0];
  }

  /** A new tier must be given a visit before the next pick. */
  tierOf({ progress, peril }: Visit): Tier {
    const ladder = this.#ladders[Math.max(0, Math.min(LEVELS, Math.round(peril * LEVELS)))];
    let tier = ladder.find(progress);
    if (!tier) {
      tier = { progress, shelves: makeShelves() };
      ladder.add(tier);
      this.#bytes += TIER;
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
    const room = this.#limit / (16 * (CELL + MOVE));
    this.#bytes = 0;
    this.#count = {};
    for (const { tiers } of this.#ladders) {
      for (const [rank, { shelves }] of tiers.entries()) {
        const each = Math.ceil(room / shelves.length / ((rank + 1) * (rank + 2))) || 1;
        this.#bytes += TIER;
        for (const shelf of shelves) for (const visit of shelf.keep(each)) this.charge(visit, 1);
      }
    }
    return this.#bytes <= 0.75 * this.#limit;
  }

  /** Picks from the ladder that has been stuck for least long, favouring those that have got further than every safer one. */
  pick(random: Random): Visit {
    let [chosen] = this.#ladders;
    let least = Infinity;
    let furthest = -Infinity;
    for (const ladder of this.#ladders) {
      if (ladder.tiers.length === 0) continue;
      const handicap = ladder.best > furthest ? 1 : ladder.best === furthest ? LEVEL_WITH : BEHIND;
      const cost = (ladder.idle + HEAD_START) * handicap;
      furthest = Math.max(furthest, ladder.best);
      if (cost >= least) continue;
      least = cost;
      chosen = ladder;
    }
    return chosen.pick(random);
  }
}
