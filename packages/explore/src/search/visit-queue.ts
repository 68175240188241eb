import type { Trail } from "../playing/trail.js";

/** A moment, and how it stood. */
export interface Visit {
  readonly trail: Trail;
  readonly frame: number;
  /** The last main state that it was in. */
  readonly mainState: number;
  readonly progress: number;
  /** How near the game is to being lost: 0 at the start, and 1 when it is. */
  readonly loss: number;
  /** Loss, and a little more for fuel that is gone. */
  readonly danger: number;
  readonly score: number;
  /** Pixels between the things that should touch. */
  readonly distance: number;
  /** The last few objects at which progress was made. One that is still in play has probably no more to give. */
  readonly spent: readonly number[];
}

/** All the moments that look alike, of which the best is kept. */
interface Bucket {
  readonly key: number;
  visit: Visit;
  /** What one more try of it adds to its cost. */
  weight: number;
  tries: number;
  /** Its tries when it was given its visit. */
  since: number;
  /** When it was last given a visit. */
  stamp: number;
  /** Its place in the heap. */
  at: number;
}

/** A bucket that has been tried this often may be doomed, and gives way to any visit that is as safe. */
const STALE = 6;

const costOf = ({ tries, weight }: Bucket): number => (tries + 1) * weight;
const isBefore = (a: Bucket, b: Bucket): boolean => (costOf(a) - costOf(b) || b.stamp - a.stamp) < 0;

/** The buckets of one way of telling moments apart. The least tried comes first, and of those the newest. */
export class VisitQueue {
  readonly #buckets = new Map<number, Bucket>();
  readonly #heap: Bucket[] = [];
  readonly #isBetter: (visit: Visit, held: Visit) => boolean;
  #stamp = 0;

  /** `isBetter` decides between two visits to one bucket that are equally safe. */
  constructor(isBetter: (visit: Visit, held: Visit) => boolean) {
    this.#isBetter = isBetter;
  }

  get size(): number {
    return this.#heap.length;
  }

  /** Tells whether the visit was kept. */
  offer(key: number, visit: Visit, weight: number): boolean {
    let bucket = this.#buckets.get(key);
    if (!bucket) {
      bucket = { key, visit, weight, tries: 0, since: 0, stamp: 0, at: this.#heap.length };
      this.#buckets.set(key, bucket);
      this.#heap.push(bucket);
    } else {
      const held = bucket.visit;
      if (visit.danger > held.danger) return false;
      const isBetter = this.#isBetter(visit, held);
      // Being earlier alone earns no more tries: that happens all the time, on ground that is already covered.
      if (visit.danger < held.danger || (isBetter && visit.score > held.score)) bucket.tries >>= 1;
      else if (!isBetter && bucket.tries - bucket.since < STALE) return false;
      bucket.visit = visit;
      bucket.weight = weight;
    }
    bucket.since = bucket.tries;
    bucket.stamp = ++this.#stamp;
    this.#settle(bucket);
    return true;
  }

  /** The visit to go on from next. The queue must not be empty. */
  take(): Visit {
    const [bucket] = this.#heap;
    bucket.tries++;
    this.#settle(bucket);
    return bucket.visit;
  }

  /** Counts tries against a bucket without making them. */
  putOff(key: number, tries: number): void {
    const bucket = this.#buckets.get(key);
    if (!bucket) return;
    bucket.tries += tries;
    this.#settle(bucket);
  }

  /** Forgets all but the first few, and gives those. The front of a heap is a heap. */
  keep(count: number): Visit[] {
    for (const { key } of this.#heap.splice(count)) this.#buckets.delete(key);
    return this.#heap.map(({ visit }) => visit);
  }

  #settle(bucket: Bucket): void {
    const heap = this.#heap;
    while (bucket.at > 0 && isBefore(bucket, heap[(bucket.at - 1) >> 1]))
      this.#swap(bucket, heap[(bucket.at - 1) >> 1]);
    for (let left = 2 * bucket.at + 1; left < heap.length; left = 2 * bucket.at + 1) {
      const child = left + 1 < heap.length && isBefore(heap[left + 1], heap[left]) ? heap[left + 1] : heap[left];
      if (!isBefore(child, bucket)) return;
      this.#swap(bucket, child);
    }
  }

  #swap(a: Bucket, b: Bucket): void {
    const { at } = a;
    a.at = b.at;
    b.at = at;
    this.#heap[a.at] = a;
    this.#heap[b.at] = b;
  }
}
