// An entry: when the touch comes, its place among touches of that moment, and when it was foreseen.
const TIME = 0;
const ORDER = 1;
const STAMP = 2;
const ENTRY = 3;

/** Foreseen touches, the next one on top. */
export class TouchHeap {
  #entries = new Float64Array(64 * ENTRY);
  /** In numbers, not entries. */
  #end = 0;
  readonly #isStale: (order: number, stamp: number) => boolean;

  /** Stale entries are purged before the heap grows. */
  constructor(isStale: (order: number, stamp: number) => boolean) {
    this.#isStale = isStale;
  }

  get isEmpty(): boolean {
    return this.#end === 0;
  }

  get topOrder(): number {
    return this.#entries[ORDER];
  }

  get topStamp(): number {
    return this.#entries[STAMP];
  }

  clear(): void {
    this.#end = 0;
  }

  push(time: number, order: number, stamp: number): void {
    if (this.#end === this.#entries.length) this.#makeRoom();
    const entries = this.#entries;
    let at = this.#end;
    this.#end += ENTRY;
    while (at > 0) {
      const parent = ((at / ENTRY - 1) >> 1) * ENTRY;
      if (comesBefore(entries, parent, time, order)) break;
      copy(entries, parent, at);
      at = parent;
    }
    entries[at + TIME] = time;
    entries[at + ORDER] = order;
    entries[at + STAMP] = stamp;
  }

  pop(): void {
    const entries = this.#entries;
    this.#end -= ENTRY;
    const last = this.#end;
    let at = 0;
    for (let child = ENTRY; child < last; child = 2 * at + ENTRY) {
      const right = child + ENTRY;
      if (right < last && comesBefore(entries, right, entries[child + TIME], entries[child + ORDER])) child = right;
      if (comesBefore(entries, last, entries[child + TIME], entries[child + ORDER])) break;
      copy(entries, child, at);
      at = child;
    }
    copy(entries, last, at);
  }

  #makeRoom(): void {
    const old = this.#entries;
    this.#end = 0;
    // In place: an entry is read before the growing heap reaches it.
    for (let at = 0; at < old.length; at += ENTRY) {
      if (!this.#isStale(old[at + ORDER], old[at + STAMP])) this.push(old[at + TIME], old[at + ORDER], old[at + STAMP]);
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
  entries[to + STAMP] = entries[from + STAMP];
}
