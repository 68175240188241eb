import { BOX, Grid, HIGH_X, HIGH_Y, LOW_X, LOW_Y, type Shelves } from "./grid.js";

const SMALLEST_CELL = 8;
const COARSEST_LEVEL = 15;

/** The grids of one set of objects. Each level has cells four times as wide, for boxes too big for the one below. */
export class GridSet {
  readonly #shelves: Shelves;
  /** For each object of the game, the level that it is on. */
  readonly #levelOf: Uint8Array;
  readonly #cell: number;
  readonly #capacity: number;
  readonly #levels: Grid[] = [];

  constructor(shelves: Shelves, levelOf: Uint8Array, cell: number, capacity: number) {
    this.#shelves = shelves;
    this.#levelOf = levelOf;
    this.#cell = Math.max(SMALLEST_CELL, cell);
    this.#capacity = capacity;
  }

  add(object: number): void {
    const { boxes } = this.#shelves;
    const at = object * BOX;
    const size = Math.max(boxes[at + HIGH_X] - boxes[at + LOW_X], boxes[at + HIGH_Y] - boxes[at + LOW_Y]);
    let level = 0;
    for (let cell = this.#cell; ; cell *= 4, level++) {
      if (level === this.#levels.length) this.#levels.push(new Grid(this.#shelves, cell, this.#capacity));
      if (size <= 2 * cell || level === COARSEST_LEVEL) break;
    }
    this.#levelOf[object] = level;
    this.#levels[level].add(object);
  }

  remove(object: number): void {
    this.#levels[this.#levelOf[object]].remove(object);
  }

  /** As a grid's `collect`, on every level. */
  collect(count: number): number {
    let total = count;
    for (const grid of this.#levels) if (grid.size > 0) total = grid.collect(total);
    return total;
  }
}
