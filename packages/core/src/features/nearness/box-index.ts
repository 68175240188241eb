import type { Bodies } from "../../bodies/bodies.js";
import { BODY, LEG, UX, WIDTH, X } from "../../bodies/fields.js";
import { IndexList } from "../../bodies/index-list.js";

/** Far more pixels than rounding can add to a place. */
const MARGIN = 0.001;

/** The cells of level 0 are this wide, and those of each further level twice as wide as the last. */
const FINEST = 4;

/** One more level holds whatever is too large for these. */
const LEVELS = 30;
const SIDES = Float64Array.from({ length: LEVELS + 1 }, (_, level) =>
  level < LEVELS ? FINEST * (1 << level) : Infinity,
);

const NONE = -1;

// An entry: a member's cell, and the next member in its bucket. They lie together, since a search reads all or none of them.
const LEVEL = 0;
const COLUMN = 1;
const ROW = 2;
const AFTER = 3;
const ENTRY = 4;

/**
 * Finds which objects of one selection may be in a box. Each that is in play lies in one cell: that of its top left
 * corner, at the finest level whose cells hold all that it will cover until the move ends. Cells are hashed, so it has no bounds.
 */
export class BoxIndex {
  /** What `near` found. */
  readonly found: Int32Array;
  readonly #bodies: Bodies;
  readonly #members: Int32Array;
  /** By object, its place among the members, or `NONE`. The arrays below go by that place. */
  readonly #places: Int32Array;
  readonly #entries: Int32Array;
  readonly #before: Int32Array;
  /** By bucket, its first member. */
  readonly #heads: Int32Array;
  /** By level, how many it holds, and a bit for each that holds any. */
  readonly #counts = new Int32Array(LEVELS + 1);
  #used = 0;
  readonly #stale: IndexList;
  #isAllStale = true;
  /** How many moves had ended when it was last brought up to date. */
  #moves = 0;

  constructor(bodies: Bodies, members: Int32Array) {
    const { length } = members;
    this.found = new Int32Array(length);
    this.#bodies = bodies;
    this.#members = members;
    this.#places = new Int32Array(bodies.count).fill(NONE);
    for (let place = 0; place < length; place++) this.#places[members[place]] = place;
    this.#entries = new Int32Array(length * ENTRY).fill(NONE);
    this.#before = new Int32Array(length);
    this.#heads = new Int32Array(2 << (32 - Math.clz32(length))).fill(NONE);
    this.#stale = new IndexList(length);
  }

  markChanged(object: number): void {
    if (this.#places[object] !== NONE) this.#stale.add(this.#places[object]);
  }

  markAllChanged(): void {
    this.#isAllStale = true;
  }

  /** Puts in `found` at least each member in play that meets a box, and gives how many. That depends on the state alone. */
  near(left: number, top: number, right: number, bottom: number): number {
    this.#update();
    const members = this.#members;
    const entries = this.#entries;
    let count = 0;
    let cells = 0;
    for (let used = this.#used; used !== 0; used &= used - 1) {
      const level = 31 - Math.clz32(used & -used);
      const side = SIDES[level];
      const firstColumn = Math.floor(left / side) - 1;
      const lastColumn = Math.floor(right / side);
      const firstRow = Math.floor(top / side) - 1;
      const lastRow = Math.floor(bottom / side);
      cells += (lastColumn - firstColumn + 1) * (lastRow - firstRow + 1);
      // Past 2^31 a cell has no number, and nothing is there.
      if (!(cells <= members.length && Math.abs(lastColumn) + Math.abs(lastRow) < 0x80000000)) {
        this.found.set(members);
        return members.length;
      }
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          for (
            let at = this.#heads[this.#bucketOf(level, column, row)];
            at !== NONE;
            at = entries[at * ENTRY + AFTER]
          ) {
            if (this.#isIn(at, level, column, row)) this.found[count++] = members[at];
          }
        }
      }
    }
    return count;
  }

  #update(): void {
    const { awake, awakeCount, moves } = this.#bodies.wakefulness;
    const { length } = this.#members;
    // A move tells nobody, but it moves only what is awake.
    if (this.#isAllStale || (moves !== this.#moves && length < awakeCount))
      for (let place = 0; place < length; place++) this.#stale.add(place);
    else if (moves !== this.#moves) for (let at = 0; at < awakeCount; at++) this.markChanged(awake[at]);
    this.#isAllStale = false;
    this.#moves = moves;
    for (let place = this.#stale.pop(); place >= 0; place = this.#stale.pop()) {
      if (this.#bodies.isInPlay(this.#members[place])) this.#file(place);
      else this.#remove(place);
    }
  }

  #isIn(place: number, level: number, column: number, row: number): boolean {
    const entries = this.#entries;
    const at = place * ENTRY;
    return entries[at + COLUMN] === column && entries[at + ROW] === row && entries[at + LEVEL] === level;
  }

  /** The cells of a row have buckets side by side, so that a search reads few places in memory. */
  #bucketOf(level: number, column: number, row: number): number {
    const mixed = Math.imul(row + level * 977, 0x9e3779b1);
    return ((mixed ^ (mixed >>> 15)) + column) & (this.#heads.length - 1);
  }

  #file(place: number): void {
    const { records } = this.#bodies;
    const object = this.#members[place];
    const at = object * BODY;
    const rest = this.#bodies.isActive(object) ? 1 - records[at + LEG] : 0;
    const dx = records[at + UX] * rest;
    const dy = records[at + UX + 1] * rest;
    const margin = dx === 0 && dy === 0 ? 0 : MARGIN;
    const size = Math.max(records[at + WIDTH] + Math.abs(dx), records[at + WIDTH + 1] + Math.abs(dy)) + 2 * margin;
    let level = 0;
    while (SIDES[level] < size) level++;
    const column = Math.floor((records[at + X] + Math.min(0, dx) - margin) / SIDES[level]);
    const row = Math.floor((records[at + X + 1] + Math.min(0, dy) - margin) / SIDES[level]);
    if (this.#isIn(place, level, column, row)) return;
    this.#remove(place);
    const entries = this.#entries;
    entries[place * ENTRY + LEVEL] = level;
    entries[place * ENTRY + COLUMN] = column;
    entries[place * ENTRY + ROW] = row;
    const bucket = this.#bucketOf(level, column, row);
    const head = this.#heads[bucket];
    this.#before[place] = NONE;
    entries[place * ENTRY + AFTER] = head;
    if (head !== NONE) this.#before[head] = place;
    this.#heads[bucket] = place;
    this.#counts[level]++;
    this.#used |= 1 << level;
  }

  #remove(place: number): void {
    const entries = this.#entries;
    const at = place * ENTRY;
    const level = entries[at + LEVEL];
    if (level === NONE) return;
    const before = this.#before[place];
    const after = entries[at + AFTER];
    if (before !== NONE) entries[before * ENTRY + AFTER] = after;
    else this.#heads[this.#bucketOf(level, entries[at + COLUMN], entries[at + ROW])] = after;
    if (after !== NONE) this.#before[after] = before;
    entries[at + LEVEL] = NONE;
    if (--this.#counts[level] === 0) this.#used &= ~(1 << level);
  }
}
