import type { Feature } from "../../frame/feature.js";
import { RANDOM } from "../../state/header.js";

/** How many numbers of the header are the random generator's. */
const RANDOM_SIZE = 4;

/** What steering, pushing and riding foresee of a rule that has an `if`. */
export const guards: Feature = {
  name: "guards",
  isUsedBy: ({ roles }) => roles.some(({ rules }) => rules.some((rule) => rule.if !== undefined)),

  start({ state: { header }, collisions: { cause, hooks } }) {
    const generator = new Float64Array(RANDOM_SIZE);
    // How often a rule is foreseen depends on caches, so that must draw nothing.
    hooks.foresee = (allows, self, other) => {
      const touched = cause.other;
      cause.other = other;
      for (let at = 0; at < RANDOM_SIZE; at++) generator[at] = header[RANDOM + at];
      const holds = allows(self);
      header.set(generator, RANDOM);
      cause.other = touched;
      return holds;
    };
    return {};
  },
};
