import type { Feature } from "../../frame/feature.js";

/** A state's `music`. It follows from the stack, and so adds nothing to the state. */
export const music: Feature = {
  name: "music",
  isUsedBy: ({ states }) => states.some((state) => state.music !== undefined),

  start({ definition, names, stack, resets }) {
    const ofStates = definition.states.map((state) =>
      state.music === undefined ? undefined : definition.sounds[names.sound(state.music)],
    );
    let era = 0;
    const nextEra = (): void => {
      era++;
    };
    resets.onGameReset.push(nextEra);
    return {
      refresh: nextEra,
      services: {
        soundtrack() {
          const { states } = stack;
          for (let depth = states.length - 1; depth >= 0; depth--) {
            const sound = ofStates[states[depth]];
            if (sound) return { sound, paused: depth < states.length - 1, era };
          }
          return undefined;
        },
      },
    };
  },
};
