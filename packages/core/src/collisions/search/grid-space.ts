import { limitError, spendTests } from "../../faults.js";
import { flagsOf, isMoving, positionOf, sizeOf } from "../../objects/body.js";
import { reachOf } from "../../objects/puppet.js";
import type { Simulation } from "../../simulation.js";
import { BODY, HEIGHT, LEG, PUPPET, TAKING_PART, UX, UY, WIDTH, X, Y } from "../../state/fields.js";
import { IndexList } from "../../state/index-list.js";
import { CALMEST, framesWithin } from "../calm.js";
import { FLUSH } from "../contact.js";
import { arePartners } from "../partners.js";
import { BOX, HIGH_X, HIGH_Y, LOW_X, LOW_Y, type Shelves } from "./grid.js";
import { GridSet } from "./grid-set.js";
import type { Kinds } from "./kinds.js";
import type { PairList } from "./pair-list.js";
import type { Space } from "./search.js";

/** A fat box covers this many frames ahead, but no more than `AHEAD_PIXELS` unless one frame goes further. */
const AHEAD_FRAMES = 32;
const AHEAD_PIXELS = 40;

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
  readonly found: Int32Array;
  readonly #sim: Simulation;
  readonly #kinds: Kinds;
  readonly #shelves: Shelves;
  /** For each kind, its resting objects and then its moving ones. */
  readonly #sets: readonly GridSet[];
  readonly #status: Uint8Array;
  readonly #pairs: PairList;
  readonly #stirred: IndexList;
  readonly #refitted: IndexList;

  constructor(sim: Simulation, kinds: Kinds, pairs: PairList) {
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
    this.#pairs = pairs;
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
    const { items, length } = this.#sim.alert;
    for (let index = 0; index < length; index++) this.#stirred.add(items[index]);
    if (this.#stirred.length > 0) this.#settle();
  }

  framesCovered(object: number): number {
    if (this.#status[object] === ABSENT) return CALMEST;
    const { bodies } = this.#sim;
    const { boxes } = this.#shelves;
    let frames = CALMEST;
    for (let axis = 0; axis < 2; axis++) {
      const start = bodies[object * BODY + X + axis];
      const before = start - MARGIN / 2 - boxes[object * BOX + LOW_X + axis];
      const after = boxes[object * BOX + HIGH_X + axis] - MARGIN / 2 - start - bodies[object * BODY + WIDTH + axis];
      frames = Math.min(frames, framesWithin(before, after, bodies[object * BODY + UX + axis]));
    }
    return frames;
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
    const { found } = this;
    let count = this.#collect(object, true);
    for (let at = 0; at < count; at++) if (found[at] === object) found[at] = found[--count];
    return count;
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
      const flags = flagsOf(sim, object);
      if ((flags & TAKING_PART) !== TAKING_PART) this.#unshelve(object);
      else if (
        status === ABSENT ||
        flags & PUPPET ||
        !this.#fits(object) ||
        (status === RESTING && isMoving(sim, object))
      ) {
        this.#unshelve(object);
        this.#shelve(object);
        refitted.add(object);
      }
    }
    stirred.clear();
    for (let index = 0; index < refitted.length; index++) this.#pairUp(refitted.items[index]);
    refitted.clear();
  }

  /** Whether its fat box covers its present leg. */
  #fits(object: number): boolean {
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
    this.#pairs.drop(object);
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
    const sim = this.#sim;
    const pairs = this.#pairs;
    const { kindOf, partners } = this.#kinds;
    const isRefitted = this.#refitted.listed;
    for (let index = 0; index < count; index++) {
      const other = found[index];
      // One that was fitted later adds the pair itself.
      if (isRefitted[other] === 1 && pairs.droppedAt[other] >= pairs.droppedAt[object]) continue;
      if (partners[kindOf[object]] & (1 << kindOf[other]) || arePartners(sim, object, other)) pairs.add(object, other);
    }
    if (pairs.exceeds(sim.limits.nearbyPairs)) throw limitError(sim, "nearbyPairs", object);
  }
}
