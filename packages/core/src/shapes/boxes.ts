import { BODY, HEIGHT, WIDTH } from "../bodies/fields.js";
import { axisOf, sideOn, signOf } from "../bodies/sides.js";
import { type Contact, closingTime, FLUSH } from "./contact.js";

/** What `entryTime` gives on an axis where the two overlap already. */
const INSIDE = -1;

/** When a, at `offset` from b and moving by `speed`, comes to overlap b on one axis. */
export function entryTime(offset: number, sizeA: number, sizeB: number, speed: number, span: number): number {
  const ahead = -offset - sizeA;
  const behind = offset - sizeB;
  if (ahead <= -FLUSH && behind <= -FLUSH) return INSIDE;
  const gap = speed > 0 ? ahead : behind;
  return speed === 0 || gap <= -FLUSH ? Number.POSITIVE_INFINITY : closingTime(gap, Math.abs(speed), span);
}

/** Sets the side touched, with the normal straight through it. */
export function touchOn(contact: Contact, side: number): void {
  contact.side = side;
  contact.normalX = axisOf(side) === 0 ? signOf(side) : 0;
  contact.normalY = axisOf(side) === 1 ? signOf(side) : 0;
}

/** Sets the side on which two overlapping boxes are least deep. Dead centre, it is the side that leads. */
export function touchLeastDeep(records: Float64Array, contact: Contact): void {
  const { a, b, x, y } = contact;
  const right = x + records[a * BODY + WIDTH];
  const left = records[b * BODY + WIDTH] - x;
  const bottom = y + records[a * BODY + HEIGHT];
  const top = records[b * BODY + HEIGHT] - y;
  const across = Math.min(right, left) < Math.min(bottom, top) - FLUSH;
  touchOn(contact, across ? sideOn(0, left - right || contact.ux) : sideOn(1, top - bottom || contact.uy));
}

/** Finds the first touch of two boxes within `span`. */
export function sweepBoxes(records: Float64Array, contact: Contact, span: number): boolean {
  const a = contact.a * BODY;
  const b = contact.b * BODY;
  const { x, y, ux, uy } = contact;
  const entryX = entryTime(x, records[a + WIDTH], records[b + WIDTH], ux, span);
  const entryY = entryTime(y, records[a + HEIGHT], records[b + HEIGHT], uy, span);
  const delay = Math.max(entryX, entryY);
  if (delay > span) return false;
  if (delay === INSIDE) {
    contact.overlapping = true;
    touchLeastDeep(records, contact);
    return true;
  }
  // One axis has just closed. On the other, a may be well inside b, about to enter it, or past it.
  const axis = entryX > entryY ? 0 : 1;
  const across = 1 - axis;
  const speed = axis === 0 ? uy : ux;
  const offset = (axis === 0 ? y : x) + speed * delay;
  const ahead = -offset - records[a + WIDTH + across];
  const behind = offset - records[b + WIDTH + across];
  if ((speed > 0 ? behind : ahead) > -FLUSH) return false;
  contact.delay = delay;
  contact.corner = ahead > -FLUSH || behind > -FLUSH;
  touchOn(contact, axis === 0 && !contact.corner ? sideOn(0, ux) : sideOn(1, uy));
  return true;
}
