import { spendTests } from "../../faults.js";
import { takesPart } from "../../objects/body.js";
import type { Simulation } from "../../simulation.js";
import { IndexList } from "../../state/index-list.js";
import { timeOf } from "../contact.js";
import { arePartners } from "../partners.js";
import { predictTouch } from "../sweep.js";
import { GridSpace } from "./grid-space.js";
import { sortIntoKinds } from "./kinds.js";
import { listPairs } from "./listed-space.js";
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
  readonly #heap = new TouchHeap((order, stamp) => this.#isStale(order, stamp));
  readonly #changed: IndexList;
  /** For each object, the stamp of its last change. A touch that was foreseen before that is stale. */
  readonly #changedAt: Float64Array;
  #stamp = 0;

  constructor(sim: Simulation) {
    const kinds = sortIntoKinds(sim);
    this.#sim = sim;
    this.#space = listPairs(sim, kinds) ?? new GridSpace(sim, kinds);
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
    this.#space.stir(object);
    if (this.#sim.phase === "move") this.#changed.add(object);
  }

  restore(): void {
    this.#changed.clear();
    this.#space.restore();
  }

  begin(): void {
    const sim = this.#sim;
    const space = this.#space;
    this.#heap.clear();
    space.prepare();
    const { pairs, pairCount } = space;
    for (let at = 0; at < pairCount * 3; at += 3) {
      if (predictTouch(sim, pairs[at], pairs[at + 1])) this.#foresee(sim.contact.overlapping);
    }
    if (pairCount > 0) spendTests(sim, pairCount, pairs[0]);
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
        if (testedByOther || !arePartners(sim, object, other)) continue;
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
