import { createContact, SWEEP_COST } from "../shapes/contact.js";
import type { Collisions } from "./collisions.js";
import { sweepShapes } from "./sweep.js";

/** The move's own contact is in use while a rule asks about a third object. */
const aside = createContact();

/** Whether an object now overlaps one of a class that takes part, other than the one that it is touching. */
export function overlapsClass(collisions: Collisions, object: number, wanted: number): boolean {
  const { search } = collisions;
  const { now } = collisions.bodies;
  const count = search.near(object, 0);
  collisions.budget.spend(0, 2 * SWEEP_COST * count, object);
  for (let at = 0; at < count; at++) {
    const third = search.found[at];
    if (
      collisions.names.classOf[third] !== wanted ||
      third === collisions.cause.other ||
      !collisions.bodies.takesPart(third)
    )
      continue;
    if (sweepShapes(collisions, aside, object, third, now, now) && aside.overlapping) return true;
  }
  return false;
}
