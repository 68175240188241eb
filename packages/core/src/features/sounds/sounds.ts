import { type Feature, SILENCE } from "../../frame/feature.js";

/** `<play>`. */
export const sounds: Feature<"play"> = {
  name: "sounds",
  verbs: ["play"],

  start({ definition, names }) {
    /** What the last frame asked for, each once. */
    let asked = SILENCE;
    const silence = (): void => {
      asked = SILENCE;
    };
    return {
      stages: { silence },
      refresh: silence,
      services: { sounds: () => asked },
      verbs: {
        play({ sound: name }) {
          const sound = definition.sounds[names.sound(name)];
          return () => {
            if (!asked.includes(sound)) asked = [...asked, sound];
          };
        },
      },
    };
  },
};
