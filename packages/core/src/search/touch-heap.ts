import { type Contact, timeOf } from "../shapes/contact.js";
import { CORNER, FORESEEN, OBJECT_BITS, ORDER, OVERLAP_AT_START, SIDE, TIME, TOUCH } from "./fields.js";

/** Whether what was foreseen of two objects at a stamp no longer holds. */
type IsStale = (a: number, b: number, stamp: number) => boolean;

const earlierOf = (order: number): number => (order / (1 << OBJECT_BITS)) & ((1 << OBJECT_BITS) - 1);
const laterOf = (order: number): number => order & ((1 << OBJECT_BITS) - 1);
const orderOf = (rank: number, a: number, b: number): number =>
  (rank * (1 << OBJECT_BITS) + a) * (1 << OBJECT_BITS) + b;

/** Foreseen touches, the next one on top. */
export class TouchHeap {
  #entries = new Float64Array(64 * TOUCH);
  /** In numbers, not entries. */
  #end = 0;
  readonly #isStale: IsStale;

  /** Stale entries are purged before the heap grows. */
  constructor(isStale: IsStale) {
    this.#isStale = isStale;
  }

  get isEmpty(): boolean {
    return this.#end === 0;
  }

  get hasOverlapAtStart(): boolean {
    return this.#end > 0 && this.#entries[ORDER] < orderOf(SIDE, 0, 0);
  }

  get topA(): number {
    return earlierOf(this.#entries[ORDER]);
  }

  get topB(): number {
    return laterOf(this.#entries[ORDER]);
  }

  get topStamp(): number {
    return this.#entries[FORESEEN];
  }

  clear(): void {
    this.#end = 0;
  }

  push(contact: Contact, isOverlapAtStart: boolean, stamp: number): void {
    if (this.#end === this.#entries.length) this.#makeRoom();
    const rank = isOverlapAtStart ? OVERLAP_AT_START : contact.corner ? CORNER : SIDE;
    this.#insert(timeOf(contact), orderOf(rank, contact.a, contact.b), stamp);
  }

  pop(): void {
    const entries = this.#entries;
    this.#end -= TOUCH;
    const last = this.#end;
    if (last === 0) return;
    let at = 0;
    for (let child = TOUCH; child < last; child = 2 * at + TOUCH) {
      const right = child + TOUCH;
      if (right < last && comesBefore(entries, right, entries[child + TIME], entries[child + ORDER])) child = right;
      if (comesBefore(entries, last, entries[child + TIME], entries[child + ORDER])) break;
      copy(entries, child, at);
      at = child;
    }
    copy(entries, last, at);
  }

  #insert(time: number, order: number, stamp: number): void {
    const entries = this.#entries;
    let at = this.#end;
    this.#end += TOUCH;
    while (at > 0) {
      const parent = ((at / TOUCH - 1) >> 1) * TOUCH;
      if (comesBefore(entries, parent, time, order)) break;
      copy(entries, parent, at);
      at = parent;
    }
    entries[at + TIME] = time;
    entries[at + ORDER] = order;
    entries[at + FORESEEN] = stamp;
  }

  #makeRoom(): void {
    const old = this.#entries;
    this.#end = 0;
    // In place: an entry is read before the growing heap reaches it.
    for (let at = 0; at < old.length; at += TOUCH) {
      const order = old[at + ORDER];
      const stamp = old[at + FORESEEN];
      if (!this.#isStale(earlierOf(order), laterOf(order), stamp)) this.#insert(old[at + TIME], order, stamp);
    }
    if (this.#end * 2 <= old.length) return;
    this.#entries = new Float64Array(old.length * 2);
    this.#entries.set(old);
  }
}

function comesBefore(entries: Float64Array, at: number, time: number, order: number): boolean {
  return entries[at + TIME] < time || (entries[at + TIME] === time && entries[at + ORDER] <= order);
}

function copy(entries: Float64Array, from: number, to: number): void {
  entries[to + TIME] = entries[from + TIME];
  entries[to + ORDER] = entries[from + ORDER];
  entries[to + FORESEEN] = entries[from + FORESEEN];
}
