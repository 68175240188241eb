import { changeLook, fitBox } from "../collisions/fit-look.js";
import { isActive } from "../objects/body.js";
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
    changeLook(sim, object, frames[shown % frames.length]);
  }
  // A box that had no room to grow may have some now.
  for (const object of sim.program.fitted) if (isActive(sim, object)) fitBox(sim, object);
}
