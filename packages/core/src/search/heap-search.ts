import type { Collisions } from "../collisions/collisions.js";
import type { TouchSearch } from "../collisions/search.js";
import { predictTouch } from "../collisions/sweep.js";
import { SWEEP_COST } from "../shapes/contact.js";
import { Forecast } from "./forecast.js";
import { type Kinds, sortIntoKinds } from "./kinds.js";
import { TouchHeap } from "./touch-heap.js";

/** Tests the pairs that are due in a move into a heap, and after a touch only the objects whose legs it changed. */
export class HeapSearch implements TouchSearch {
  readonly #collisions: Collisions;
  readonly #kinds: Kinds;
  readonly #mostCounted: number;
  readonly #heap = new TouchHeap((a, b, stamp) => this.#forecast.space.paths.isStale(a, b, stamp));
  #forecast: Forecast;
  /** From `begin` until `end`. */
  #isMoving = false;
  /** Whether no touch has been taken since one was foreseen. */
  #isFresh = false;

  /** Moves and stamps are counted in 32 bits, so it starts afresh when either passes `mostCounted`. */
  constructor(collisions: Collisions, mostCounted = 0x3fff_0000) {
    this.#collisions = collisions;
    this.#kinds = sortIntoKinds(collisions);
    this.#mostCounted = mostCounted;
    this.#forecast = new Forecast(collisions, this.#kinds);
    this.#forecast.space.fileResting();
  }

  get found(): Int32Array {
    return this.#forecast.space.found;
  }

  near(object: number, reach: number): number {
    return this.#forecast.space.near(object, reach);
  }

  markChanged(object: number): void {
    this.#forecast.space.markChanged(object);
  }

  restore(isPatched?: boolean): void {
    // A move that a limit stopped has left pairs out.
    if (this.#isMoving) this.#startAfresh();
    if (!isPatched) this.#forecast.space.markAllChanged();
  }

  begin(): void {
    const { stamp, space } = this.#forecast;
    if (stamp > this.#mostCounted || space.move > this.#mostCounted) this.#startAfresh();
    this.#isMoving = true;
    this.#heap.clear();
    this.#forecast.visitAll(this);
  }

  /** What the forecast does with a pair that may meet. */
  test(a: number, b: number): void {
    const collisions = this.#collisions;
    collisions.budget.spend(1, SWEEP_COST, a);
    if (!predictTouch(collisions, a, b)) return;
    this.#heap.push(
      collisions.contact,
      collisions.contact.overlapping && collisions.bodies.phase !== "move",
      this.#forecast.stamp,
    );
    this.#isFresh = true;
  }

  next(): boolean {
    return (!this.#heap.isEmpty || this.#forecast.space.hasNews) && this.#takeNext();
  }

  #takeNext(): boolean {
    const collisions = this.#collisions;
    const heap = this.#heap;
    const forecast = this.#forecast;
    for (;;) {
      // Overlaps at the start are each tested in their turn, so what they change need not be looked at until they end.
      const atStart = heap.hasOverlapAtStart;
      if (!atStart) forecast.visitChanged(this);
      if (heap.isEmpty) return false;
      const { topA: a, topB: b, topStamp } = heap;
      forecast.prefetch?.touch(a, b);
      heap.pop();
      if (forecast.space.paths.isStale(a, b, topStamp)) continue;
      // A lone touch is still in the contact, and need not be worked out twice.
      const isInContact = this.#isFresh && collisions.contact.a === a && collisions.contact.b === b;
      this.#isFresh = false;
      if ((isInContact || predictTouch(collisions, a, b)) && (!atStart || collisions.contact.overlapping)) return true;
    }
  }

  end(): void {
    this.#isMoving = false;
    this.#forecast.space.move++;
  }

  expect(objects: Int32Array, from: number, to: number): void {
    this.#forecast.prefetch?.paths(objects, from, to);
  }

  follow(object: number): number {
    return this.#forecast.space.renew(object);
  }

  #startAfresh(): void {
    const { wakefulness } = this.#collisions.bodies;
    this.#forecast = new Forecast(this.#collisions, this.#kinds);
    this.#isMoving = false;
    // Their new paths may end sooner than the old ones.
    for (let index = 0; index < wakefulness.awakeCount; index++) wakefulness.wake(wakefulness.awake[index]);
  }
}
