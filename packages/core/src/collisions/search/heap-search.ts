import { spendTests } from "../../faults.js";
import { takesPart } from "../../objects/body.js";
import type { Simulation } from "../../simulation.js";
import { IndexList } from "../../state/index-list.js";
import { timeOf } from "../contact.js";
import { arePartners } from "../partners.js";
import { predictTouch, staysClear } from "../sweep.js";
import { GridSpace } from "./grid-space.js";
import { sortIntoKinds } from "./kinds.js";
import { hasFewPairs, ListedSpace } from "./listed-space.js";
import { PairList } from "./pair-list.js";
import type { Space, TouchSearch } from "./search.js";
import { TouchHeap } from "./touch-heap.js";

// What goes first at one moment.
const OVERLAP_AT_START = 0;
const SIDE = 1;
const CORNER = 2;

/** Tests the space's pairs once a move into a heap, and after a touch only the objects whose legs it changed. */
export class HeapSearch implements TouchSearch {
  readonly #sim: Simulation;
  readonly #space: Space;
  readonly #pairs: PairList;
  readonly #heap = new TouchHeap((order, stamp) => this.#isStale(order, stamp));
  readonly #changed: IndexList;
  /** For each object, the stamp of its last change. A touch that was foreseen before that is stale. */
  readonly #changedAt: Float64Array;
  #stamp = 0;

  constructor(sim: Simulation) {
    const kinds = sortIntoKinds(sim);
    this.#sim = sim;
    this.#pairs = new PairList(sim.bodies);
    this.#space = new (hasFewPairs(sim, kinds) ? ListedSpace : GridSpace)(sim, kinds, this.#pairs);
    this.#changed = new IndexList(sim.count);
    this.#changedAt = new Float64Array(sim.count);
  }

  get found(): Int32Array {
    return this.#space.found;
  }

  near(object: number, reach: number): number {
    return this.#space.near(object, reach, false);
  }

  stir(object: number): void {
    this.#pairs.stir(object);
    this.#space.stir(object);
    if (this.#sim.phase === "move") this.#changed.add(object);
  }

  restore(): void {
    this.#changed.clear();
    this.#pairs.stirAll();
    this.#space.restore();
  }

  catchUp(): void {
    this.#space.prepare();
  }

  framesCovered(object: number): number {
    return this.#space.framesCovered(object);
  }

  begin(): void {
    this.#heap.clear();
    this.#space.prepare();
    this.#pairs.scan(this);
  }

  /** What the scan does with a pair that may meet. */
  test(a: number, b: number): void {
    const sim = this.#sim;
    spendTests(sim, 1, a);
    if (predictTouch(sim, a, b)) this.#foresee(sim.contact.overlapping);
  }

  next(): boolean {
    const sim = this.#sim;
    const heap = this.#heap;
    const { count } = sim;
    for (;;) {
      // Overlaps at the start are each tested in their turn, so what they change need not be looked at until they end.
      const atStart = !heap.isEmpty && heap.topOrder < SIDE * count * count;
      if (!atStart && this.#changed.length > 0) this.#testChanged();
      if (heap.isEmpty) return false;
      const { topOrder, topStamp } = heap;
      heap.pop();
      if (this.#isStale(topOrder, topStamp)) continue;
      const touches = predictTouch(sim, Math.floor(topOrder / count) % count, topOrder % count);
      if (touches && (!atStart || sim.contact.overlapping)) return true;
    }
  }

  #testChanged(): void {
    const sim = this.#sim;
    const { items, length, listed } = this.#changed;
    this.#stamp++;
    for (let index = 0; index < length; index++) this.#changedAt[items[index]] = this.#stamp;
    for (let index = 0; index < length; index++) {
      const object = items[index];
      if (!takesPart(sim, object)) continue;
      const count = this.#space.near(object, 0, true);
      const { found } = this.#space;
      for (let at = 0; at < count; at++) {
        const other = found[at];
        const testedByOther = listed[other] === 1 && other < object;
        if (testedByOther || staysClear(sim, object, other) || !arePartners(sim, object, other)) continue;
        if (predictTouch(sim, Math.min(object, other), Math.max(object, other))) this.#foresee(false);
      }
      spendTests(sim, count, object);
    }
    this.#changed.clear();
  }

  #foresee(atStart: boolean): void {
    const { contact, count } = this.#sim;
    const rank = atStart ? OVERLAP_AT_START : contact.corner ? CORNER : SIDE;
    this.#heap.push(timeOf(contact), (rank * count + contact.a) * count + contact.b, this.#stamp);
  }

  #isStale(order: number, stamp: number): boolean {
    const { count } = this.#sim;
    return this.#changedAt[order % count] > stamp || this.#changedAt[Math.floor(order / count) % count] > stamp;
  }
}
