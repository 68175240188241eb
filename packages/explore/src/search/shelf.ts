import type { Trail } from "../playing/trail.js";

/** A moment, and how it stood. */
export interface Visit {
  readonly trail: Trail;
  readonly frame: number;
  /** The last home that it was in. */
  readonly home: number;
  readonly progress: number;
  /** 0 at the start, and 1 when the game is lost. */
  readonly peril: number;
  /** Peril, and a little more for fuel that is gone. */
  readonly danger: number;
  readonly score: number;
  /** Pixels between the things that should touch. */
  readonly distance: number;
  /** The last few objects at which progress was made. One that is still in play has probably no more to give. */
  readonly spent: readonly number[];
}

/** All the moments that look alike, of which the best is kept. */
interface Cell {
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

/** A cell that has been tried this often may be doomed, and gives way to any visit that is as safe. */
const STALE = 6;

const costOf = ({ tries, weight }: Cell): number => (tries + 1) * weight;
const isBefore = (a: Cell, b: Cell): boolean => (costOf(a) - costOf(b) || b.stamp - a.stamp) < 0;

/** The cells of one way of telling moments apart. The least tried comes first, and of those the newest. */
export class Shelf {
  readonly #cells = new Map<number, Cell>();
  readonly #heap: Cell[] = [];
  readonly #isBetter: (visit: Visit, held: Visit) => boolean;
  #stamp = 0;

  /** `isBetter` decides between two visits to one cell that are equally safe. */
  constructor(isBetter: (visit: Visit, held: Visit) => boolean) {
    this.#isBetter = isBetter;
  }

  get size(): number {
    return this.#heap.length;
  }

  /** Tells whether the visit was kept. */
  offer(key: number, visit: Visit, weight: number): boolean {
    let cell = this.#cells.get(key);
    if (!cell) {
      cell = { key, visit, weight, tries: 0, since: 0, stamp: 0, at: this.#heap.length };
      this.#cells.set(key, cell);
      this.#heap.push(cell);
    } else {
      const held = cell.visit;
      if (visit.danger > held.danger) return false;
      const isBetter = this.#isBetter(visit, held);
      // Being earlier alone earns no more tries: that happens all the time, on ground that is already covered.
      if (visit.danger < held.danger || (isBetter && visit.score > held.score)) cell.tries >>= 1;
      else if (!isBetter && cell.tries - cell.since < STALE) return false;
      cell.visit = visit;
      cell.weight = weight;
    }
    cell.since = cell.tries;
    cell.stamp = ++this.#stamp;
    this.#settle(cell);
    return true;
  }

  /** The visit to go on from next. The shelf must not be empty. */
  take(): Visit {
    const [cell] = this.#heap;
    cell.tries++;
    this.#settle(cell);
    return cell.visit;
  }

  /** Counts tries against a cell without making them. */
  putOff(key: number, tries: number): void {
    const cell = this.#cells.get(key);
    if (!cell) return;
    cell.tries += tries;
    this.#settle(cell);
  }

  /** Forgets all but the first few, and gives those. The front of a heap is a heap. */
  keep(count: number): Visit[] {
    for (const { key } of this.#heap.splice(count)) this.#cells.delete(key);
    return this.#heap.map(({ visit }) => visit);
  }

  #settle(cell: Cell): void {
    const heap = this.#heap;
    while (cell.at > 0 && isBefore(cell, heap[(cell.at - 1) >> 1])) this.#swap(cell, heap[(cell.at - 1) >> 1]);
    for (let left = 2 * cell.at + 1; left < heap.length; left = 2 * cell.at + 1) {
      const child = left + 1 < heap.length && isBefore(heap[left + 1], heap[left]) ? heap[left + 1] : heap[left];
      if (!isBefore(child, cell)) return;
      this.#swap(cell, child);
    }
  }

  #swap(a: Cell, b: Cell): void {
    const { at } = a;
    a.at = b.at;
    b.at = at;
    this.#heap[a.at] = a;
    this.#heap[b.at] = b;
  }
}
