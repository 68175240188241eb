import type { Bodies } from "../bodies/bodies.js";
import { BOX, CARD, GRID, HIGH, KIND, LEVELS, LOW, SMALLEST_CELL } from "./fields.js";
import { Grid, type GridCommons } from "./grid.js";
import type { Kinds } from "./kinds.js";

/** All the grids of a game. Each is made when it is first needed, and an object looks only in those of its neighbours. */
export class Grids implements GridCommons {
  readonly cards: Int32Array;
  readonly box = new Float64Array(BOX);
  readonly found: Int32Array;
  compared = 0;
  readonly #kinds: Kinds;
  /** By their numbers, from 1. */
  readonly #all: Grid[] = [];
  /** By kind, then rest or motion, then level: a grid's number, or 0. */
  readonly #numbers: Int32Array;
  /** Two lists of grids for each kind to look in: at `2 * kind` those that hold movers, and after it all of them. */
  readonly #sought: readonly Grid[][];
  /** For each kind, the cell of its finest grid for what rests. */
  readonly #cells: readonly number[];

  constructor(bodies: Bodies, kinds: Kinds, cards: Int32Array) {
    this.cards = cards;
    this.found = new Int32Array(bodies.count);
    this.#kinds = kinds;
    this.#numbers = new Int32Array(kinds.members.length * 2 * LEVELS);
    this.#sought = kinds.members.flatMap(() => [[], []]);
    this.#cells = kinds.members.map((objects) => {
      // A list has no cells, but its boxes are as rough as if it had.
      if (kinds.hasFewPairs) return Math.max(...bodies.area) / 4;
      const sizes = Float64Array.from(objects, (object) =>
        Math.max(bodies.sizeOf(object, 0), bodies.sizeOf(object, 1)),
      );
      return Math.max(SMALLEST_CELL, 2 * sizes.sort()[sizes.length >> 1]);
    });
  }

  /** Files an object with the box. */
  add(object: number, moves: boolean): void {
    const { cards } = this;
    const kind = cards[object * CARD + KIND];
    const grid = this.#kinds.hasFewPairs ? this.#listFor(kind) : this.#gridFor(kind, moves);
    cards[object * CARD + GRID] = grid;
    this.#all[grid - 1].add(object);
  }

  remove(object: number): void {
    const { cards } = this;
    this.#all[cards[object * CARD + GRID] - 1].remove(object);
    cards[object * CARD + GRID] = 0;
  }

  /** Lists in `found` at least each neighbour of a kind whose box meets the box. Returns how many it listed. */
  collect(kind: number, restingToo: boolean): number {
    const grids = this.#sought[kind * 2 + +restingToo];
    let count = 0;
    this.compared = 0;
    for (let index = 0; index < grids.length; index++) if (grids[index].size > 0) count = grids[index].collect(count);
    return count;
  }

  /** A list is a grid of one bucket. Kinds that have the same neighbours share one. */
  #listFor(kind: number): number {
    const { neighbours } = this.#kinds;
    if (this.#numbers[kind] === 0) {
      const first = neighbours.indexOf(neighbours[kind]);
      this.#numbers[kind] = this.#numbers[first] ||= this.#open(kind, true, this.#cells[kind], 0);
    }
    return this.#numbers[kind];
  }

  #gridFor(kind: number, moves: boolean): number {
    const { box } = this;
    const width = box[HIGH] - box[LOW];
    const height = box[HIGH + 1] - box[LOW + 1];
    let index = (kind * 2 + +moves) * LEVELS;
    let cell = this.#cells[kind] + (moves ? this.#kinds.ahead : 0);
    for (let level = 1; level < LEVELS && (width > 2 * cell || height > 2 * cell); level++, index++) cell *= 4;
    this.#numbers[index] ||= this.#open(kind, moves, cell, this.#kinds.members[kind].length);
    return this.#numbers[index];
  }

  #open(kind: number, holdsMovers: boolean, cell: number, capacity: number): number {
    const grid = new Grid(this, cell, capacity);
    this.#kinds.neighbours.forEach((mask, other) => {
      if (!(mask & (1 << kind))) return;
      if (holdsMovers) this.#sought[other * 2].push(grid);
      this.#sought[other * 2 + 1].push(grid);
    });
    return this.#all.push(grid);
  }
}
