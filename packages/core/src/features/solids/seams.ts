import { ALL_SIDES, axisOf, opposite, sideOn, signOf } from "../../bodies/sides.js";
import type { Collisions } from "../../collisions/collisions.js";
import { arePartners, sticksTo } from "../../collisions/partners.js";
import { touchOn } from "../../shapes/boxes.js";
import { FLUSH } from "../../shapes/contact.js";

/**
 * Makes a slab of tiles one solid to what has sunk into it: if the side of least depth is a seam, the contact is put on
 * the other axis. Otherwise a walker whose look has just grown would catch on the next tile.
 */
export function avoidSeam(collisions: Collisions): void {
  const { bodies } = collisions;
  const { contact } = collisions;
  const { a, b, side } = contact;
  if (!isSeam(collisions, a, b, side) && !isSeam(collisions, b, a, opposite(side))) return;
  const across = 1 - axisOf(side);
  const open = sideOn(across, bodies.middleOf(b, across) - bodies.middleOf(a, across));
  if (!isSeam(collisions, a, b, open) && !isSeam(collisions, b, a, opposite(open))) touchOn(contact, open);
}

/** Whether the face of a solid that meets this side of an object is covered, where it does, by another of its solids. */
function isSeam(collisions: Collisions, object: number, solid: number, side: number): boolean {
  const { bodies } = collisions;
  if (!sticksTo(collisions, object, solid, ALL_SIDES)) return false;
  const axis = axisOf(side);
  const across = 1 - axis;
  const endOf = (of: number, on: number): number => bodies.positionOf(of, on) + bodies.sizeOf(of, on);
  const from = Math.max(bodies.positionOf(object, across), bodies.positionOf(solid, across));
  const to = Math.min(endOf(object, across), endOf(solid, across));
  const face = signOf(side) > 0 ? bodies.positionOf(solid, axis) : endOf(solid, axis);
  // The face is not always within the object's box: that may have sunk wholly past it, or bones may be what touches.
  const reach = Math.max(0, bodies.positionOf(object, axis) - face, face - endOf(object, axis), from - to);
  const count = collisions.search.near(object, reach);
  return collisions.search.found.subarray(0, count).some((third) => {
    const gap = face - (signOf(side) > 0 ? endOf(third, axis) : bodies.positionOf(third, axis));
    const covers =
      Math.abs(gap) < FLUSH && bodies.positionOf(third, across) < from + FLUSH && endOf(third, across) > to - FLUSH;
    return (
      covers &&
      bodies.takesPart(third) &&
      sticksTo(collisions, object, third, ALL_SIDES) &&
      arePartners(collisions, object, third)
    );
  });
}
