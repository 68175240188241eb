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

/** Brings every awake object to the end of its last leg, and lists those that the next frame must look at. */
export function finishMove(collisions: Collisions): void {
  const { bodies, search } = collisions;
  const { records, wakefulness } = bodies;
  const { due, awakeCount, coasting } = wakefulness;
  let dueCount = 0;
  let anySleep = false;
  for (let from = 0; from < awakeCount; from += BATCH) {
    const first = dueCount;
    const end = coast(bodies, from, Math.min(awakeCount, from + BATCH), first);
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
}

/**
 * Moves the coasting ones among some awake objects, which must equal `finishLeg`. The others go into `due` from `first`
 * on, and it returns where they end.
 */
function coast({ records, wakefulness }: Bodies, from: number, to: number, first: number): number {
  const { awake, due, coasting } = wakefulness;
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
