import type { IndexList } from "./index-list.js";

/** Which objects a frame must move, and which of those it must also look at. */
export class Wakefulness {
  /** At least every active object that is moving, and every object that changed since the last move ended. */
  readonly awake: Int32Array;
  awakeCount = 0;
  /** The awake objects that are not coasting. */
  readonly due: Int32Array;
  dueCount = 0;
  /**
   * For each object, how many more moves will surely bring it neither to an edge that can affect it nor to the end of
   * its path. That is 0 for one that is due, and -1 for one that sleeps.
   */
  readonly coasting: Int16Array;
  /** How many moves have ended. */
  moves = 0;
  /** Each object is added to this as it falls asleep. */
  slept: IndexList | undefined;

  constructor(objectCount: number) {
    this.awake = new Int32Array(objectCount);
    this.due = new Int32Array(objectCount);
    this.coasting = new Int16Array(objectCount).fill(-1);
  }

  /** Makes the frame look at an object. */
  wake(object: number): void {
    const frames = this.coasting[object];
    if (frames === 0) return;
    if (frames < 0) this.awake[this.awakeCount++] = object;
    this.due[this.dueCount++] = object;
    this.coasting[object] = 0;
  }

  /** Takes each object whose `coasting` has been set to -1 out of those that are awake. */
  dropSleepers(): void {
    const { awake, awakeCount, coasting } = this;
    let kept = 0;
    for (let at = 0; at < awakeCount; at++) {
      if (coasting[awake[at]] >= 0) awake[kept++] = awake[at];
      else this.slept?.add(awake[at]);
    }
    this.awakeCount = kept;
  }
}
