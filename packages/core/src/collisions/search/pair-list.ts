import { BODY, FLAGS, HEIGHT, PUPPET, TAKING_PART, UX, UY, WIDTH, X, Y } from "../../state/fields.js";
import { IndexList } from "../../state/index-list.js";
import { CALMEST, DRIFT } from "../calm.js";

// An entry: the earlier object, the later one, the stamp of when it was added, and the move when its next test is due.
const A = 0;
const B = 1;
const ADDED = 2;
const DUE = 3;
const PAIR = 4;

/** Stamps and moves are counted afresh before they overflow. */
const MOST_STAMPS = 0x3fff_0000;

/** Pairs of partners, kept across frames. One that is far apart is not looked at again until it could meet, or changes. */
export class PairList {
  /** For each object, the stamp of when its pairs were last dropped. An entry that was added before that is stale. */
  readonly droppedAt: Int32Array;
  /** Since the last scan. A byte an object stays in the cache where a stamp would not. */
  readonly #changed: IndexList;
  readonly #bodies: Float64Array;
  #entries = new Int32Array(64 * PAIR);
  /** In numbers, not entries. */
  #end = 0;
  #stamp = 0;
  #move = 0;
  #allDue = false;

  constructor(bodies: Float64Array) {
    this.#bodies = bodies;
    this.droppedAt = new Int32Array(bodies.length / BODY);
    this.#changed = new IndexList(bodies.length / BODY);
  }

  /** Whether it holds more than so many pairs. It purges for the answer only when stale entries leave it in doubt. */
  exceeds(most: number): boolean {
    if (this.#end > most * PAIR) this.#purge();
    return this.#end > most * PAIR;
  }

  add(a: number, b: number): void {
    if (this.#end === this.#entries.length) this.#makeRoom();
    const at = this.#end;
    this.#entries[at + A] = Math.min(a, b);
    this.#entries[at + B] = Math.max(a, b);
    this.#entries[at + ADDED] = this.#stamp;
    this.#entries[at + DUE] = 0;
    this.#end += PAIR;
  }

  /** Makes an object's pairs due. */
  stir(object: number): void {
    this.#changed.add(object);
  }

  stirAll(): void {
    this.#allDue = true;
  }

  /** Forgets an object's pairs. */
  drop(object: number): void {
    this.droppedAt[object] = ++this.#stamp;
    this.#changed.add(object);
  }

  /** Starts a move: visits at least each pair whose boxes can meet in it. */
  scan(visitor: { test(a: number, b: number): void }): void {
    if (this.#stamp > MOST_STAMPS || this.#move > MOST_STAMPS) this.#countAfresh();
    const entries = this.#entries;
    const changed = this.#changed.listed;
    const anyChanged = this.#changed.length > 0;
    const move = ++this.#move;
    const latest = this.#allDue ? MOST_STAMPS + CALMEST : move;
    for (let at = this.#end - PAIR; at >= 0; at -= PAIR) {
      const isChanged = anyChanged && (changed[entries[at + A]] | changed[entries[at + B]]) !== 0;
      if (isChanged ? this.#removeIfStale(at) : entries[at + DUE] > latest) continue;
      const a = entries[at + A];
      const b = entries[at + B];
      const frames = framesApart(this.#bodies, a * BODY, b * BODY);
      entries[at + DUE] = move + frames;
      if (frames === 0) visitor.test(a, b);
    }
    this.#changed.clear();
    this.#allDue = false;
  }

  #purge(): void {
    for (let at = this.#end - PAIR; at >= 0; at -= PAIR) this.#removeIfStale(at);
  }

  #makeRoom(): void {
    const old = this.#entries;
    this.#purge();
    if (this.#end * 2 <= old.length) return;
    this.#entries = new Int32Array(old.length * 2);
    this.#entries.set(old);
  }

  /** The last entry takes its place. */
  #removeIfStale(at: number): boolean {
    const entries = this.#entries;
    const added = entries[at + ADDED];
    if (this.droppedAt[entries[at + A]] <= added && this.droppedAt[entries[at + B]] <= added) return false;
    this.#end -= PAIR;
    for (let part = 0; part < PAIR; part++) entries[at + part] = entries[this.#end + part];
    return true;
  }

  #countAfresh(): void {
    this.#purge();
    for (let at = 0; at < this.#end; at += PAIR) this.#entries[at + ADDED] = this.#entries[at + DUE] = 0;
    this.droppedAt.fill(0);

    this.#stamp = this.#move = 0;
  }
}

/** For how many whole frames, from the start of a move, two bodies that keep their motion surely cannot touch. */
function framesApart(bodies: Float64Array, a: number, b: number): number {
  const flagsA = bodies[a + FLAGS] | 0;
  const flagsB = bodies[b + FLAGS] | 0;
  if ((flagsA & flagsB & TAKING_PART) !== TAKING_PART) return CALMEST;
  if ((flagsA | flagsB) & PUPPET) return 0;
  const down = untilNear(
    bodies[a + Y] - bodies[b + Y],
    bodies[a + HEIGHT],
    bodies[b + HEIGHT],
    bodies[a + UY] - bodies[b + UY],
  );
  if (down === CALMEST) return CALMEST;
  const across = untilNear(
    bodies[a + X] - bodies[b + X],
    bodies[a + WIDTH],
    bodies[b + WIDTH],
    bodies[a + UX] - bodies[b + UX],
  );
  return Math.max(down, across);
}

function untilNear(offset: number, sizeA: number, sizeB: number, speed: number): number {
  const ahead = -offset - sizeA - DRIFT;
  if (ahead > 0) return ahead < speed * CALMEST ? (ahead / speed) | 0 : CALMEST;
  const behind = offset - sizeB - DRIFT;
  if (behind > 0) return behind < -speed * CALMEST ? (behind / -speed) | 0 : CALMEST;
  return 0;
}
