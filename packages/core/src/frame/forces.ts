import { isActive, setVelocity, velocityOf } from "../objects/body.js";
import { isHeld } from "../objects/holds.js";
import type { Simulation } from "../simulation.js";
import { DRAG, FORCE_X, FORCE_Y } from "../state/fields.js";

/** Step 3. */
export function applyForces(sim: Simulation): void {
  const { slots, push } = sim;
  for (const object of sim.program.forced) {
    if (!isActive(sim, object)) continue;
    push[0] = push[1] = 0;
    runHeld(sim, object, "turns");
    runHeld(sim, object, "pushes");
    const at = sim.layout.force[object];
    const kept = at < 0 ? 1 : 1 - slots[at + DRAG];
    const x = velocityOf(sim, object, 0) + (at < 0 ? 0 : slots[at + FORCE_X]) + push[0];
    const y = velocityOf(sim, object, 1) + (at < 0 ? 0 : slots[at + FORCE_Y]) + push[1];
    setVelocity(sim, object, x * kept, y * kept);
  }
}

function runHeld(sim: Simulation, object: number, list: "turns" | "pushes"): void {
  const { actions } = sim.program.roles[sim.catalogue.roleOf[object]];
  for (let action = 0; action < actions.length; action++) {
    if (isHeld(sim, object, action)) for (const run of actions[action][list]) run(object);
  }
}
