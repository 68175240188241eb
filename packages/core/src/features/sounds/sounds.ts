import type { Sound } from "@tagcade/model";
import { withAmount } from "../../commands/verb.js";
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
    /** A device cuts off an earlier sound of the same name, so the last pitch is the one that is heard. */
    function ask(sound: Sound): void {
      if (asked.includes(sound)) return;
      const isAsked = asked.some(({ name }) => name === sound.name);
      asked = isAsked ? asked.map((each) => (each.name === sound.name ? sound : each)) : [...asked, sound];
    }
    return {
      stages: { silence },
      refresh: silence,
      services: { sounds: () => asked },
      verbs: {
        play({ sound: name, pitch }, context) {
          const sound = definition.sounds[names.sound(name)];
          return withAmount(context, pitch ?? 0, (_, semitones) => ask(semitones ? { ...sound, semitones } : sound));
        },
      },
    };
  },
};
