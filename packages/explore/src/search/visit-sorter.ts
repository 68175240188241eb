// Ways of telling moments apart. No one way suits every game, so each has a queue, and an attempt picks from them all.

import { mix } from "../playing/random.js";
import type { Body } from "../sensing/distance.js";
import type { Read } from "../sensing/gauge.js";
import { type Visit, VisitQueue } from "./visit-queue.js";

const isEarlier = (visit: Visit, held: Visit): boolean => visit.frame < held.frame;
const isRicher = (visit: Visit, held: Visit): boolean => visit.score > held.score;

export const makeQueues = (): VisitQueue[] =>
  [isEarlier, isEarlier, isRicher, isEarlier, isEarlier, isRicher].map((isBetter) => new VisitQueue(isBetter));

/** How much has been seen, apart from time going by. */
export const coverageOf = ([places, , , , changes]: readonly VisitQueue[]): number => places.size + changes.size;

/** Frames that count as one time. */
const BEAT = 16;
/** How many facts are looked at after each move. */
const SAMPLE = 6;
/** Tries. */
const BLAME = 2;
/** Keys stay small integers, which a `Map` holds without boxing. */
const SMALL = 0x3fffffff;

/** Sorts visits into queues. */
export class VisitSorter {
  readonly #facts: readonly Read[];
  readonly #grain: number;
  #turn = 0;
  #latest: (readonly [VisitQueue, number])[] = [];

  /** `grain` is how many pixels count as one place. */
  constructor(facts: readonly Read[], grain: number) {
    this.#facts = facts;
    this.#grain = grain;
  }

  /** Offers the visit at which the game stands to each queue, and tells how many buckets kept it. */
  add(queues: readonly VisitQueue[], visit: Visit, state: number, avatars: readonly Body[]): number {
    const [places, motions, times, approaches, changes, scores] = queues;
    const grain = this.#grain;
    let place = state;
    let region = state;
    let motion = 0;
    for (const { x, y, vx, vy, heading, inPlay } of avatars) {
      const column = Math.floor(x() / grain);
      const row = Math.floor(y() / grain);
      place = mix(mix(mix(place, column), row), inPlay());
      region = mix(mix(region, column >> 1), row >> 1);
      motion = mix(mix(mix(motion, paceOf(vx())), paceOf(vy())), Math.floor(heading() / 30));
    }

    const risk = 1 + Math.max(-0.5, visit.danger);
    const weight = risk * risk * risk * risk * risk * risk;
    const distance = visit.distance / grain;
    const far = 1 + distance;
    this.forget();
    const offer = (queue: VisitQueue, key: number, cost: number): void => {
      if (queue.offer(key & SMALL, visit, cost)) this.#latest.push([queue, key & SMALL]);
    };
    offer(places, place, weight);
    offer(motions, mix(place, motion), weight * far);
    offer(times, mix(region, Math.floor(visit.frame / BEAT)), weight);
    offer(approaches, mix(region, Math.floor(2 * distance)), weight * far * far);
    offer(scores, mix(state, Math.floor(visit.frame / BEAT)), weight);
    const facts = this.#facts;
    if (facts.length === 0) offer(changes, region, weight);
    for (let count = Math.min(SAMPLE, facts.length); count > 0; count--) {
      const fact = this.#turn++ % facts.length;
      offer(changes, mix(mix(place, fact), Math.round(facts[fact]())), weight);
    }
    return this.#latest.length;
  }

  /** Puts off the buckets that kept the last visit, which a mishap has just followed. They would be next, and are likely doomed. */
  blame(): void {
    for (const [queue, key] of this.#latest) queue.putOff(key, BLAME);
  }

  /** The next mishap has nothing to do with the last visit. */
  forget(): void {
    this.#latest = [];
  }
}

/** Slow speeds are told apart more finely than fast ones. */
function paceOf(velocity: number): number {
  return Math.sign(velocity) * Math.round(2 * Math.sqrt(Math.abs(velocity)));
}
