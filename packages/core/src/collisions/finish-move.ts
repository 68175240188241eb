import { bounded, FARTHEST } from "../objects/body.js";
import type { Simulation } from "../simulation.js";
import {
  ACTIVE,
  ANY_BLOCKED,
  ANY_BLOCKING,
  ASTIR,
  BLOCKED,
  BLOCKING,
  BODY,
  CARRIED,
  CARRYING,
  FLAGS,
  FLEETING,
  LEG,
  RESTLESS,
  UX,
  UY,
  X,
  Y,
} from "../state/fields.js";
import { framesCalm, isRestless } from "./look-ahead.js";

/** So many objects are taken at a time, so that the bodies of those that need a look are still in the cache for it. */
const BATCH = 512;

/** Brings every awake object to the end of its last leg, and lists those that the next frame must look at. */
export function finishMove(sim: Simulation): void {
  const { bodies, search, wakefulness } = sim;
  const { alert, awakeCount, calm } = wakefulness;
  let alertCount = 0;
  let anySleep = false;
  for (let from = 0; from < awakeCount; from += BATCH) {
    const first = alertCount;
    const end = glide(sim, from, Math.min(awakeCount, from + BATCH), first);
    search.expect(alert, first, end);
    for (let index = first; index < end; index++) {
      const object = alert[index];
      calm[object] = 0;
      finishLeg(sim, object);
      if (isRestless(bodies, object * BODY)) {
        calm[object] = framesCalm(sim, object);
        if (calm[object] === 0) alert[alertCount++] = object;
      } else {
        calm[object] = -1;
        sim.view.touch(object);
        search.stir(object);
        anySleep = true;
      }
    }
  }
  wakefulness.alertCount = alertCount;
  if (anySleep) wakefulness.dropSleepers();
}

/**
 * Moves the calm ones among some awake objects, which must equal `finishLeg`. The others go into `alert` from `first`
 * on, and it returns where they end.
 */
function glide({ bodies, wakefulness }: Simulation, from: number, to: number, first: number): number {
  const { awake, alert, calm } = wakefulness;
  let end = first;
  for (let index = from; index < to; index++) {
    const object = awake[index];
    const frames = calm[object];
    if (frames > 1) {
      const at = object * BODY;
      calm[object] = frames - 1;
      bodies[at + X] += bodies[at + UX];
      bodies[at + Y] += bodies[at + UY];
    } else alert[end++] = object;
  }
  return end;
}

function finishLeg(sim: Simulation, object: number): void {
  const { bodies } = sim;
  const at = object * BODY;
  const flags = bodies[at + FLAGS] | 0;
  const span = (flags & ACTIVE) === ACTIVE ? 1 - bodies[at + LEG] : 0;
  const x = bodies[at + X] + bodies[at + UX] * span;
  const y = bodies[at + Y] + bodies[at + UY] * span;
  bodies[at + X] = x;
  bodies[at + Y] = y;
  bodies[at + LEG] = 0;
  if (flags & (RESTLESS | FLEETING)) bodies[at + FLAGS] = flagsAfterMove(flags);
  if (Math.abs(x) + Math.abs(y) > FARTHEST) {
    bodies[at + X] = bounded(sim, object, x);
    bodies[at + Y] = bounded(sim, object, y);
  }
}

function flagsAfterMove(flags: number): number {
  // An object that is not active is frozen, with any hop that it has yet to make.
  if ((flags & ACTIVE) !== ACTIVE) return flags & ~FLEETING;
  const blocked = (flags & ANY_BLOCKING) / (BLOCKING / BLOCKED);
  return (flags & ~(FLEETING | ASTIR | ANY_BLOCKED)) | blocked | (flags & CARRYING ? CARRIED : 0);
}
