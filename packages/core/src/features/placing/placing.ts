import { PLACED } from "../../bodies/fields.js";
import { IndexList } from "../../bodies/index-list.js";
import type { Feature } from "../../frame/feature.js";

/** `touches: "placement"`: what a command placed, or brought into play, counts as moving for one frame. */
export const placing: Feature = {
  name: "placing",
  isUsedBy: ({ touches }) => touches === "placement",

  start({ definition, bodies, resets }) {
    // A lean game may be given features that it does not use.
    if (definition.touches !== "placement") return {};
    /** Those that a rule has placed in this frame. Their turn is the next. */
    const late = new IndexList(bodies.count);

    function mark(object: number): void {
      if (bodies.isInPlay(object)) bodies.changeFlags(object, PLACED, 0);
    }

    bodies.notePlaced = (object) => (bodies.phase === "other" ? mark(object) : late.add(object));
    resets.onGameReset.push(() => {
      for (let object = 0; object < bodies.count; object++) bodies.changeFlags(object, 0, PLACED);
    });
    return {
      refresh: () => late.clear(),
      stages: {
        markPlacedByRules() {
          for (let object = late.pop(); object >= 0; object = late.pop()) mark(object);
        },
      },
    };
  },
};
