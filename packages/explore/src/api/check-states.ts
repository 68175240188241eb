import type { GameDefinition } from "@tagcade/core";
import type { ExploreOptions } from "./exploration.js";

/** Throws a `RangeError` unless `reach` and `avoid` name states that can be aimed at and kept out of. */
export function checkStates({ states }: GameDefinition, { reach, avoid = [] }: ExploreOptions): void {
  const names = states.map(({ name }) => name);
  if (reach !== undefined && !names.includes(reach)) throw new RangeError(`There is no state "${reach}".`);
  if (!Array.isArray(avoid)) throw new RangeError('"avoid" must be a list of the names of states.');
  for (const name of avoid) {
    if (!names.includes(name)) throw new RangeError(`There is no state "${name}" to avoid.`);
    if (name === names[0]) throw new RangeError(`The game starts in "${name}", so it cannot be avoided.`);
    if (name === reach) throw new RangeError(`"${name}" cannot be both reached and avoided.`);
  }
}
