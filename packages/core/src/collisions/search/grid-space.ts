import { limitError, spendTests } from "../../faults.js";
import { flagsOf, isMoving, positionOf, sizeOf, takesPart } from "../../objects/body.js";
import { reachOf } from "../../objects/puppet.js";
import type { Simulation } from "../../simulation.js";
import { BODY, HEIGHT, LEG, PUPPET, UX, UY, WIDTH, X, Y } from "../../state/fields.js";
import { IndexList } from "../../state/index-list.js";
import { FLUSH } from "../contact.js";
import { arePartners } from "../partners.js";
import { BOX, HIGH_X, HIGH_Y, LOW_X, LOW_Y, type Shelves } from "./grid.js";
import { GridSet } from "./grid-set.js";
import type { Kinds } from "./kinds.js";
import type { Space } from "./search.js";

/** A fat box covers this many frames ahead, but no more than `AHEAD_PIXELS` unless one frame goes further. */
const AHEAD_FRAMES = 24;
const AHEAD_PIXELS = 32;

/** Added around every box, so that rounding loses no pair that is flush. */
const MARGIN = 8 * FLUSH;

// Where an object is shelved.
const ABSENT = 0;
const RESTING = 1;
const MOVING = 2;

/**
 * Gives each object a fat box that covers its next frames, and keeps the pairs of boxes that overlap across frames.
 * Only an object that leaves its box is fitted again, so a still one never is. Two resting objects make no pair.
 */
export class GridSpace implements Space {
  pairs = new Int32Array(3 * 256);
  pairCount = 0;
  readonly found: Int32Array;
  readonly #sim: Simulation;
  readonly #kinds: Kinds;
  readonly #shelves: Shelves;
  /** For each kind, its resting objects and then its moving ones. */
  readonly #sets: readonly GridSet[];
  readonly #status: Uint8Array;
  /** For each object, the serial number of its last fit. A pair holds the later of its two, and is stale past that. */
  readonly #fitted: Int32Array;
  #serial = 0;
  readonly #stirred: IndexList;
  readonly #refitted: IndexList;

  constructor(sim: Simulation, kinds: Kinds) {
    const { count } = sim;
    this.#sim = sim;
    this.#kinds = kinds;
    this.found = new Int32Array(count);
    const shelves: Shelves = {
      boxes: new Float64Array(count * BOX),
      next: new Int32Array(count),
      previous: new Int32Array(count),
      wanted: new Float64Array(BOX),
      found: this.found,
      compared: 0,
    };
    const levels = new Uint8Array(count);
    this.#shelves = shelves;
    this.#sets = kinds.members.flatMap((objects) => {
      const sizes = Float64Array.from(objects, (object) =>
        Math.max(sizeOf(sim, object, 0), sizeOf(sim, object, 1)),
      ).sort();
      const usual = sizes[sizes.length >> 1];
      return [usual + 1, usual + 1 + AHEAD_PIXELS].map((cell) => new GridSet(shelves, levels, cell, objects.length));
    });
    this.#status = new Uint8Array(count);
    this.#fitted = new Int32Array(count);
    this.#stirred = new IndexList(count);
    this.#refitted = new IndexList(count);
    this.restore();
  }

  stir(object: number): void {
    this.#stirred.add(object);
  }

  restore(): void {
    // After a limit stopped a frame, some of these still lack their pairs.
    const { items, length } = this.#refitted;
    for (let index = 0; index < length; index++) this.#unshelve(items[index]);
    this.#refitted.clear();
    for (let object = 0; object < this.#sim.count; object++) this.#stirred.add(object);
  }

  prepare(): void {
    if (this.#serial > 0x3fffffff) this.#startAfresh();
    const { items, length } = this.#sim.awake;
    for (let index = 0; index < length; index++) if (!this.#fits(items[index])) this.#stirred.add(items[index]);
    this.#settle();
    this.#purge();
  }

  near(object: number, reach: number, ahead: boolean): number {
    const sim = this.#sim;
    const { wanted } = this.#shelves;
    if (this.#stirred.length > 0) this.#settle();
    const margin = reach + this.#marginOf(object);
    for (let axis = 0; axis < 2; axis++) {
      const position = positionOf(sim, object, axis);
      const travel = ahead ? sim.bodies[object * BODY + UX + axis] * (1 - sim.now) : 0;
      wanted[LOW_X + axis] = position + Math.min(0, travel) - margin;
      wanted[HIGH_X + axis] = position + Math.max(0, travel) + sizeOf(sim, object, axis) + margin;
    }
    const count = this.#collect(object, true);
    const own = this.found.subarray(0, count).indexOf(object);
    if (own < 0) return count;
    this.found[own] = this.found[count - 1];
    return count - 1;
  }

  /** Fits all the stirred objects that need it, and only then finds their pairs. */
  #settle(): void {
    const sim = this.#sim;
    const stirred = this.#stirred;
    const refitted = this.#refitted;
    for (let index = 0; index < stirred.length; index++) {
      const object = stirred.items[index];
      if (this.#kinds.neighbours[this.#kinds.kindOf[object]] === 0) continue;
      const status = this.#status[object];
      const outgrown = (flagsOf(sim, object) & PUPPET) !== 0 || !this.#fits(object);
      if (!takesPart(sim, object)) this.#unshelve(object);
      else if (status === ABSENT || (status === RESTING && isMoving(sim, object)) || outgrown) {
        this.#unshelve(object);
        this.#shelve(object);
        refitted.add(object);
      }
    }
    stirred.clear();
    for (let index = 0; index < refitted.length; index++) this.#pairUp(refitted.items[index]);
    refitted.clear();
  }

  /** Whether its fat box covers its present leg. An object that is not shelved is stirred before it matters. */
  #fits(object: number): boolean {
    if (this.#status[object] === ABSENT) return true;
    const { bodies } = this.#sim;
    const { boxes } = this.#shelves;
    const at = object * BODY;
    const box = object * BOX;
    const span = 1 - bodies[at + LEG];
    const x = bodies[at + X];
    const y = bodies[at + Y];
    const endX = x + bodies[at + UX] * span;
    const endY = y + bodies[at + UY] * span;
    return (
      Math.min(x, endX) - MARGIN / 2 >= boxes[box + LOW_X] &&
      Math.min(y, endY) - MARGIN / 2 >= boxes[box + LOW_Y] &&
      Math.max(x, endX) + bodies[at + WIDTH] + MARGIN / 2 <= boxes[box + HIGH_X] &&
      Math.max(y, endY) + bodies[at + HEIGHT] + MARGIN / 2 <= boxes[box + HIGH_Y]
    );
  }

  #shelve(object: number): void {
    const { bodies } = this.#sim;
    const { boxes } = this.#shelves;
    const at = object * BODY;
    const speed = Math.max(Math.abs(bodies[at + UX]), Math.abs(bodies[at + UY]));
    const frames = Math.max(1, Math.min(AHEAD_FRAMES, AHEAD_PIXELS / speed));
    const margin = this.#marginOf(object);
    for (let axis = 0; axis < 2; axis++) {
      const travel = bodies[at + UX + axis] * frames;
      boxes[object * BOX + LOW_X + axis] = bodies[at + X + axis] + Math.min(0, travel) - margin;
      boxes[object * BOX + HIGH_X + axis] =
        bodies[at + X + axis] + Math.max(0, travel) + bodies[at + WIDTH + axis] + margin;
    }
    this.#status[object] = isMoving(this.#sim, object) ? MOVING : RESTING;
    this.#setOf(object).add(object);
  }

  #marginOf(object: number): number {
    return flagsOf(this.#sim, object) & PUPPET ? reachOf(this.#sim, object) + MARGIN : MARGIN;
  }

  #unshelve(object: number): void {
    if (this.#status[object] !== ABSENT) this.#setOf(object).remove(object);
    this.#status[object] = ABSENT;
    this.#fitted[object] = ++this.#serial;
  }

  #setOf(object: number): GridSet {
    return this.#sets[this.#kinds.kindOf[object] * 2 + this.#status[object] - RESTING];
  }

  #collect(object: number, restingToo: boolean): number {
    const shelves = this.#shelves;
    let count = 0;
    shelves.compared = 0;
    for (let left = this.#kinds.neighbours[this.#kinds.kindOf[object]]; left !== 0; left &= left - 1) {
      const kind = 31 - Math.clz32(left & -left);
      if (restingToo) count = this.#sets[kind * 2].collect(count);
      count = this.#sets[kind * 2 + 1].collect(count);
    }
    spendTests(this.#sim, shelves.compared, object);
    return count;
  }

  #pairUp(object: number): void {
    const { boxes, wanted, found } = this.#shelves;
    for (let part = 0; part < BOX; part++) wanted[part] = boxes[object * BOX + part];
    const count = this.#collect(object, this.#status[object] === MOVING);
    const serial = this.#fitted[object];
    for (let index = 0; index < count; index++) {
      const other = found[index];
      // One that was fitted later adds the pair itself.
      if (this.#fitted[other] >= serial || !arePartners(this.#sim, object, other)) continue;
      if (this.pairCount * 3 === this.pairs.length) this.#makeRoom();
      const at = this.pairCount++ * 3;
      this.pairs[at] = Math.min(object, other);
      this.pairs[at + 1] = Math.max(object, other);
      this.pairs[at + 2] = serial;
    }
  }

  #purge(): void {
    const { pairs } = this;
    const fitted = this.#fitted;
    let kept = 0;
    for (let at = 0, end = this.pairCount * 3; at < end; at += 3) {
      const a = pairs[at];
      const b = pairs[at + 1];
      const serial = pairs[at + 2];
      if (fitted[a] > serial || fitted[b] > serial) continue;
      pairs[kept] = a;
      pairs[kept + 1] = b;
      pairs[kept + 2] = serial;
      kept += 3;
    }
    this.pairCount = kept / 3;
    if (this.pairCount > this.#sim.limits.nearbyPairs) throw limitError(this.#sim, "nearbyPairs", pairs[kept - 3]);
  }

  #makeRoom(): void {
    const old = this.pairs;
    this.#purge();
    if (this.pairCount * 6 <= old.length) return;
    this.pairs = new Int32Array(old.length * 2);
    this.pairs.set(old);
  }

  /** Before the serial numbers overflow. */
  #startAfresh(): void {
    this.#serial = this.pairCount = 0;
    for (let object = 0; object < this.#sim.count; object++) this.#unshelve(object);
    this.restore();
  }
}
