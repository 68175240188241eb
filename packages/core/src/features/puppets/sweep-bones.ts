// A puppet against anything. Each of the two is a list of capsules, and two capsules touch when the offset between the
// objects reaches their difference: a parallelogram with rounded corners.

import type { Bodies } from "../../bodies/bodies.js";
import type { Budget } from "../../collisions/budget.js";
import type { Looks } from "../../objects/looks.js";
import { length, reachDisc, reachSide, touchAlong } from "../../shapes/circles.js";
import { type Contact, FLUSH } from "../../shapes/contact.js";
import type { Capsule } from "./puppet.js";

/** What a test by bones needs. */
interface Outlines {
  readonly bodies: Bodies;
  readonly looks: Looks;
  readonly budget: Budget;
  /** Nothing for an object that is no puppet. */
  bonesOf(object: number): readonly Capsule[] | undefined;
}

type Point = readonly [x: number, y: number];

/** From the object's position. A shape that is no puppet or circle is the four sides of its box. */
function outlineOf(outlines: Outlines, object: number): readonly Capsule[] {
  const bones = outlines.bonesOf(object);
  if (bones) return bones;
  const [width, height, radius] = [
    outlines.bodies.sizeOf(object, 0),
    outlines.bodies.sizeOf(object, 1),
    outlines.looks.radiusOf(object),
  ];
  if (radius > 0) return [[width / 2, height / 2, width / 2, height / 2, radius]];
  return [
    [0, 0, width, 0, 0],
    [width, 0, width, height, 0],
    [0, height, width, height, 0],
    [0, 0, 0, height, 0],
  ];
}

/** Whether a box holds the start of a bone, which then need cross none of its sides. */
function holdsBone(outlines: Outlines, box: number, bones: readonly Capsule[], x: number, y: number): boolean {
  if (outlines.looks.radiusOf(box) > 0) return false;
  const isInside = (position: number, axis: number): boolean =>
    position > 0 && position < outlines.bodies.sizeOf(box, axis);
  return bones.some((bone) => isInside(x + bone[0], 0) && isInside(y + bone[1], 1));
}

/** Whether the boxes around two capsules stay apart on one axis, while the first travels from `offset`. */
function staysApart(a: Capsule, b: Capsule, axis: number, offset: number, travel: number): boolean {
  const reach = a[4] + b[4] + 2 * FLUSH;
  const low = offset + Math.min(0, travel) + Math.min(a[axis], a[axis + 2]);
  const high = offset + Math.max(0, travel) + Math.max(a[axis], a[axis + 2]);
  return high + reach < Math.min(b[axis], b[axis + 2]) || low - reach > Math.max(b[axis], b[axis + 2]);
}

/** The way from a point to the nearest one on a stroke. */
function wayTo([x1, y1]: Point, [x2, y2]: Point, x: number, y: number): Point {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy))) || 0;
  return [x1 + dx * share - x, y1 + dy * share - y];
}

/** When the contact's offset comes within `radius` of a stroke's start or its length. */
function reachStroke(contact: Contact, [x1, y1]: Point, [x2, y2]: Point, radius: number, span: number): number {
  const { x, y, ux, uy } = contact;
  const atStart = reachDisc(x - x1, y - y1, contact, radius, span);
  const size = length(x2 - x1, y2 - y1);
  if (size === 0) return atStart;
  const [dx, dy] = [(x2 - x1) / size, (y2 - y1) / size];
  const [px, py] = [x - (x1 + x2) / 2, y - (y1 + y2) / 2];
  return Math.min(
    atStart,
    reachSide(py * dx - px * dy, uy * dx - ux * dy, radius, px * dx + py * dy, ux * dx + uy * dy, size / 2, span),
  );
}

/** Finds the first touch within `span` of two objects, of which at least one is a puppet. */
export function sweepBones(outlines: Outlines, contact: Contact, span: number): boolean {
  const { x, y, ux, uy } = contact;
  const [first, second] = [outlineOf(outlines, contact.a), outlineOf(outlines, contact.b)];
  outlines.budget.spend(16 * first.length * second.length, 64 * first.length * second.length, contact.a);
  // An overlap has a negative delay, and the deepest one gives the normal.
  let best = { delay: Number.POSITIVE_INFINITY, normal: [ux, uy] as Point };
  if (holdsBone(outlines, contact.b, first, x, y) || holdsBone(outlines, contact.a, second, -x, -y))
    best.delay = -FLUSH;
  for (const a of first) {
    for (const b of second) {
      const radius = a[4] + b[4];
      if (staysApart(a, b, 0, x, ux * span) || staysApart(a, b, 1, y, uy * span)) continue;
      const corners: Point[] = [
        [b[0] - a[0], b[1] - a[1]],
        [b[2] - a[0], b[3] - a[1]],
        [b[2] - a[2], b[3] - a[3]],
        [b[0] - a[2], b[1] - a[3]],
      ];
      let winding = 0;
      corners.forEach((from, index) => {
        const to = corners[(index + 1) % 4];
        winding += Math.sign((to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]));
        const gap = length(...wayTo(from, to, x, y)) - radius;
        const delay = gap <= -FLUSH ? gap : reachStroke(contact, from, to, radius, span);
        const travel = Math.max(0, delay);
        if (delay < best.delay) best = { delay, normal: wayTo(from, to, x + ux * travel, y + uy * travel) };
      });
      // The two cross, so no one way leads out.
      if (Math.abs(winding) === 4) best = { delay: Number.NEGATIVE_INFINITY, normal: [ux, uy] };
    }
  }
  if (best.delay > span) return false;
  contact.overlapping = best.delay < 0;
  contact.delay = Math.max(0, best.delay);
  touchAlong(contact, ...best.normal);
  return true;
}
