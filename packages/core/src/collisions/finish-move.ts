import { bounded, FARTHEST } from "../objects/body.js";
import { sideOn } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import {
  ACTIVE,
  ANY_BLOCKED,
  ANY_BLOCKING,
  ANY_PINNED,
  ASTIR,
  BLOCKED,
  BLOCKING,
  BODY,
  CARRIED,
  CARRYING,
  FLAGS,
  FRESH,
  LEG,
  UX,
  UY,
  WIDTH,
  X,
  Y,
} from "../state/fields.js";
import { framesWithin } from "./calm.js";
import { leewayAt } from "./edges.js";

/** The flags that give the next frame something to do for an active object, even if it stands still. */
const RESTLESS = ASTIR | CARRYING | ANY_BLOCKED | ANY_BLOCKING;

/** The flags that last for one move at most. */
const FLEETING = FRESH | ANY_BLOCKING | ANY_PINNED;

/** Whether a frame that nothing else disturbs would change this body. Any other may sleep. */
export function isRestless(bodies: Float64Array, at: number): boolean {
  const flags = bodies[at + FLAGS] | 0;
  return (flags & ACTIVE) === ACTIVE && (bodies[at + UX] !== 0 || bodies[at + UY] !== 0 || (flags & RESTLESS) !== 0);
}

/** Brings every awake object to the end of its last leg. For a calm one, that must equal `finishLeg`. */
export function finishMove(sim: Simulation): void {
  const { bodies, awake, alert, calm } = sim;
  const { items, length } = awake;
  alert.clear();
  for (let index = 0; index < length; index++) {
    const object = items[index];
    const frames = calm[object];
    if (frames > 1) {
      const at = object * BODY;
      calm[object] = frames - 1;
      bodies[at + X] += bodies[at + UX];
      bodies[at + Y] += bodies[at + UY];
    } else alert.add(object);
  }
  for (let index = 0; index < alert.length; index++) finishLeg(sim, alert.items[index]);
  sim.search.catchUp();
  // The list is filled again, in place, with those that the next frame must look at.
  const due = alert.length;
  let sleepers = 0;
  alert.clear();
  for (let index = 0; index < due; index++) {
    const object = alert.items[index];
    if (isRestless(bodies, object * BODY)) {
      calm[object] = framesCalm(sim, object);
      if (calm[object] === 0) alert.add(object);
    } else {
      awake.listed[object] = 0;
      sim.view.touch(object);
      sleepers++;
    }
  }
  if (sleepers > 0) awake.dropUnlisted();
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
  if (flags & FRESH) sim.search.stir(object);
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

/** For how many frames a restless object will meet no edge, stay within bounds, and be where the search expects it. */
function framesCalm(sim: Simulation, object: number): number {
  const { bodies, area } = sim;
  const at = object * BODY;
  if (bodies[at + FLAGS] & RESTLESS) return 0;
  let frames = sim.search.framesCovered(object);
  for (let axis = 0; axis < 2 && frames > 0; axis++) {
    const start = bodies[at + X + axis];
    const end = start + bodies[at + WIDTH + axis];
    const before = start + leewayAt(sim, object, sideOn(axis, -1));
    const after = Math.min(FARTHEST, area[axis] + leewayAt(sim, object, sideOn(axis, 1))) - end;
    frames = Math.min(frames, framesWithin(before, after, bodies[at + UX + axis]));
  }
  return frames;
}
