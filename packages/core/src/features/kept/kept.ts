import { damaged } from "../../errors/errors.js";
import type { Feature } from "../../frame/feature.js";
import type { KeptValues } from "../../storage/stored.js";

/** Globals that no reset changes, and that may start at what an earlier run left. */
export const kept: Feature = {
  name: "kept",
  isUsedBy: ({ variables }) => variables.some(({ isKept }) => isKept),
  start({ definition, state, variables, starts, resets }) {
    const globals = definition.variables.flatMap(({ name, isKept }, index) => (isKept ? [{ name, index }] : []));
    if (globals.length === 0) return {};
    // What they started at is hashed, since later resets read it.
    const first = state.addRecord(
      "kept",
      globals.map(({ name }) => name),
    );
    resets.onSeed.push(() => {
      for (const [at, { index }] of globals.entries())
        state.slots[first + at] = state.slots[starts.places.globals + index];
    });
    return {
      services: {
        kept: () =>
          Object.fromEntries(globals.map(({ name, index }) => [name, state.slots[variables.globals + index]])),
        checkKept(given, isOfReplay) {
          const wrong = globals.find(
            ({ name }) => Object.hasOwn(Object(given), name) && !Number.isFinite(given?.[name]),
          );
          if (wrong && isOfReplay) throw damaged("replay", `its kept value "${wrong.name}" is not a number`);
          if (wrong) throw new RangeError(`The kept value "${wrong.name}" must be a finite number.`);
        },
        startWith(values) {
          const given: KeptValues = Object(values);
          const known = globals.filter(({ name }) => Number.isFinite(given[name]));
          starts.given = new Map(known.map(({ name, index }) => [starts.places.globals + index, given[name] + 0]));
        },
      },
    };
  },
};
