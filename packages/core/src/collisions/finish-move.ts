import type { Bodies } from "../bodies/bodies.js";
import {
  ACTIVE,
  ANY_BLOCKED,
  ANY_BLOCKING,
  BLOCKED,
  BLOCKING,
  BODY,
  CARRIED,
  CARRYING,
  COUNTS_AS_MOVING,
  FARTHEST,
  FLAGS,
  KEEPS_AWAKE,
  LEG,
  ONE_MOVE_ONLY,
  UX,
  UY,
  X,
  Y,
} from "../bodies/fields.js";
import { framesToCoast, staysAwake } from "./coasting.js";
import type { Collisions } from "./collisions.js";

/** So many objects are taken at a time, so that the bodies of those that need a look are still in the cache for it. */
const BATCH = 512;

/**
 * Gives what brings every awake object to the end of its last leg, and lists those that the next frame must look at.
 * Its loops are closures, since an engine can then take their arrays for constants.
 */
export function createFinishMove(collisions: Collisions): () => void {
  const { bodies } = collisions;
  const { records, wakefulness } = bodies;
  const { awake, due, coasting } = wakefulness;

  /**
   * Moves the coasting ones among some awake objects, which must equal `finishLeg`. The others go into `due` from `first`
   * on, and it returns where they end.
   */
  const coast = (from: number, to: number, first: number): number => {
    let end = first;
    for (let index = from; index < to; index++) {
      const object = awake[index];
      const frames = coasting[object];
      if (frames > 1) {
        const at = object * BODY;
        coasting[object] = frames - 1;
        records[at + X] += records[at + UX];
        records[at + Y] += records[at + UY];
      } else due[end++] = object;
    }
    return end;
  };

  return () => {
    const { search } = collisions;
    const { awakeCount } = wakefulness;
    let dueCount = 0;
    let anySleep = false;
    for (let from = 0; from < awakeCount; from += BATCH) {
      const first = dueCount;
      const end = coast(from, Math.min(awakeCount, from + BATCH), first);
      search.expect(due, first, end);
      for (let index = first; index < end; index++) {
        const object = due[index];
        coasting[object] = 0;
        finishLeg(bodies, object);
        if (staysAwake(records, object * BODY)) {
          coasting[object] = framesToCoast(collisions, object);
          if (coasting[object] === 0) due[dueCount++] = object;
        } else {
          coasting[object] = -1;
          bodies.view.markMoved(object);
          search.markChanged(object);
          anySleep = true;
        }
      }
    }
    wakefulness.dueCount = dueCount;
    wakefulness.moves++;
    if (anySleep) wakefulness.dropSleepers();
  };
}

function finishLeg(bodies: Bodies, object: number): void {
  const { records } = bodies;
  const at = object * BODY;
  const flags = records[at + FLAGS] | 0;
  const span = (flags & ACTIVE) === ACTIVE ? 1 - records[at + LEG] : 0;
  const x = records[at + X] + records[at + UX] * span;
  const y = records[at + Y] + records[at + UY] * span;
  records[at + X] = x;
  records[at + Y] = y;
  records[at + LEG] = 0;
  if (flags & (KEEPS_AWAKE | ONE_MOVE_ONLY)) records[at + FLAGS] = flagsAfterMove(flags);
  if (Math.abs(x) + Math.abs(y) > FARTHEST) {
    records[at + X] = bodies.bounded(object, x);
    records[at + Y] = bodies.bounded(object, y);
  }
}

function flagsAfterMove(flags: number): number {
  // An object that is not active is frozen, with any hop that it has yet to make.
  if ((flags & ACTIVE) !== ACTIVE) return flags & ~ONE_MOVE_ONLY;
  const blocked = (flags & ANY_BLOCKING) / (BLOCKING / BLOCKED);
  return (flags & ~(ONE_MOVE_ONLY | COUNTS_AS_MOVING | ANY_BLOCKED)) | blocked | (flags & CARRYING ? CARRIED : 0);
}
