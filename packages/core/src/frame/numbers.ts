import { sizeOf } from "../objects/body.js";
import { lookIndexOf, showLook } from "../objects/look.js";
import type { Simulation } from "../simulation.js";
import { NUMBER_VALUE, NUMBER_WIDTH } from "../state/fields.js";

/** Brings each number up to date, and places again what names a width that changed. */
export function updateNumbers(sim: Simulation): void {
  const { slots, layout } = sim;
  const { numbers } = sim.program;
  for (const { object, values } of numbers) {
    const look = lookIndexOf(sim, object);
    const value = values[look]?.(object) ?? Number.NaN;
    const at = layout.number[object] + NUMBER_VALUE;
    if (value === slots[at] || Number.isNaN(value)) continue;
    slots[at] = value;
    showLook(sim, object, look);
  }
  // Only now, since one position may name several widths.
  for (const { object, followers } of numbers) {
    const at = layout.number[object] + NUMBER_WIDTH;
    if (slots[at] === sizeOf(sim, object, 0)) continue;
    slots[at] = sizeOf(sim, object, 0);
    for (const placeAgain of followers) placeAgain();
  }
}
