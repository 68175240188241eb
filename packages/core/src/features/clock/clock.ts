import { wordsOf } from "../../definition/words.js";
import type { Feature } from "../../frame/feature.js";

/** `time`. */
export const clock: Feature = {
  name: "clock",
  isUsedBy: (_, words) => words.has("time"),

  start({ definition, state, resets, values }) {
    // A lean game may be given features that it does not use.
    if (!wordsOf(definition).has("time")) return {};
    const restartedIn = state.addRecord("time", ["restartedIn"]);
    const { framerate } = definition.window;

    values.readers.time = () => () => (state.frame - state.slots[restartedIn]) / framerate;
    resets.onGameReset.push(() => {
      state.slots[restartedIn] = state.frame;
    });
    return {};
  },
};
