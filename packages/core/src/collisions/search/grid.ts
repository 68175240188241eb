// The four numbers of a box.
export const LOW_X = 0;
export const LOW_Y = 1;
export const HIGH_X = 2;
export const HIGH_Y = 3;
export const BOX = 4;

/** What all the grids of a game share. An object is in one grid at most. */
export interface Shelves {
  /** For each object, its fat box. */
  readonly boxes: Float64Array;
  /** The objects of a bucket form a list. The first one's `previous` is `~bucket`, and the last one's `next` is -1. */
  readonly next: Int32Array;
  readonly previous: Int32Array;
  /** The box that is being looked for, and the objects found in it. */
  readonly wanted: Float64Array;
  readonly found: Int32Array;
  /** How many boxes have been compared. */
  compared: number;
}

/** Boxes of about one size, each in the cell of its top left corner. The cells wrap around a table of buckets. */
export class Grid {
  size = 0;
  readonly #shelves: Shelves;
  readonly #perPixel: number;
  readonly #buckets: Int32Array;
  /** How many buckets apart two rows of cells are. */
  readonly #stride: number;
  #widest = 0;
  #tallest = 0;

  constructor(shelves: Shelves, cell: number, capacity: number) {
    const bits = 32 - Math.clz32(capacity);
    this.#shelves = shelves;
    this.#perPixel = 1 / cell;
    this.#buckets = new Int32Array(1 << bits).fill(-1);
    this.#stride = Math.floor(Math.sqrt(1 << bits)) | 1;
  }

  add(object: number): void {
    const { boxes, next, previous } = this.#shelves;
    const at = object * BOX;
    const bucket = this.#bucketOf(
      Math.floor(boxes[at + LOW_X] * this.#perPixel),
      Math.floor(boxes[at + LOW_Y] * this.#perPixel),
    );
    const first = this.#buckets[bucket];
    next[object] = first;
    previous[object] = ~bucket;
    if (first >= 0) previous[first] = object;
    this.#buckets[bucket] = object;
    this.#widest = Math.max(this.#widest, boxes[at + HIGH_X] - boxes[at + LOW_X]);
    this.#tallest = Math.max(this.#tallest, boxes[at + HIGH_Y] - boxes[at + LOW_Y]);
    this.size++;
  }

  remove(object: number): void {
    const { next, previous } = this.#shelves;
    const before = previous[object];
    const after = next[object];
    if (before < 0) this.#buckets[~before] = after;
    else next[before] = after;
    if (after >= 0) previous[after] = before;
    this.size--;
  }

  /** Appends to the `count` found so far each object whose box meets the wanted one. Returns the new count. */
  collect(count: number): number {
    const shelves = this.#shelves;
    const { boxes, next, wanted, found } = shelves;
    const buckets = this.#buckets;
    const lowX = wanted[LOW_X];
    const lowY = wanted[LOW_Y];
    const highX = wanted[HIGH_X];
    const highY = wanted[HIGH_Y];
    const column = Math.floor((lowX - this.#widest) * this.#perPixel);
    const row = Math.floor((lowY - this.#tallest) * this.#perPixel);
    let columns = Math.floor(highX * this.#perPixel) - column + 1;
    let rows = Math.floor(highY * this.#perPixel) - row + 1;
    // Rows that would share buckets are walked as one run, so that no object is found twice.
    const extent = (rows - 1) * this.#stride + columns;
    if (!(columns <= this.#stride && extent <= buckets.length)) {
      columns = Math.min(extent, buckets.length);
      rows = 1;
    }
    const mask = buckets.length - 1;
    const run = columns | 0;
    let total = count;
    let compared = 0;
    for (let left = rows | 0, first = this.#bucketOf(column, row); left > 0; left--, first += this.#stride) {
      for (let bucket = first; bucket < first + run; bucket++) {
        for (let object = buckets[bucket & mask]; object >= 0; object = next[object]) {
          const at = object * BOX;
          compared++;
          if (boxes[at + LOW_X] > highX || boxes[at + HIGH_X] < lowX) continue;
          if (boxes[at + LOW_Y] <= highY && boxes[at + HIGH_Y] >= lowY) found[total++] = object;
        }
      }
    }
    shelves.compared += compared;
    return total;
  }

  #bucketOf(column: number, row: number): number {
    return ((column | 0) + Math.imul(row, this.#stride)) & (this.#buckets.length - 1);
  }
}
