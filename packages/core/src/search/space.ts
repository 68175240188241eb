import type { Collisions } from "../collisions/collisions.js";
import { MOST_COASTING } from "../collisions/edge-needs.js";
import { SWEEP_COST } from "../shapes/contact.js";
import { CARD, CHANGED, GRID, KIND, LOOSE, LOOSE_FRAMES, MARKS, REFILED, SINCE, SLACK, UNTIL } from "./fields.js";
import { Grids } from "./grids.js";
import { Horizon } from "./horizon.js";
import type { Kinds } from "./kinds.js";
import { Paths } from "./paths.js";

/** Keeps a path on file for each object that can touch. One that goes straight on is left alone until its path ends. */
export class Space {
  /** How many moves have ended. */
  move = 0;
  readonly paths: Paths;
  readonly found: Int32Array;
  /** The objects that have been filed again, and have yet to look for their pairs. */
  readonly refiled: Int32Array;
  refiledCount = 0;
  readonly #collisions: Collisions;
  readonly #cards: Int32Array;
  readonly #neighbours: readonly number[];
  readonly #grids: Grids;
  readonly #horizon: Horizon;
  readonly #slack: number;
  readonly #changed: Int32Array;
  #changedCount = 0;
  #allChanged = true;

  constructor(collisions: Collisions, kinds: Kinds) {
    const { count } = collisions.bodies;
    this.#collisions = collisions;
    this.paths = new Paths(count);
    this.#cards = this.paths.cards;
    this.#neighbours = kinds.neighbours;
    this.#grids = new Grids(collisions.bodies, kinds, this.#cards);
    this.#horizon = new Horizon(collisions.bodies, kinds);
    this.#slack = kinds.ahead * SLACK;
    this.found = this.#grids.found;
    this.#changed = new Int32Array(count);
    this.refiled = new Int32Array(count);
    for (let object = 0; object < count; object++) this.#cards[object * CARD + KIND] = kinds.kindOf[object];
  }

  /** Spares the first frame the filing of a whole map. These need not look for pairs, since each mover will find them. */
  fileResting(): void {
    const { bodies } = this.#collisions;
    for (let object = 0; object < bodies.count; object++) if (!bodies.isMoving(object)) this.#check(object);
    this.clearRefiled();
  }

  markChanged(object: number): void {
    const cards = this.#cards;
    const marks = cards[object * CARD + MARKS];
    if (marks & CHANGED) return;
    cards[object * CARD + MARKS] = marks | CHANGED;
    this.#changed[this.#changedCount++] = object;
  }

  /** Whether any object has yet to be checked, or to look for its pairs. */
  get hasNews(): boolean {
    return this.#changedCount > 0 || this.refiledCount > 0 || this.#allChanged;
  }

  markAllChanged(): void {
    this.#allChanged = true;
  }

  /** Files again each changed object that has left its path. In the move that is all of them, to have them tested anew. */
  refileChanged(): void {
    if (this.hasNews) this.#checkChanged();
  }

  #checkChanged(): void {
    if (this.#allChanged) for (let object = 0; object < this.#collisions.bodies.count; object++) this.#check(object);
    this.#allChanged = false;
    for (let index = 0; index < this.#changedCount; index++) {
      const object = this.#changed[index];
      this.#cards[object * CARD + MARKS] &= ~CHANGED;
      this.#check(object);
    }
    this.#changedCount = 0;
  }

  /** Files an object again if its path has ended. Returns for how many frames that surely holds it. */
  renew(object: number): number {
    const cards = this.#cards;
    if (cards[object * CARD + GRID] === 0) return MOST_COASTING;
    if (cards[object * CARD + MARKS] & LOOSE) return 0;
    if (cards[object * CARD + UNTIL] <= this.move) this.#refile(object);
    return cards[object * CARD + UNTIL] - this.move;
  }

  /** As the search's `near`. */
  near(object: number, reach: number): number {
    const collisions = this.#collisions;
    const { found } = this;
    this.refileChanged();
    this.paths.trace(collisions, object, collisions.bodies.count, this.move, reach);
    this.paths.sweep(collisions.bodies.count, collisions.bodies.now, collisions.bodies.now, this.#grids.box);
    let count = this.#collect(object, true);
    for (let at = 0; at < count; at++) if (found[at] === object) found[at] = found[--count];
    return count;
  }

  /** For how many frames a refiled object must look for its pairs. */
  framesOf(object: number): number {
    const until = this.#cards[object * CARD + UNTIL];
    return until === 0 ? MOST_COASTING : until - this.move;
  }

  /** Ends a refiled object's path with this move, unless it may fall asleep. Returns what `framesOf` now would. */
  cutShort(object: number): number {
    const collisions = this.#collisions;
    if (collisions.bodies.motionOf(object, 0) !== 0 || collisions.bodies.motionOf(object, 1) !== 0) {
      this.#cards[object * CARD + UNTIL] = this.move + 1;
      collisions.bodies.wakefulness.wake(object);
    }
    return this.framesOf(object);
  }

  /** Lists in `found` at least the objects whose paths a refiled one's meets, itself maybe among them. */
  along(object: number, frames: number): number {
    const cards = this.#cards;
    if (cards[object * CARD + GRID] === 0) return 0;
    this.paths.sweep(object, 0, frames, this.#grids.box);
    // Two that rest never touch.
    return this.#collect(object, cards[object * CARD + UNTIL] > 0);
  }

  /** Told that all the refiled objects have their pairs. */
  clearRefiled(): void {
    for (let index = 0; index < this.refiledCount; index++) this.#cards[this.refiled[index] * CARD + MARKS] &= ~REFILED;
    this.refiledCount = 0;
  }

  #collect(object: number, restingToo: boolean): number {
    const count = this.#grids.collect(this.#cards[object * CARD + KIND], restingToo);
    this.#collisions.budget.spend(this.#grids.compared, this.#grids.compared + SWEEP_COST * count, object);
    return count;
  }

  #check(object: number): void {
    const collisions = this.#collisions;
    const cards = this.#cards;
    if (this.#neighbours[cards[object * CARD + KIND]] === 0) return;
    const isFiled = cards[object * CARD + GRID] !== 0;
    if (isFiled !== collisions.bodies.takesPart(object) || (isFiled && !this.#isOnPath(object))) this.#refile(object);
  }

  #isOnPath(object: number): boolean {
    const collisions = this.#collisions;
    const cards = this.#cards;
    if (collisions.bodies.phase === "move") return false;
    const moves = collisions.bodies.isMoving(object);
    if (moves && cards[object * CARD + UNTIL] <= this.move) return false;
    // Only what moves on a loose path is checked again in every frame.
    const isValid = cards[object * CARD + MARKS] & LOOSE ? moves : this.paths.keepsPace(collisions.bodies, object);
    return isValid && this.paths.holds(collisions.bodies, object, this.move);
  }

  #refile(object: number): void {
    const collisions = this.#collisions;
    const cards = this.#cards;
    const grids = this.#grids;
    const { move, paths } = this;
    const card = object * CARD;
    const marks = cards[card + MARKS];
    const wasFiled = cards[card + GRID] !== 0;
    const age = wasFiled ? move - cards[card + SINCE] : MOST_COASTING;
    const moves = collisions.bodies.isMoving(object);
    // Changed again so soon, and not by a touch or a restore: a new path for each change would cost more than a loose one.
    const keepsChanging = marks & LOOSE || (age < 3 && collisions.bodies.phase !== "move" && !this.#allChanged);
    const isLoose = keepsChanging && wasFiled && moves && !paths.keepsPace(collisions.bodies, object);
    cards[card + MARKS] = (marks & CHANGED) | REFILED | (isLoose ? LOOSE : 0);
    if (!(marks & REFILED)) this.refiled[this.refiledCount++] = object;
    if (wasFiled) grids.remove(object);
    if (!collisions.bodies.takesPart(object)) return;
    // The sooner a path was left, the shorter is the next.
    const frames = this.#horizon.framesFor(
      object,
      cards[card + KIND],
      move,
      isLoose ? LOOSE_FRAMES : 1 + 8 * Math.min(age, MOST_COASTING),
    );
    cards[card + UNTIL] = moves ? move + frames : 0;
    paths.trace(collisions, object, object, move, isLoose ? this.#slack : 0);
    paths.sweep(object, 0, frames, grids.box);
    grids.add(object, moves);
  }
}
