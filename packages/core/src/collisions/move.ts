import { limitError } from "../faults.js";
import { bounded, FARTHEST, speedOf } from "../objects/body.js";
import { opposite } from "../objects/sides.js";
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
  X,
  Y,
} from "../state/fields.js";
import { timeOf } from "./contact.js";
import { selects, touchRulesOf } from "./partners.js";
import { applies, runRule } from "./run-rule.js";
import { isClosing } from "./sweep.js";

/** The flags that give the next frame something to do for an active object, even if it stands still. */
const RESTLESS = ASTIR | CARRYING | ANY_BLOCKED | ANY_BLOCKING;

/** The flags that last for one move at most. */
const FLEETING = FRESH | ANY_BLOCKING | ANY_PINNED;

/** Step 5: takes each touch in turn, then brings every object to the end of its last leg. */
export function move(sim: Simulation): void {
  const { search, contact, ledger } = sim;
  sim.phase = "move";
  ledger.clear();
  search.begin();
  for (let touches = 1; search.next(); touches++) {
    const { a, b, side } = contact;
    if (touches > sim.limits.touches) throw limitError(sim, "touches", a);
    const wasClosing = isClosing(sim, contact);
    sim.now = timeOf(contact);
    runTouchRules(sim, a, b, side);
    runTouchRules(sim, b, a, opposite(side));
    ledger.note(a, b, wasClosing && !isClosing(sim, contact));
  }
  sim.phase = "other";
  sim.now = 0;
  sim.other = -1;
  finishLegs(sim);
}

function runTouchRules(sim: Simulation, self: number, other: number, side: number): void {
  const speed = speedOf(sim, self);
  sim.other = other;
  sim.side = side;
  for (const rule of touchRulesOf(sim, self)) {
    if (selects(sim, rule, other) && applies(sim, rule, self, speed)) runRule(sim, rule, self);
  }
}

/** Whether a frame that nothing else disturbs would change this body. Any other may sleep. */
export function isRestless(bodies: Float64Array, at: number): boolean {
  const flags = bodies[at + FLAGS] | 0;
  return (flags & ACTIVE) === ACTIVE && (bodies[at + UX] !== 0 || bodies[at + UY] !== 0 || (flags & RESTLESS) !== 0);
}

function finishLegs(sim: Simulation): void {
  const { bodies, awake } = sim;
  const { items, length } = awake;
  let kept = 0;
  for (let index = 0; index < length; index++) {
    const object = items[index];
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
    if (isRestless(bodies, at)) items[kept++] = object;
    else {
      awake.listed[object] = 0;
      sim.view.touch(object);
    }
  }
  awake.length = kept;
}

function flagsAfterMove(flags: number): number {
  // An object that is not active is frozen, with any hop that it has yet to make.
  if ((flags & ACTIVE) !== ACTIVE) return flags & ~FLEETING;
  const blocked = (flags & ANY_BLOCKING) / (BLOCKING / BLOCKED);
  return (flags & ~(FLEETING | ASTIR | ANY_BLOCKED)) | blocked | (flags & CARRYING ? CARRIED : 0);
}
