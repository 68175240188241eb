import type { Feature } from "../../frame/feature.js";
import { copyMoment } from "../../state/moment.js";
import { ChangedBodies } from "./changed-bodies.js";
import { CHANGED_BODIES, PatchedCopy } from "./patched-copy.js";

/** The bodies of up to so many objects are quicker to copy whole. */
export const MOST_COPIED_WHOLE = 200;

/** Makes a snapshot and a restore cost what has changed among the bodies. Each must equal a copy of the whole state. */
export const patches: Feature = {
  name: "patches",

  start({ definition, state, bodies, resets }) {
    const changed = new ChangedBodies(bodies, state.numbers);
    CHANGED_BODIES.set(state, changed);
    resets.onSeed.push(() => changed.forget());
    return {
      services: {
        copier: {
          blank: () => new PatchedCopy(definition, state),
          put(moment) {
            if (moment instanceof PatchedCopy && moment.isPatch) return moment.put(state, changed);
            changed.forget();
            copyMoment(moment, state);
            return false;
          },
        },
      },
    };
  },
};
