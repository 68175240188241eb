import { objectsWhere } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { agedIn } from "./aged.js";

const FIELDS = ["frames"];

/** The property `age`. */
export const ages: Feature = {
  name: "ages",
  isUsedBy: ({ properties }) => properties?.includes("age") === true,

  start({ definition, state, bodies, resets, values }) {
    // A lean game may be given features that it does not use.
    if (!definition.properties?.includes("age")) return {};
    const isAged = agedIn(definition);
    const places = state.addTable("ages", definition.objects, (own) => (isAged(own) ? FIELDS : undefined));
    const aged = Int32Array.from(objectsWhere(definition, isAged));
    const { framerate } = definition.window;

    values.properties.set("age", {
      read: (object) => (places[object] < 0 ? 0 : state.slots[places[object]] / framerate),
      isOf: (object) => places[object] >= 0,
    });
    resets.onEnterPlay.push((object) => {
      if (places[object] >= 0) state.slots[places[object]] = 0;
    });
    return {
      stages: {
        growOlder() {
          const { slots } = state;
          for (let at = 0; at < aged.length; at++) if (bodies.isActive(aged[at])) slots[places[aged[at]]]++;
        },
      },
    };
  },
};
