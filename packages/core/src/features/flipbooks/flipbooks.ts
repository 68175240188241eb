import type { ObjectDefinition } from "@tagcade/model";
import { PIXEL } from "../../bodies/fields.js";
import { objectsWhere } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { frameAfter, ticksIn } from "../../objects/timing.js";

/** Frames since the present look last began. */
const FIELDS = ["ticks"];

const hasAnimatedLook = ({ sprites }: ObjectDefinition): boolean =>
  sprites.some((sprite) => sprite.kind === "image" && sprite.interval !== undefined);

/** Animated looks: images that show several frames in turn, or become another look. */
export const flipbooks: Feature = {
  name: "flipbooks",
  isUsedBy: ({ objects }) => objects.some(hasAnimatedLook),

  start({ definition, state, bodies, looks, resets }) {
    const places = state.addTable("flipbooks", definition.objects, (own) =>
      hasAnimatedLook(own) ? FIELDS : undefined,
    );
    const animated = objectsWhere(definition, (_, object) => places[object] >= 0);

    function playLooks(): void {
      const { slots } = state;
      for (const object of animated) {
        if (!bodies.isActive(object)) continue;
        const { sprite } = looks.lookOf(object);
        if (sprite.kind !== "image" || sprite.interval === undefined) continue;
        const at = places[object];
        const before = slots[at];
        const ticks = before + 1 < ticksIn(definition, sprite) ? before + 1 : 0;
        if (ticks === 0 && sprite.next !== undefined) {
          if (sprite.next !== looks.indexOf(object)) looks.change(object, sprite.next);
          continue;
        }
        const touchesByPixels = bodies.flagsOf(object) & PIXEL;
        if (touchesByPixels && frameAfter(definition, sprite, ticks) !== frameAfter(definition, sprite, before))
          bodies.startLeg(object);
        slots[at] = ticks;
      }
    }

    function rewind(object: number): void {
      if (places[object] >= 0) state.slots[places[object]] = 0;
    }

    looks.ticksOf = (object) => (places[object] < 0 ? 0 : state.slots[places[object]]);
    looks.onOtherLook = rewind;
    resets.onRestore.push(rewind);
    return { stages: { playLooks } };
  },
};
