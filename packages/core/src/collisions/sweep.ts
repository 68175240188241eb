// The test of one pair, from its two legs alone.

import type { Bodies } from "../bodies/bodies.js";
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
} from "../bodies/fields.js";
import { sweepBoxes } from "../shapes/boxes.js";
import { sweepCircles } from "../shapes/circles.js";
import { type Contact, FLUSH } from "../shapes/contact.js";
import { type Collisions, reachOf } from "./collisions.js";
import { mayStickTo } from "./partners.js";

/** Fills in `contact` with how two objects touch between `start` and `end`, if they do. */
export function sweepShapes(
  collisions: Collisions,
  contact: Contact,
  first: number,
  second: number,
  start: number,
  end: number,
): boolean {
  const { records } = collisions.bodies;
  const a = first * BODY;
  const b = second * BODY;
  const ageA = start - records[a + LEG];
  const ageB = start - records[b + LEG];
  const span = end - start;
  const shapes = records[a + FLAGS] | records[b + FLAGS];
  const reach = shapes & PUPPET ? reachOf(collisions, first) + reachOf(collisions, second) : 0;
  const x = records[a + X] + records[a + UX] * ageA - (records[b + X] + records[b + UX] * ageB);
  const ux = records[a + UX] - records[b + UX];
  if (isClear(x, ux * span, records[a + WIDTH], records[b + WIDTH], reach)) return false;
  const y = records[a + Y] + records[a + UY] * ageA - (records[b + Y] + records[b + UY] * ageB);
  const uy = records[a + UY] - records[b + UY];
  if (isClear(y, uy * span, records[a + HEIGHT], records[b + HEIGHT], reach)) return false;

  contact.a = first;
  contact.b = second;
  contact.start = start;
  contact.x = x;
  contact.y = y;
  contact.ux = ux;
  contact.uy = uy;
  contact.delay = 0;
  contact.overlapping = contact.corner = false;
  if (shapes & PUPPET) return collisions.hooks.bones?.sweep(contact, span) ?? false;
  const areBoxes =
    !(shapes & (PIXEL | ROUND)) || mayStickTo(collisions, first, second) || mayStickTo(collisions, second, first);
  if (areBoxes) return sweepBoxes(records, contact, span);
  if (shapes & PIXEL) return collisions.hooks.sweepPixels?.(contact, span) ?? false;
  return sweepCircles(collisions.bodies, collisions.looks, contact, span);
}

/** Whether two boxes stay more than `reach` apart on one axis while the first travels. */
function isClear(offset: number, travel: number, sizeA: number, sizeB: number, reach: number): boolean {
  const gap = reach + 2 * FLUSH;
  const end = offset + travel;
  return travel > 0 ? end + sizeA < -gap || offset - sizeB > gap : offset + sizeA < -gap || end - sizeB > gap;
}

const canTouch = (flags: number): boolean => (flags & (TAKING_PART | AIRBORNE | FRESH)) === TAKING_PART;

/** Whether the contact's two objects are moving into each other. */
export function isClosing({ records }: Bodies, { a, b, normalX, normalY }: Contact): boolean {
  const ux = records[a * BODY + UX] - records[b * BODY + UX];
  return ux * normalX + (records[a * BODY + UY] - records[b * BODY + UY]) * normalY > 0;
}

/**
 * Fills in the contact with the next touch of a pair in this frame, if it has one.
 * `a` is the earlier object, and the two must be partners: see `partners.ts`.
 */
export function predictTouch(collisions: Collisions, a: number, b: number): boolean {
  const { bodies } = collisions;
  const { contact } = collisions;
  const { records } = bodies;
  if (!canTouch(records[a * BODY + FLAGS]) || !canTouch(records[b * BODY + FLAGS])) return false;
  if (!bodies.isMoving(a) && !bodies.isMoving(b)) return false;
  const touches = collisions.touchCounts.touchesOf(a, b);
  if (touches < 0) return false;
  const start = Math.max(records[a * BODY + LEG], records[b * BODY + LEG]);
  // A pair that was turned apart may overlap for a while yet. It must come clear before it can touch again.
  return sweepShapes(collisions, contact, a, b, start, 1) && (touches === 0 || !contact.overlapping);
}
