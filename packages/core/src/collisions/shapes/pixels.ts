import { SWEEP_COST, spendTests } from "../../faults.js";
import { sideOn } from "../../objects/sides.js";
import type { Simulation } from "../../simulation.js";
import { BODY, HEIGHT, LEG, UX, UY, WIDTH, X, Y } from "../../state/fields.js";
import type { Contact } from "../contact.js";
import { entryTime, touchLeastDeep, touchOn } from "./boxes.js";
import { maskOf } from "./masks.js";

/** Whether solid pixels of the pair meet at a time, compared at the centres of the window's pixels. */
function pixelsMeet(sim: Simulation, contact: Contact, time: number): boolean {
  const { bodies } = sim;
  const a = contact.a * BODY;
  const b = contact.b * BODY;
  const ax = bodies[a + X] + bodies[a + UX] * (time - bodies[a + LEG]);
  const ay = bodies[a + Y] + bodies[a + UY] * (time - bodies[a + LEG]);
  const bx = bodies[b + X] + bodies[b + UX] * (time - bodies[b + LEG]);
  const by = bodies[b + Y] + bodies[b + UY] * (time - bodies[b + LEG]);
  spendTests(sim, 1, SWEEP_COST, contact.a);
  const left = Math.ceil(Math.max(ax, bx) - 0.5) + 0.5;
  const right = Math.min(ax + bodies[a + WIDTH], bx + bodies[b + WIDTH]);
  const bottom = Math.min(ay + bodies[a + HEIGHT], by + bodies[b + HEIGHT]);
  const top = Math.ceil(Math.max(ay, by) - 0.5) + 0.5;
  if (left >= right || top >= bottom) return false;
  const pixels = (right - left) * (bottom - top);
  spendTests(sim, pixels, 2 * pixels, contact.a);
  const solidA = maskOf(sim, contact.a)(left - ax, top - ay, right - ax, bottom - ay);
  const solidB = solidA && maskOf(sim, contact.b)(left - bx, top - by, right - bx, bottom - by);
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
export function sweepPixels(sim: Simulation, contact: Contact, span: number): boolean {
  const { bodies } = sim;
  const { x, y, ux, uy, start } = contact;
  const a = contact.a * BODY;
  const b = contact.b * BODY;
  contact.overlapping = pixelsMeet(sim, contact, start);
  if (!contact.overlapping) {
    const looks = Math.ceil(2 * Math.sqrt(ux * ux + uy * uy) * span);
    const entry = Math.max(
      0,
      entryTime(x, bodies[a + WIDTH], bodies[b + WIDTH], ux, span),
      entryTime(y, bodies[a + HEIGHT], bodies[b + HEIGHT], uy, span),
    );
    const exit = Math.min(
      span,
      exitTime(x, bodies[a + WIDTH], bodies[b + WIDTH], ux),
      exitTime(y, bodies[a + HEIGHT], bodies[b + HEIGHT], uy),
    );
    if (looks === 0 || entry > exit) return false;
    const last = Math.ceil((exit / span) * looks);
    let look = Math.max(1, Math.floor((entry / span) * looks));
    while (look <= last && !pixelsMeet(sim, contact, start + (span * look) / looks)) look++;
    if (look > last) return false;
    contact.delay = (span * (look - 1)) / looks;
  }
  if (ux === 0 && uy === 0) touchLeastDeep(bodies, contact);
  else touchOn(contact, Math.abs(ux) > Math.abs(uy) ? sideOn(0, ux) : sideOn(1, uy));
  return true;
}
