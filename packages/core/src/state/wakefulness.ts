/** Which objects a frame must move, and which of those it must also look at. */
export class Wakefulness {
  /** At least every active object that is moving, and every object that changed since the last move ended. */
  readonly awake: Int32Array;
  awakeCount = 0;
  /** The awake objects that are not calm. */
  readonly alert: Int32Array;
  alertCount = 0;
  /**
   * For each object, how many more moves will surely bring it neither to an edge that can affect it nor to the end of
   * its path. That is 0 for one that is alert, and -1 for one that sleeps.
   */
  readonly calm: Int16Array;

  constructor(objectCount: number) {
    this.awake = new Int32Array(objectCount);
    this.alert = new Int32Array(objectCount);
    this.calm = new Int16Array(objectCount).fill(-1);
  }

  /** Makes the frame look at an object. */
  wake(object: number): void {
    const frames = this.calm[object];
    if (frames === 0) return;
    if (frames < 0) this.awake[this.awakeCount++] = object;
    this.alert[this.alertCount++] = object;
    this.calm[object] = 0;
  }

  /** Takes each object whose `calm` has been set to -1 out of those that are awake. */
  dropSleepers(): void {
    const { awake, awakeCount, calm } = this;
    let kept = 0;
    for (let at = 0; at < awakeCount; at++) if (calm[awake[at]] >= 0) awake[kept++] = awake[at];
    this.awakeCount = kept;
  }
}
