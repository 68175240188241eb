import type { Feature } from "../../frame/feature.js";

const FIELDS = ["frames"];

/** The property `age`. */
export const ages: Feature = {
  name: "ages",
  isUsedBy: ({ properties }) => properties?.includes("age") === true,

  start({ definition, state, bodies, resets, values }) {
    // A lean game may be given features that it does not use.
    if (!definition.properties?.includes("age")) return {};
    const places = state.addTable("ages", definition.objects, () => FIELDS);
    const { framerate } = definition.window;

    values.properties.set("age", { read: (object) => state.slots[places[object]] / framerate });
    resets.onEnterPlay.push((object) => {
      state.slots[places[object]] = 0;
    });
    return {
      stages: {
        growOlder() {
          const { slots } = state;
          for (let object = 0; object < bodies.count; object++) if (bodies.isActive(object)) slots[places[object]]++;
        },
      },
    };
  },
};
