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
  readonly #levels: Int8Array;
  readonly #columns: Int32Array;
  readonly #rows: Int32Array;
  readonly #before: Int32Array;
  readonly #after: Int32Array;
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
    this.#levels = new Int8Array(length).fill(NONE);
    this.#columns = new Int32Array(length);
    this.#rows = new Int32Array(length);
    this.#before = new Int32Array(length);
    this.#after = new Int32Array(length);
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
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let row = firstRow; row <= lastRow; row++) {
          for (let at = this.#heads[this.#bucketOf(level, column, row)]; at !== NONE; at = this.#after[at]) {
            if (this.#levels[at] === level && this.#columns[at] === column && this.#rows[at] === row)
              this.found[count++] = members[at];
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
      if (this.#levels[place] !== NONE) this.#remove(place);
      if (this.#bodies.isInPlay(this.#members[place])) this.#insert(place);
    }
  }

  #bucketOf(level: number, column: number, row: number): number {
    const mixed = Math.imul(Math.imul(column, 0x9e3779b1) ^ Math.imul(row + level * 977, 0x27d4eb2f), 0x85ebca6b);
    return (mixed ^ (mixed >>> 15)) & (this.#heads.length - 1);
  }

  #insert(place: number): void {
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
    this.#levels[place] = level;
    this.#columns[place] = Math.floor((records[at + X] + Math.min(0, dx) - margin) / SIDES[level]);
    this.#rows[place] = Math.floor((records[at + X + 1] + Math.min(0, dy) - margin) / SIDES[level]);
    const bucket = this.#bucketOf(level, this.#columns[place], this.#rows[place]);
    const head = this.#heads[bucket];
    this.#before[place] = NONE;
    this.#after[place] = head;
    if (head !== NONE) this.#before[head] = place;
    this.#heads[bucket] = place;
    this.#counts[level]++;
    this.#used |= 1 << level;
  }

  #remove(place: number): void {
    const level = this.#levels[place];
    const before = this.#before[place];
    const after = this.#after[place];
    if (before !== NONE) this.#after[before] = after;
    else this.#heads[this.#bucketOf(level, this.#columns[place], this.#rows[place])] = after;
    if (after !== NONE) this.#before[after] = before;
    this.#levels[place] = NONE;
    if (--this.#counts[level] === 0) this.#used &= ~(1 << level);
  }
}
