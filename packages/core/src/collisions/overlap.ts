import { SWEEP_COST, spendTests } from "../faults.js";
import { takesPart } from "../objects/body.js";
import type { Simulation } from "../simulation.js";
import { createContact } from "./contact.js";
import { sweepShapes } from "./sweep.js";

/** The simulation's own contact is in use while a rule asks about a third object. */
const aside = createContact();

/** Whether an object now overlaps one of a class that takes part, other than the one that it is touching. */
export function overlapsClass(sim: Simulation, object: number, wanted: number): boolean {
  const { search, now } = sim;
  const count = search.near(object, 0);
  spendTests(sim, 0, 2 * SWEEP_COST * count, object);
  for (let at = 0; at < count; at++) {
    const third = search.found[at];
    if (sim.catalogue.classOf[third] !== wanted || third === sim.other || !takesPart(sim, third)) continue;
    if (sweepShapes(sim, aside, object, third, now, now) && aside.overlapping) return true;
  }
  return false;
}
