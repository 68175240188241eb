import { middleOf, positionOf, sizeOf, takesPart } from "../objects/body.js";
import { ALL_SIDES, axisOf, opposite, sideOn, signOf } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { FLUSH } from "./contact.js";
import { arePartners, sticksTo } from "./partners.js";
import { touchOn } from "./shapes/boxes.js";

/**
 * Makes a slab of tiles one solid to what has sunk into it: if the side of least depth is a seam, the contact is put on
 * the other axis. Otherwise a walker whose look has just grown would catch on the next tile.
 */
export function avoidSeam(sim: Simulation): void {
  const { contact } = sim;
  const { a, b, side } = contact;
  if (!isSeam(sim, a, b, side) && !isSeam(sim, b, a, opposite(side))) return;
  const across = 1 - axisOf(side);
  const open = sideOn(across, middleOf(sim, b, across) - middleOf(sim, a, across));
  if (!isSeam(sim, a, b, open) && !isSeam(sim, b, a, opposite(open))) touchOn(contact, open);
}

/** Whether the face of a solid that meets this side of an object is covered, where it does, by another of its solids. */
function isSeam(sim: Simulation, object: number, solid: number, side: number): boolean {
  if (!sticksTo(sim, object, solid, ALL_SIDES)) return false;
  const axis = axisOf(side);
  const across = 1 - axis;
  const endOf = (of: number, on: number): number => positionOf(sim, of, on) + sizeOf(sim, of, on);
  const from = Math.max(positionOf(sim, object, across), positionOf(sim, solid, across));
  const to = Math.min(endOf(object, across), endOf(solid, across));
  const face = signOf(side) > 0 ? positionOf(sim, solid, axis) : endOf(solid, axis);
  // The face is not always within the object's box: that may have sunk wholly past it, or bones may be what touches.
  const reach = Math.max(0, positionOf(sim, object, axis) - face, face - endOf(object, axis), from - to);
  const count = sim.search.near(object, reach);
  return sim.search.found.subarray(0, count).some((third) => {
    const gap = face - (signOf(side) > 0 ? endOf(third, axis) : positionOf(sim, third, axis));
    const covers =
      Math.abs(gap) < FLUSH && positionOf(sim, third, across) < from + FLUSH && endOf(third, across) > to - FLUSH;
    return (
      covers && takesPart(sim, third) && sticksTo(sim, object, third, ALL_SIDES) && arePartners(sim, object, third)
    );
  });
}
