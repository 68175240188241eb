import { limitError } from "../faults.js";
import { speedOf } from "../objects/body.js";
import { opposite } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { timeOf } from "./contact.js";
import { finishMove } from "./finish-move.js";
import { selects, touchRulesOf } from "./partners.js";
import { followMounts } from "./riding.js";
import { applies, runRule } from "./run-rule.js";
import { avoidSeam } from "./seams.js";
import { isClosing } from "./sweep.js";

/** Step 5: takes each touch in turn, then brings every object to the end of its last leg. */
export function move(sim: Simulation): void {
  const { search, contact, ledger, rides } = sim;
  ledger.clear();
  search.begin();
  sim.phase = "move";
  for (let touches = 1; search.next(); touches++) {
    if (touches > sim.limits.touches) throw limitError(sim, "touches", contact.a);
    sim.now = timeOf(contact);
    if (contact.overlapping) avoidSeam(sim);
    const { a, b, side } = contact;
    const wasClosing = isClosing(sim, contact);
    runTouchRules(sim, a, b, side);
    runTouchRules(sim, b, a, opposite(side));
    ledger.note(a, b, wasClosing && !isClosing(sim, contact));
    if (rides) followMounts(sim, rides);
  }
  sim.phase = "other";
  sim.now = 0;
  sim.other = -1;
  search.end();
  finishMove(sim);
}

function runTouchRules(sim: Simulation, self: number, other: number, side: number): void {
  const speed = speedOf(sim, self);
  sim.other = other;
  sim.side = side;
  for (const rule of touchRulesOf(sim, self)) {
    if (selects(sim, rule, other) && applies(sim, rule, self, speed)) runRule(sim, rule, self);
  }
}
