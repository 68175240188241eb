// A circle against a circle or a box. Both are a point against a box with rounded corners.

import type { Bodies } from "../bodies/bodies.js";
import { BODY, HEIGHT, WIDTH } from "../bodies/fields.js";
import { sideOn } from "../bodies/sides.js";
import type { Looks } from "../objects/looks.js";
import { touchLeastDeep } from "./boxes.js";
import { type Contact, closingTime, FLUSH } from "./contact.js";

const NEVER = Number.POSITIVE_INFINITY;

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** How far a point lies outside the range from `-half` to `half`, signed. */
const beyond = (position: number, half: number): number => position - Math.max(-half, Math.min(half, position));

/** When a point at x, y from the middle of a disc reaches it. One that would only graze it slides by. */
export function reachDisc(x: number, y: number, { ux, uy }: Contact, radius: number, span: number): number {
  const approach = -(x * ux + y * uy);
  if (approach <= 0) return NEVER;
  const speed = length(ux, uy);
  const miss = Math.abs(x * uy - y * ux) / speed;
  if (!(miss <= radius - FLUSH)) return NEVER;
  if (length(x, y) - radius < FLUSH) return 0;
  const time = (approach / speed - Math.sqrt(radius * radius - miss * miss)) / speed;
  if (time <= span) return time;
  return length(x + ux * span, y + uy * span) - radius < FLUSH ? span : NEVER;
}

/** When a point reaches the flat side that lies `reach` from the middle, and runs `half` each way. */
export function reachSide(
  along: number,
  speed: number,
  reach: number,
  across: number,
  drift: number,
  half: number,
  span: number,
): number {
  const gap = Math.abs(along) - reach;
  if (gap <= -FLUSH || Math.sign(along) * speed >= 0) return NEVER;
  const time = closingTime(gap, Math.abs(speed), span);
  return Math.abs(across + drift * time) <= half ? time : NEVER;
}

/** Finds the first touch within `span` of two objects, of which at least one is a circle. */
export function sweepCircles({ records }: Bodies, looks: Looks, contact: Contact, span: number): boolean {
  const { ux, uy } = contact;
  const a = contact.a * BODY;
  const b = contact.b * BODY;
  const radiusA = looks.radiusOf(contact.a);
  const radiusB = looks.radiusOf(contact.b);
  const radius = radiusA + radiusB;
  const box = radiusA === 0 ? a : radiusB === 0 ? b : -1;
  const halfX = box < 0 ? 0 : records[box + WIDTH] / 2;
  const halfY = box < 0 ? 0 : records[box + HEIGHT] / 2;
  // The middle of a, from the middle of b.
  const x = contact.x + (records[a + WIDTH] - records[b + WIDTH]) / 2;
  const y = contact.y + (records[a + HEIGHT] - records[b + HEIGHT]) / 2;

  let delay = 0;
  if (length(beyond(x, halfX), beyond(y, halfY)) - radius <= -FLUSH) contact.overlapping = true;
  else if (box < 0) delay = reachDisc(x, y, contact, radius, span);
  else {
    delay = Math.min(
      reachSide(x, ux, halfX + radius, y, uy, halfY, span),
      reachSide(y, uy, halfY + radius, x, ux, halfX, span),
      reachDisc(x - halfX, y - halfY, contact, radius, span),
      reachDisc(x + halfX, y - halfY, contact, radius, span),
      reachDisc(x - halfX, y + halfY, contact, radius, span),
      reachDisc(x + halfX, y + halfY, contact, radius, span),
    );
  }
  if (delay > span) return false;

  const normalX = -beyond(x + ux * delay, halfX);
  const normalY = -beyond(y + uy * delay, halfY);
  contact.delay = delay;
  if (normalX === 0 && normalY === 0) touchLeastDeep(records, contact);
  else touchAlong(contact, normalX, normalY);
  return true;
}

/** Sets the normal, and the side of its larger part. */
export function touchAlong(contact: Contact, normalX: number, normalY: number): void {
  contact.normalX = normalX;
  contact.normalY = normalY;
  contact.side = Math.abs(normalX) > Math.abs(normalY) + FLUSH ? sideOn(0, normalX) : sideOn(1, normalY);
}
