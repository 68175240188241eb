import { BODY, FIXED, FLAGS, HEIGHT, PUPPET, WIDTH, X, Y } from "./fields.js";
import { IndexList } from "./index-list.js";

/** Each node of the tree covers 2^4 of those below it. */
const FAN_BITS = 4;

/** Left, top, right and bottom. */
const BOX = 4;

/**
 * Finds the objects in view without looking at the rest. It is a tree of boxes around runs of objects in file order,
 * so it gives them in drawing order; neighbours in a file, such as the tiles of a row, are mostly neighbours in the area.
 */
export class ViewIndex {
  /** For each object, how far past its box it may be drawn. */
  reaches: Float64Array | undefined;
  readonly #records: Float64Array;
  /** From the boxes around objects up to the one root. */
  readonly #levels: Float64Array[] = [];
  /** For each level, the nodes whose boxes are out of date. */
  readonly #stale: IndexList[] = [];
  #allStale = true;

  constructor(records: Float64Array) {
    this.#records = records;
    let count = records.length / BODY;
    do {
      count = Math.ceil(count / (1 << FAN_BITS));
      this.#levels.push(new Float64Array(count * BOX));
      this.#stale.push(new IndexList(count));
    } while (count > 1);
  }

  /** Notes that an object may have moved or changed size. */
  markMoved(object: number): void {
    this.#stale[0].add(object >> FAN_BITS);
  }

  markAllMoved(): void {
    this.#allStale = true;
  }

  /** Calls `visit`, in order, for at least each object that reaches the view, and each fixed one and puppet. */
  forEachIn(
    view: readonly [left: number, top: number, right: number, bottom: number],
    visit: (object: number) => void,
  ): void {
    this.#refresh();
    const descend = (level: number, node: number): void => {
      const boxes = this.#levels[level];
      const at = node * BOX;
      if (!(boxes[at] <= view[2] && boxes[at + 1] <= view[3] && boxes[at + 2] >= view[0] && boxes[at + 3] >= view[1]))
        return;
      for (let child = node << FAN_BITS, end = this.#endOf(level, node); child < end; child++) {
        if (level === 0) visit(child);
        else descend(level - 1, child);
      }
    };
    descend(this.#levels.length - 1, 0);
  }

  /** The index past a node's last child. */
  #endOf(level: number, node: number): number {
    return Math.min(
      (node + 1) << FAN_BITS,
      level === 0 ? this.#records.length / BODY : this.#levels[level - 1].length / BOX,
    );
  }

  #refresh(): void {
    if (this.#allStale) for (let node = 0; node < this.#levels[0].length / BOX; node++) this.#stale[0].add(node);
    this.#allStale = false;
    this.#stale.forEach((stale, level) => {
      for (let index = 0; index < stale.length; index++) {
        this.#fit(level, stale.items[index]);
        this.#stale[level + 1]?.add(stale.items[index] >> FAN_BITS);
      }
      stale.clear();
    });
  }

  #fit(level: number, node: number): void {
    const records = this.#records;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let child = node << FAN_BITS, end = this.#endOf(level, node); child < end; child++) {
      if (level > 0) {
        const boxes = this.#levels[level - 1];
        left = Math.min(left, boxes[child * BOX]);
        top = Math.min(top, boxes[child * BOX + 1]);
        right = Math.max(right, boxes[child * BOX + 2]);
        bottom = Math.max(bottom, boxes[child * BOX + 3]);
        continue;
      }
      const at = child * BODY;
      const beyond = records[at + FLAGS] & (FIXED | PUPPET) ? Infinity : (this.reaches?.[child] ?? 0);
      left = Math.min(left, records[at + X] - beyond);
      top = Math.min(top, records[at + Y] - beyond);
      right = Math.max(right, records[at + X] + records[at + WIDTH] + beyond);
      bottom = Math.max(bottom, records[at + Y] + records[at + HEIGHT] + beyond);
    }
    this.#levels[level].set([left, top, right, bottom], node * BOX);
  }
}
