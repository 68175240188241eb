import { SWEEP_COST, spendTests } from "../../faults.js";
import { isMoving, motionOf, takesPart } from "../../objects/body.js";
import type { Simulation } from "../../simulation.js";
import { CALMEST } from "../calm.js";
import { CARD, GRID, KIND, LOOSE, LOOSE_FRAMES, MARKS, REFILED, SINCE, SLACK, STIRRED, UNTIL } from "./fields.js";
import { Horizon } from "./horizon.js";
import type { Kinds } from "./kinds.js";
import { Paths } from "./paths.js";
import { Shelves } from "./shelves.js";

/** Keeps a path on file for each object that can touch. One that goes straight on is left alone until its path ends. */
export class Space {
  /** How many moves have ended. */
  move = 0;
  readonly paths: Paths;
  readonly found: Int32Array;
  /** The objects that have been filed again, and have yet to look for their pairs. */
  readonly refiled: Int32Array;
  refiledCount = 0;
  readonly #sim: Simulation;
  readonly #cards: Int32Array;
  readonly #neighbours: readonly number[];
  readonly #shelves: Shelves;
  readonly #horizon: Horizon;
  readonly #slack: number;
  readonly #stirred: Int32Array;
  #stirredCount = 0;
  #allStirred = true;

  constructor(sim: Simulation, kinds: Kinds) {
    const { count } = sim;
    this.#sim = sim;
    this.paths = new Paths(count);
    this.#cards = this.paths.cards;
    this.#neighbours = kinds.neighbours;
    this.#shelves = new Shelves(sim, kinds, this.#cards);
    this.#horizon = new Horizon(sim, kinds);
    this.#slack = kinds.ahead * SLACK;
    this.found = this.#shelves.found;
    this.#stirred = new Int32Array(count);
    this.refiled = new Int32Array(count);
    for (let object = 0; object < count; object++) this.#cards[object * CARD + KIND] = kinds.kindOf[object];
  }

  stir(object: number): void {
    const cards = this.#cards;
    const marks = cards[object * CARD + MARKS];
    if (marks & STIRRED) return;
    cards[object * CARD + MARKS] = marks | STIRRED;
    this.#stirred[this.#stirredCount++] = object;
  }

  stirAll(): void {
    this.#allStirred = true;
  }

  /** Files again each stirred object that has left its path. In the move that is all of them, to have them tested anew. */
  settle(): void {
    if (this.#allStirred) for (let object = 0; object < this.#sim.count; object++) this.#check(object);
    this.#allStirred = false;
    for (let index = 0; index < this.#stirredCount; index++) {
      const object = this.#stirred[index];
      this.#cards[object * CARD + MARKS] &= ~STIRRED;
      this.#check(object);
    }
    this.#stirredCount = 0;
  }

  /** Files an object again if its path has ended. Returns for how many frames that surely holds it. */
  renew(object: number): number {
    const cards = this.#cards;
    if (cards[object * CARD + GRID] === 0) return CALMEST;
    if (cards[object * CARD + MARKS] & LOOSE) return 0;
    if (cards[object * CARD + UNTIL] <= this.move) this.#refile(object);
    return cards[object * CARD + UNTIL] - this.move;
  }

  /** As the search's `near`. */
  near(object: number, reach: number): number {
    const sim = this.#sim;
    const { found } = this;
    this.settle();
    this.paths.trace(sim, object, sim.count, this.move, reach);
    this.paths.sweep(sim.count, sim.now, sim.now, this.#shelves.box);
    let count = this.#collect(object, true);
    for (let at = 0; at < count; at++) if (found[at] === object) found[at] = found[--count];
    return count;
  }

  /** For how many frames a refiled object must look for its pairs. */
  framesOf(object: number): number {
    const until = this.#cards[object * CARD + UNTIL];
    return until === 0 ? this.#horizon.longest : until - this.move;
  }

  /** Ends a refiled object's path with this move, unless it may fall asleep. Returns what `framesOf` now would. */
  cutShort(object: number): number {
    const sim = this.#sim;
    if (motionOf(sim, object, 0) !== 0 || motionOf(sim, object, 1) !== 0) {
      this.#cards[object * CARD + UNTIL] = this.move + 1;
      sim.wakefulness.wake(object);
    }
    return this.framesOf(object);
  }

  /** Lists in `found` at least the objects whose paths a refiled one's meets, itself maybe among them. */
  along(object: number, frames: number): number {
    const cards = this.#cards;
    if (cards[object * CARD + GRID] === 0) return 0;
    this.paths.sweep(object, 0, frames, this.#shelves.box);
    // Two that rest never touch.
    return this.#collect(object, cards[object * CARD + UNTIL] > 0);
  }

  /** Told that all the refiled objects have their pairs. */
  clearRefiled(): void {
    for (let index = 0; index < this.refiledCount; index++) this.#cards[this.refiled[index] * CARD + MARKS] &= ~REFILED;
    this.refiledCount = 0;
  }

  #collect(object: number, restingToo: boolean): number {
    const count = this.#shelves.collect(this.#cards[object * CARD + KIND], restingToo);
    spendTests(this.#sim, this.#shelves.compared, this.#shelves.compared + SWEEP_COST * count, object);
    return count;
  }

  #check(object: number): void {
    const sim = this.#sim;
    const cards = this.#cards;
    if (this.#neighbours[cards[object * CARD + KIND]] === 0) return;
    const isFiled = cards[object * CARD + GRID] !== 0;
    if (isFiled !== takesPart(sim, object) || (isFiled && !this.#isOnPath(object))) this.#refile(object);
  }

  #isOnPath(object: number): boolean {
    const sim = this.#sim;
    const cards = this.#cards;
    if (sim.phase === "move") return false;
    const moves = isMoving(sim, object);
    if (moves && cards[object * CARD + UNTIL] <= this.move) return false;
    // Only what moves on a loose path is checked again in every frame.
    const isValid = cards[object * CARD + MARKS] & LOOSE ? moves : this.paths.keepsPace(sim, object);
    return isValid && this.paths.holds(sim, object, this.move);
  }

  #refile(object: number): void {
    const sim = this.#sim;
    const cards = this.#cards;
    const shelves = this.#shelves;
    const { move, paths } = this;
    const card = object * CARD;
    const marks = cards[card + MARKS];
    const wasFiled = cards[card + GRID] !== 0;
    const age = wasFiled ? move - cards[card + SINCE] : CALMEST;
    const moves = isMoving(sim, object);
    // Changed again so soon, and not by a touch or a restore: a new path for each change would cost more than a loose one.
    const keepsChanging = marks & LOOSE || (age < 3 && sim.phase !== "move" && !this.#allStirred);
    const isLoose = keepsChanging && wasFiled && moves && !paths.keepsPace(sim, object);
    cards[card + MARKS] = (marks & STIRRED) | REFILED | (isLoose ? LOOSE : 0);
    if (!(marks & REFILED)) this.refiled[this.refiledCount++] = object;
    if (wasFiled) shelves.remove(object);
    if (!takesPart(sim, object)) return;
    // The sooner a path was left, the shorter is the next.
    const frames = this.#horizon.framesFor(object, move, isLoose ? LOOSE_FRAMES : 1 + 8 * Math.min(age, CALMEST));
    cards[card + UNTIL] = moves ? move + frames : 0;
    paths.trace(sim, object, object, move, isLoose ? this.#slack : 0);
    paths.sweep(object, 0, frames, shelves.box);
    shelves.add(object, moves);
  }
}
