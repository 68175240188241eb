/** How often one pair may touch in a frame. */
const MOST_TOUCHES = 16;

// An entry: the two objects, the pair's touches, and the move in which it was written.
const A = 0;
const B = 1;
const TOUCHES = 2;
const MOVE = 3;
const ENTRY = 4;

/** The pairs that have touched in this move. It is an open hash table, because a Map allocates whenever it is cleared. */
export class TouchCounts {
  #entries = new Int32Array(64 * ENTRY);
  #size = 0;
  #move = 1;

  clear(): void {
    if (this.#size === 0) return;
    this.#size = 0;
    if (++this.#move < 0x3fffffff) return;
    this.#entries.fill(0);
    this.#move = 1;
  }

  /** How often a pair has touched, or -1 if it may touch no more. */
  touchesOf(a: number, b: number): number {
    if (this.#size === 0) return 0;
    const at = this.#find(a, b);
    return this.#entries[at + MOVE] === this.#move ? this.#entries[at + TOUCHES] : 0;
  }

  /** Notes a touch. Only a pair that its rules `turned` from closing may touch again. */
  note(a: number, b: number, turned: boolean): void {
    const touches = this.touchesOf(a, b) + 1;
    if (touches === 1 && ++this.#size * 2 * ENTRY > this.#entries.length) this.#grow();
    this.#write(a, b, turned && touches < MOST_TOUCHES ? touches : -1);
  }

  #find(a: number, b: number): number {
    const entries = this.#entries;
    const mask = entries.length - 1;
    let at = ((Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b) >>> 8) * ENTRY) & mask;
    while (entries[at + MOVE] === this.#move && (entries[at + A] !== a || entries[at + B] !== b))
      at = (at + ENTRY) & mask;
    return at;
  }

  #write(a: number, b: number, touches: number): void {
    const at = this.#find(a, b);
    this.#entries[at + A] = a;
    this.#entries[at + B] = b;
    this.#entries[at + TOUCHES] = touches;
    this.#entries[at + MOVE] = this.#move;
  }

  #grow(): void {
    const old = this.#entries;
    this.#entries = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += ENTRY) {
      if (old[at + MOVE] === this.#move) this.#write(old[at + A], old[at + B], old[at + TOUCHES]);
    }
  }
}
