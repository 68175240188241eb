import { oneOf, type Random } from "../playing/random.js";
import type { Visit, VisitQueue } from "./visit-queue.js";

/** The moments of equal progress. What is new is judged afresh in each tier. */
export interface Tier {
  readonly progress: number;
  readonly queues: readonly VisitQueue[];
}

/** The tiers of one level of loss, such as all the moments with two lives left. */
export class TierList {
  /** Best first. */
  readonly tiers: Tier[] = [];
  /** Picks since it last got a better tier. */
  idle = 0;
  readonly #byProgress = new Map<number, Tier>();

  get best(): number {
    return this.tiers[0]?.progress ?? -Infinity;
  }

  find(progress: number): Tier | undefined {
    return this.#byProgress.get(progress);
  }

  add(tier: Tier): void {
    if (tier.progress > this.best) this.idle = 0;
    const worse = this.tiers.findIndex((other) => other.progress < tier.progress);
    this.tiers.splice(worse < 0 ? this.tiers.length : worse, 0, tier);
    this.#byProgress.set(tier.progress, tier);
  }

  /** The best tier may be past saving, so half of the picks go further back, and a few a long way. */
  pick(random: Random): Visit {
    const rank = Math.floor(1 / (1 - random())) - 1;
    this.idle++;
    return oneOf(random, this.tiers[rank % this.tiers.length].queues).take();
  }
}
