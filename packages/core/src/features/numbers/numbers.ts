import { type Expression, referencesOf } from "@tagcade/model";
import type { Value } from "../../definition/compile-expression.js";
import { objectsWhere } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { firstLookOf, showsNumber } from "../../objects/looks.js";

/** What it shows, and the width by which other objects were last placed. */
const NUMBER_FIELDS = ["value", "placedBy"];
const PLACED_BY = 1;

/** An object that can show a number. */
interface Shown {
  readonly object: number;
  /** By look. */
  readonly values: readonly (Value | undefined)[];
  /** What places again each half of a position that names its size. */
  readonly followers: (() => void)[];
}

/** Sprites that show a live value, and objects that are placed by their size. */
export const numbers: Feature = {
  name: "numbers",
  isUsedBy: ({ objects }) => objects.some(showsNumber),

  start({ definition, names, state, bodies, looks, starts, resets, values }) {
    const places = state.addTable("numbers", definition.objects, (own) =>
      showsNumber(own) ? NUMBER_FIELDS : undefined,
    );
    let shown: Shown[] = [];

    function compileShown(object: number): Shown {
      const { sprites, source } = definition.objects[object];
      const live = sprites.map((sprite) =>
        sprite.kind === "number" ? values.compile(sprite.number, object, source) : undefined,
      );
      return { object, values: live, followers: [] };
    }

    function compile(): void {
      shown = objectsWhere(definition, showsNumber).map(compileShown);
      const byObject = new Map(shown.map((each) => [each.object, each]));
      const follow = (object: number, axis: number, half: Expression = 0): void => {
        const placeAgain = (): void => bodies.placeOn(object, axis, starts.evaluate(half, object, true));
        for (const reference of referencesOf(half)) {
          if (reference.op !== "object" || (reference.name !== "width" && reference.name !== "height")) continue;
          byObject.get(names.owner(reference.owner, object))?.followers.push(placeAgain);
        }
      };
      definition.objects.forEach(({ placement }, object) => {
        if (!placement) return;
        follow(object, 0, placement.x);
        follow(object, 1, placement.y);
      });
    }

    function updateNumbers(): void {
      const { slots } = state;
      for (const { object, values: live } of shown) {
        const look = looks.indexOf(object);
        const value = live[look]?.(object) ?? Number.NaN;
        if (value === slots[places[object]] || Number.isNaN(value)) continue;
        slots[places[object]] = value;
        looks.show(object, look);
      }
      // Only now, since one position may name several widths.
      for (const { object, followers } of shown) {
        const at = places[object] + PLACED_BY;
        if (slots[at] === bodies.sizeOf(object, 0)) continue;
        slots[at] = bodies.sizeOf(object, 0);
        for (const placeAgain of followers) placeAgain();
      }
    }

    looks.numberOf = (object) => state.slots[places[object]];
    // Numbers get their sizes first, since others are placed by them.
    resets.onSeed.push((objects) => {
      for (const object of objects) {
        if (places[object] < 0) continue;
        const first = firstLookOf(definition.objects[object]);
        const { sprite } = looks.lists[object][first];
        if (sprite.kind === "number") state.slots[places[object]] = sprite.number;
        looks.show(object, first);
        state.slots[places[object] + PLACED_BY] = bodies.sizeOf(object, 0);
      }
    });
    return { compile, stages: { updateNumbers } };
  },
};
