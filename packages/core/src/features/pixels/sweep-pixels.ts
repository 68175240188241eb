import type { Bodies } from "../../bodies/bodies.js";
import { BODY, HEIGHT, LEG, UX, UY, WIDTH, X, Y } from "../../bodies/fields.js";
import { sideOn } from "../../bodies/sides.js";
import type { Budget } from "../../collisions/budget.js";
import { entryTime, touchLeastDeep, touchOn } from "../../shapes/boxes.js";
import { type Contact, SWEEP_COST } from "../../shapes/contact.js";
import type { Mask } from "./masks.js";

/** What a test by pixels needs. */
interface Pixels {
  readonly bodies: Bodies;
  readonly budget: Budget;
  maskOf(object: number): Mask;
}

/** Whether solid pixels of the pair meet at a time, compared at the centres of the window's pixels. */
function pixelsMeet(pixels: Pixels, contact: Contact, time: number): boolean {
  const { records } = pixels.bodies;
  const a = contact.a * BODY;
  const b = contact.b * BODY;
  const ax = records[a + X] + records[a + UX] * (time - records[a + LEG]);
  const ay = records[a + Y] + records[a + UY] * (time - records[a + LEG]);
  const bx = records[b + X] + records[b + UX] * (time - records[b + LEG]);
  const by = records[b + Y] + records[b + UY] * (time - records[b + LEG]);
  pixels.budget.spend(1, SWEEP_COST, contact.a);
  const left = Math.ceil(Math.max(ax, bx) - 0.5) + 0.5;
  const right = Math.min(ax + records[a + WIDTH], bx + records[b + WIDTH]);
  const bottom = Math.min(ay + records[a + HEIGHT], by + records[b + HEIGHT]);
  const top = Math.ceil(Math.max(ay, by) - 0.5) + 0.5;
  if (left >= right || top >= bottom) return false;
  const count = (right - left) * (bottom - top);
  pixels.budget.spend(count, 2 * count, contact.a);
  const solidA = pixels.maskOf(contact.a)(left - ax, top - ay, right - ax, bottom - ay);
  const solidB = solidA && pixels.maskOf(contact.b)(left - bx, top - by, right - bx, bottom - by);
  if (!solidA || !solidB) return false;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (solidA(x - ax, y - ay) && solidB(x - bx, y - by)) return true;
  }
  return false;
}

/** When a has passed right through b on one axis. */
function exitTime(offset: number, sizeA: number, sizeB: number, speed: number): number {
  if (speed === 0) return Number.POSITIVE_INFINITY;
  return (speed > 0 ? sizeB - offset : -offset - sizeA) / speed;
}

/**
 * Looks for solid pixels that meet, every half pixel of the way. The touch is put at the last look that was still
 * clear: a bounce then leaves no overlap behind, to be taken for a touch from the far side in the next frame.
 */
export function sweepPixels(pixels: Pixels, contact: Contact, span: number): boolean {
  const { records } = pixels.bodies;
  const { x, y, ux, uy, start } = contact;
  const a = contact.a * BODY;
  const b = contact.b * BODY;
  contact.overlapping = pixelsMeet(pixels, contact, start);
  if (!contact.overlapping) {
    const looks = Math.ceil(2 * Math.sqrt(ux * ux + uy * uy) * span);
    const entry = Math.max(
      0,
      entryTime(x, records[a + WIDTH], records[b + WIDTH], ux, span),
      entryTime(y, records[a + HEIGHT], records[b + HEIGHT], uy, span),
    );
    const exit = Math.min(
      span,
      exitTime(x, records[a + WIDTH], records[b + WIDTH], ux),
      exitTime(y, records[a + HEIGHT], records[b + HEIGHT], uy),
    );
    if (looks === 0 || entry > exit) return false;
    const last = Math.ceil((exit / span) * looks);
    let look = Math.max(1, Math.floor((entry / span) * looks));
    while (look <= last && !pixelsMeet(pixels, contact, start + (span * look) / looks)) look++;
    if (look > last) return false;
    contact.delay = (span * (look - 1)) / looks;
  }
  if (ux === 0 && uy === 0) touchLeastDeep(records, contact);
  else touchOn(contact, Math.abs(ux) > Math.abs(uy) ? sideOn(0, ux) : sideOn(1, uy));
  return true;
}
