import { topState } from "../frame/stack.js";
import { middleOf } from "../objects/body.js";
import type { Simulation } from "../simulation.js";

/** Where the view starts in the area, on one axis. */
export function cameraOn(sim: Simulation, axis: number): number {
  const { camera } = sim.program.states[topState(sim)];
  if (camera < 0) return 0;
  const size = axis === 0 ? sim.definition.window.width : sim.definition.window.height;
  return Math.max(0, Math.min(sim.area[axis] - size, middleOf(sim, camera, axis) - size / 2));
}
