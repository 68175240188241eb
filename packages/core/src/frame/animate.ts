import { isActive } from "../objects/body.js";
import { showLook } from "../objects/look.js";
import type { Simulation } from "../simulation.js";
import { LOOK_TICKS } from "../state/fields.js";

/** The first half of step 2. */
export function animate(sim: Simulation): void {
  const { slots, layout, intervals } = sim;
  for (const object of sim.program.animated) {
    if (!isActive(sim, object)) continue;
    const at = layout.look[object] + LOOK_TICKS;
    const shown = ++slots[at] / intervals[object];
    if (!Number.isInteger(shown)) continue;
    const frames = sim.definition.objects[object].animation?.frames ?? [0];
    if (shown === frames.length) slots[at] = 0;
    showLook(sim, object, frames[shown % frames.length]);
  }
}
