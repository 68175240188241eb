import { hasAnimatedTiles } from "../../definition/uses.js";
import { wordsOf } from "../../definition/words.js";
import type { Feature } from "../../frame/feature.js";

/** `time`, which animated tiles go by too. */
export const clock: Feature = {
  name: "clock",
  isUsedBy: (definition, words) => words.has("time") || hasAnimatedTiles(definition),

  start({ definition, state, resets, values }) {
    // A lean game may be given features that it does not use.
    if (!wordsOf(definition).has("time") && !hasAnimatedTiles(definition)) return {};
    const restartedIn = state.addRecord("time", ["restartedIn"]);
    const { framerate } = definition.window;

    values.readers.time = () => () => (state.frame - state.slots[restartedIn]) / framerate;
    resets.onGameReset.push(() => {
      state.slots[restartedIn] = state.frame;
    });
    return {};
  },
};
