import { BLOCK, BUCKET, CARD, ENTRY, HIGH, HOME, LOW, NEXT, OWNER, TAG, USED } from "./fields.js";

/** What all the grids of a game share. An object is in one grid at most. */
export interface GridCommons {
  readonly cards: Int32Array;
  /** The box that is being added or looked for. */
  readonly box: Float64Array;
  readonly found: Int32Array;
  /** How many boxes have been compared. */
  compared: number;
}

/** Four numbers in a byte each, modulo 128. Two such tags add up byte by byte, with no carry. */
const tagOf = (a: number, b: number, c: number, d: number): number =>
  (a & 127) | ((b & 127) << 8) | ((c & 127) << 16) | ((d & 127) << 24);

/**
 * Boxes of about one size, each in the cell of its top left corner. The cells wrap around a table of buckets.
 * A bucket holds a rough copy of each box, in eighths of a cell, so that a search reads little else.
 */
export class Grid {
  size = 0;
  readonly #commons: GridCommons;
  readonly #eighthsPerPixel: number;
  readonly #mask: number;
  /** How many buckets apart two rows of cells are. */
  readonly #stride: number;
  /** The first block of each bucket, and then the further blocks of full ones. */
  #blocks: Int32Array;
  #end: number;
  /** The first of a list of blocks that are free again, or 0. */
  #free = 0;
  // In eighths.
  #widest = 0;
  #tallest = 0;
  /** Around all that it has ever held. Past this the cells only wrap round to others. */
  readonly #bounds = Float64Array.of(Infinity, Infinity, -Infinity, -Infinity);

  constructor(commons: GridCommons, cell: number, capacity: number) {
    const buckets = 1 << (32 - Math.clz32(capacity >> 2));
    this.#commons = commons;
    this.#eighthsPerPixel = 8 / cell;
    this.#mask = buckets - 1;
    this.#stride = Math.sqrt(buckets) | 1;
    this.#end = buckets * BLOCK;
    this.#blocks = new Int32Array(this.#end);
  }

  add(object: number): void {
    const { box, cards } = this.#commons;
    const scale = this.#eighthsPerPixel;
    const left = Math.floor(box[LOW] * scale);
    const top = Math.floor(box[LOW + 1] * scale);
    const right = Math.floor(box[HIGH] * scale);
    const bottom = Math.floor(box[HIGH + 1] * scale);
    if (right - left > this.#widest) this.#widest = right - left;
    if (bottom - top > this.#tallest) this.#tallest = bottom - top;
    const bounds = this.#bounds;
    if (left < bounds[LOW]) bounds[LOW] = left;
    if (top < bounds[LOW + 1]) bounds[LOW + 1] = top;
    if (right > bounds[HIGH]) bounds[HIGH] = right;
    if (bottom > bounds[HIGH + 1]) bounds[HIGH + 1] = bottom;
    const bucket = (((left >> 3) + Math.imul(top >> 3, this.#stride)) & this.#mask) * BLOCK;
    // A bucket's second block is its newest.
    let block = this.#blocks[bucket + NEXT] || bucket;
    if (this.#blocks[block + USED] === BLOCK - ENTRY) block = this.#extend(bucket);
    const blocks = this.#blocks;
    const used = blocks[block + USED] + ENTRY;
    blocks[block + USED] = used;
    blocks[block + used + TAG] = tagOf(-left, -top, right, bottom);
    blocks[block + used + OWNER] = object;
    cards[object * CARD + BUCKET] = bucket;
    cards[object * CARD + HOME] = block;
    this.size++;
  }

  /** The bucket's newest entry takes its place. */
  remove(object: number): void {
    const { cards } = this.#commons;
    const blocks = this.#blocks;
    const bucket = cards[object * CARD + BUCKET];
    const home = cards[object * CARD + HOME];
    let place = home + ENTRY;
    while (blocks[place + OWNER] !== object) place += ENTRY;
    const block = blocks[bucket + NEXT] || bucket;
    const used = blocks[block + USED];
    const newest = blocks[block + used + OWNER];
    blocks[block + USED] = used - ENTRY;
    blocks[place + TAG] = blocks[block + used + TAG];
    blocks[place + OWNER] = newest;
    if (block !== home) cards[newest * CARD + HOME] = home;
    if (used === ENTRY && block !== bucket) {
      blocks[bucket + NEXT] = blocks[block + NEXT];
      blocks[block + NEXT] = this.#free;
      this.#free = block;
    }
    this.size--;
  }

  /** Appends to the `count` found so far at least each object whose box meets the wanted one. Returns the new count. */
  collect(count: number): number {
    const commons = this.#commons;
    const { box, found } = commons;
    const blocks = this.#blocks;
    const mask = this.#mask;
    const stride = this.#stride;
    const scale = this.#eighthsPerPixel;
    const left = Math.floor(box[LOW] * scale);
    const top = Math.floor(box[LOW + 1] * scale);
    const right = Math.floor(box[HIGH] * scale);
    const bottom = Math.floor(box[HIGH + 1] * scale);
    const bounds = this.#bounds;
    if (left > bounds[HIGH] || top > bounds[HIGH + 1] || right < bounds[LOW] || bottom < bounds[LOW + 1]) return count;
    const fromX = left - this.#widest;
    const fromY = top - this.#tallest;
    // Each byte of the sum of two tags says how far one box reaches past a side of the other. For boxes that meet that
    // is under 64, unless they are so large that this axis can tell nothing.
    const tag = tagOf(right, bottom, -left, -top);
    const apart = (right - fromX < 64 ? 0x400040 : 0) | (bottom - fromY < 64 ? 0x40004000 : 0);
    let columns = Math.floor(right / 8) - Math.floor(fromX / 8) + 1;
    let rows = Math.floor(bottom / 8) - Math.floor(fromY / 8) + 1;
    // Rows that would share buckets are walked as one run, so that no object is found twice.
    const extent = (rows - 1) * stride + columns;
    if (!(columns <= stride && extent <= mask)) {
      columns = extent <= mask ? extent : mask + 1;
      rows = 1;
    }
    const run = columns | 0;
    let total = count;
    let used = 0;
    let first = ((fromX >> 3) + Math.imul(fromY >> 3, stride)) & mask;
    for (let row = rows | 0; row > 0; row--, first += stride) {
      for (let bucket = first; bucket < first + run; bucket++) {
        let block = (bucket & mask) * BLOCK;
        do {
          const size = blocks[block + USED];
          used += size;
          for (let at = block + size; at > block; at -= ENTRY)
            if (((blocks[at + TAG] + tag) & apart) === 0) found[total++] = blocks[at + OWNER];
          block = blocks[block + NEXT];
        } while (block !== 0);
      }
    }
    commons.compared += used >> 1;
    return total;
  }

  #extend(bucket: number): number {
    const old = this.#blocks;
    let block = this.#free;
    if (block !== 0) this.#free = old[block + NEXT];
    else {
      block = this.#end;
      this.#end += BLOCK;
      if (this.#end > old.length) {
        this.#blocks = new Int32Array(this.#end + (this.#end >> 1));
        this.#blocks.set(old);
      }
    }
    this.#blocks[block + NEXT] = old[bucket + NEXT];
    this.#blocks[bucket + NEXT] = block;
    return block;
  }
}
