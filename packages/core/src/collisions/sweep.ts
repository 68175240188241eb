// The test of one pair, from its two legs alone.

import { isMoving } from "../objects/body.js";
import { reachOf } from "../objects/puppet.js";
import { ALL_SIDES } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import {
  AIRBORNE,
  BODY,
  FLAGS,
  FRESH,
  HEIGHT,
  LEG,
  PIXEL,
  PUPPET,
  ROUND,
  TAKING_PART,
  UX,
  UY,
  WIDTH,
  X,
  Y,
} from "../state/fields.js";
import { type Contact, FLUSH } from "./contact.js";
import { sticksTo } from "./partners.js";
import { sweepBones } from "./shapes/bones.js";
import { sweepBoxes } from "./shapes/boxes.js";
import { sweepCircles } from "./shapes/circles.js";
import { sweepPixels } from "./shapes/pixels.js";

/** Fills in `contact` with how two objects touch between `start` and `end`, if they do. */
export function sweepShapes(
  sim: Simulation,
  contact: Contact,
  first: number,
  second: number,
  start: number,
  end: number,
): boolean {
  const { bodies } = sim;
  const a = first * BODY;
  const b = second * BODY;
  const ageA = start - bodies[a + LEG];
  const ageB = start - bodies[b + LEG];
  const span = end - start;
  const shapes = bodies[a + FLAGS] | bodies[b + FLAGS];
  const reach = shapes & PUPPET ? reachOf(sim, first) + reachOf(sim, second) : 0;
  const x = bodies[a + X] + bodies[a + UX] * ageA - (bodies[b + X] + bodies[b + UX] * ageB);
  const ux = bodies[a + UX] - bodies[b + UX];
  if (isClear(x, ux * span, bodies[a + WIDTH], bodies[b + WIDTH], reach)) return false;
  const y = bodies[a + Y] + bodies[a + UY] * ageA - (bodies[b + Y] + bodies[b + UY] * ageB);
  const uy = bodies[a + UY] - bodies[b + UY];
  if (isClear(y, uy * span, bodies[a + HEIGHT], bodies[b + HEIGHT], reach)) return false;

  contact.a = first;
  contact.b = second;
  contact.start = start;
  contact.x = x;
  contact.y = y;
  contact.ux = ux;
  contact.uy = uy;
  contact.delay = 0;
  contact.overlapping = contact.corner = false;
  if (shapes & PUPPET) return sweepBones(sim, contact, span);
  const areBoxes =
    !(shapes & (PIXEL | ROUND)) || sticksTo(sim, first, second, ALL_SIDES) || sticksTo(sim, second, first, ALL_SIDES);
  if (areBoxes) return sweepBoxes(bodies, contact, span);
  return shapes & PIXEL ? sweepPixels(sim, contact, span) : sweepCircles(sim, contact, span);
}

/** Whether two boxes stay more than `reach` apart on one axis while the first travels. */
function isClear(offset: number, travel: number, sizeA: number, sizeB: number, reach: number): boolean {
  const gap = reach + 2 * FLUSH;
  return offset + Math.max(0, travel) + sizeA < -gap || offset + Math.min(0, travel) - sizeB > gap;
}

const canTouch = (flags: number): boolean => (flags & (TAKING_PART | AIRBORNE | FRESH)) === TAKING_PART;

/** Whether the contact's two objects are moving into each other. */
export function isClosing({ bodies }: Simulation, { a, b, normalX, normalY }: Contact): boolean {
  const ux = bodies[a * BODY + UX] - bodies[b * BODY + UX];
  return ux * normalX + (bodies[a * BODY + UY] - bodies[b * BODY + UY]) * normalY > 0;
}

/**
 * Fills in the simulation's contact with the next touch of a pair in this frame, if it has one.
 * `a` is the earlier object, and the two must be partners: see `partners.ts`.
 */
export function predictTouch(sim: Simulation, a: number, b: number): boolean {
  const { bodies, contact } = sim;
  if (!canTouch(bodies[a * BODY + FLAGS]) || !canTouch(bodies[b * BODY + FLAGS])) return false;
  if (!isMoving(sim, a) && !isMoving(sim, b)) return false;
  const touches = sim.ledger.touchesOf(a, b);
  if (touches < 0) return false;
  const start = Math.max(bodies[a * BODY + LEG], bodies[b * BODY + LEG]);
  // A pair that was turned apart may overlap for a while yet. It must come clear before it can touch again.
  return sweepShapes(sim, contact, a, b, start, 1) && (touches === 0 || !contact.overlapping);
}
