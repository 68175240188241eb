import type { Simulation } from "../simulation.js";
import { DRAG, FORCE_X } from "../state/fields.js";
import { axisOf, signOf } from "./sides.js";

/** How hard its acceleration pulls an object toward one of its sides, or 0. What it meets there, it stands on. */
export function weightOn(sim: Simulation, object: number, side: number): number {
  const at = sim.layout.force[object];
  return at < 0 ? 0 : Math.max(0, signOf(side) * sim.slots[at + FORCE_X + axisOf(side)]);
}

/** The share of its velocity that drag leaves it in a frame. */
export function keptShareOf(sim: Simulation, object: number): number {
  const at = sim.layout.force[object];
  return at < 0 ? 1 : 1 - sim.slots[at + DRAG];
}
