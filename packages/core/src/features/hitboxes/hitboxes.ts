import { type Expression, spriteSize } from "@tagcade/model";
import { hitboxSizesOf, objectsWhere } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { firstLookOf, type Hitbox } from "../../objects/looks.js";

/** `<hitbox>`: a box that no look changes. `effects` draws the looks around it. */
export const hitboxes: Feature = {
  name: "hitboxes",
  isUsedBy: ({ objects }) => objects.some(({ hitbox }) => hitbox),

  start({ definition, looks, starts, resets }) {
    const { objects, pictures } = definition;
    /** The seed fixes them. */
    const boxes: (Hitbox | undefined)[] = objects.map(() => undefined);
    const shifted = objectsWhere(definition, ({ hitbox }) => hitbox?.offset);

    looks.hitboxOf = (object) => boxes[object];
    starts.settleHitbox = (object) => {
      const sizes = hitboxSizesOf(objects[object]).map((size) => Math.max(0, starts.evaluate(size, object)));
      const radius = sizes.length === 1 ? sizes[0] : 0;
      const [width, height] = sizes.length === 1 ? [2 * radius, 2 * radius] : sizes;
      boxes[object] = { width, height, radius, shift: [0, 0] };
    };

    function shift(some: readonly number[]): void {
      for (const object of some) {
        const own = objects[object];
        const box = boxes[object];
        if (!box || !own.hitbox?.offset) continue;
        const look = spriteSize(looks.lists[object][firstLookOf(own)].sprite, pictures);
        const read = (half: Expression = 0): number => starts.evaluate(half, object);
        box.shift[0] = (look.width - box.width) / 2 - read(own.hitbox.offset.x);
        box.shift[1] = (look.height - box.height) / 2 - read(own.hitbox.offset.y);
      }
    }

    resets.onSeed.push(() => shift(shifted));
    resets.onResize.push(shift);
    return {};
  },
};
