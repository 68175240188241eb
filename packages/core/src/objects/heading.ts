import type { Simulation } from "../simulation.js";
import { startLeg } from "./body.js";

/** Degrees clockwise from up, or 0 for an object with no heading. */
export function headingOf(sim: Simulation, object: number): number {
  const at = sim.layout.heading[object];
  return at < 0 ? 0 : sim.slots[at];
}

/** The whole degree to which its picture is turned. */
export const angleOf = (sim: Simulation, object: number): number => Math.round(headingOf(sim, object)) % 360;

/** Does nothing to an object with no heading. */
export function setHeading(sim: Simulation, object: number, degrees: number): void {
  const at = sim.layout.heading[object];
  if (at < 0) return;
  const rest = degrees % 360;
  sim.slots[at] = rest < 0 ? (rest + 360) % 360 : rest + 0;
  startLeg(sim, object);
}

/** Does nothing to an object with no `<facing>`. */
export function face(sim: Simulation, object: number, side: number): void {
  const at = sim.layout.facing[object];
  if (at >= 0) sim.slots[at] = side;
}
