import type { ObjectDefinition } from "@tagcade/model";
import { framesIn, objectsWhere } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";

/** Frames since its animation's first frame began. */
const ANIMATION_FIELDS = ["ticks"];

const isAnimated = ({ animation, sprites }: ObjectDefinition): boolean => animation !== undefined && sprites.length > 1;

/** `<animation>`. */
export const animation: Feature = {
  name: "animation",
  isUsedBy: ({ objects }) => objects.some(isAnimated),

  start({ definition, state, bodies, looks, starts, resets }) {
    const places = state.addTable("animation", definition.objects, (own) =>
      isAnimated(own) ? ANIMATION_FIELDS : undefined,
    );
    const animated = objectsWhere(definition, isAnimated).map((object) => {
      const { interval = 0, frames = [0] } = definition.objects[object].animation ?? {};
      /** `lasts` is how many frames each picture lasts. The seed fixes it. */
      return { object, interval, frames, lasts: 1 };
    });

    function animate(): void {
      const { slots } = state;
      for (const { object, frames, lasts } of animated) {
        if (!bodies.isActive(object)) continue;
        const shown = ++slots[places[object]] / lasts;
        if (!Number.isInteger(shown)) continue;
        if (shown === frames.length) slots[places[object]] = 0;
        looks.change(object, frames[shown % frames.length]);
      }
    }

    resets.onSeed.push(() => {
      for (const each of animated) each.lasts = framesIn(definition, starts.evaluate(each.interval, each.object));
    });
    resets.onRestore.push((object) => {
      if (places[object] >= 0) state.slots[places[object]] = 0;
    });
    return { stages: { animate } };
  },
};
