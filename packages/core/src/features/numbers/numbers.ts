import { type Expression, numbersShown, type ObjectDefinition, referencesOf } from "@tagcade/model";
import type { Value } from "../../definition/compile-expression.js";
import { objectsWhere } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { firstLookOf, showsNumber } from "../../objects/looks.js";
import { START_WIDTH } from "../../objects/start-fields.js";
import { isCentredOn, startsNamed } from "../../objects/start-values.js";
import { withNumbers } from "./fill.js";

/** What it shows first, and the width by which other objects were last placed. */
const NUMBER_FIELDS = ["value", "placedBy"];
const PLACED_BY = 1;
/** Only an object with a template has this, and its further holes follow. */
const PLACED_BY_HEIGHT = 2;

const fieldOf = (hole: number): number => (hole === 0 ? 0 : PLACED_BY_HEIGHT + hole);

const hasTemplate = ({ sprites }: ObjectDefinition): boolean => sprites.some(({ kind }) => kind === "template");

/** An object that can show a number. */
interface Shown {
  readonly object: number;
  /** By look, and then by hole. */
  readonly values: readonly (readonly Value[])[];
  /** How many axes of its size are watched. */
  readonly axes: number;
  /** What places again each half of a position that names its size. */
  readonly followers: (() => void)[];
}

/** Sprites that show live values, and objects that are placed by their size. */
export const numbers: Feature = {
  name: "numbers",
  isUsedBy: ({ objects }) => objects.some(showsNumber),

  start({ definition, names, state, bodies, looks, starts, resets, values }) {
    const fieldsByHoles: string[][] = [];
    const places = state.addTable("numbers", definition.objects, (own) => {
      if (!showsNumber(own)) return undefined;
      if (!hasTemplate(own)) return NUMBER_FIELDS;
      const holes = own.sprites.reduce((most, sprite) => Math.max(most, numbersShown(sprite).length), 0);
      const further = Array.from({ length: holes - 1 }, (_, index) => `value.${index + 2}`);
      fieldsByHoles[holes] ??= [...NUMBER_FIELDS, "placedByHeight", ...further];
      return fieldsByHoles[holes];
    });
    const shown = new Map<number, Shown>();

    function compileShown(object: number): Shown {
      const own = definition.objects[object];
      const live = own.sprites.map((sprite) =>
        numbersShown(sprite).map((number) => values.compile(number, object, own.source)),
      );
      return { object, values: live, axes: hasTemplate(own) ? 2 : 1, followers: [] };
    }

    function follow(object: number, axis: number, half: Expression = 0): void {
      const placeAgain = (): void => bodies.placeOn(object, axis, starts.placeOf(object, axis));
      for (const reference of referencesOf(half)) {
        if (reference.op !== "object") continue;
        const { name } = reference;
        const owner = names.owner(reference.owner, object);
        const size = startsNamed(names, owner, name)[1];
        // What keeps its middle is not moved by its own size, and moves nothing that is placed by that middle.
        const isMoved =
          name === "width" || name === "height"
            ? owner !== object || !isCentredOn(definition.objects[object], axis)
            : size !== undefined && !isCentredOn(definition.objects[owner], size - START_WIDTH);
        if (isMoved) shown.get(owner)?.followers.push(placeAgain);
      }
    }

    function compile(): void {
      for (const object of objectsWhere(definition, showsNumber)) shown.set(object, compileShown(object));
      definition.objects.forEach(({ placement }, object) => {
        if (!placement) return;
        follow(object, 0, placement.x);
        follow(object, 1, placement.y);
      });
    }

    /** Gives whether the size is another than was last noted. */
    function noteSize({ object, axes }: Shown): boolean {
      let isNew = false;
      for (let axis = 0; axis < axes; axis++) {
        const at = places[object] + PLACED_BY + axis;
        isNew ||= state.slots[at] !== bodies.sizeOf(object, axis);
        state.slots[at] = bodies.sizeOf(object, axis);
      }
      return isNew;
    }

    function updateNumbers(): void {
      const { slots } = state;
      for (const { object, values: live } of shown.values()) {
        const look = looks.indexOf(object);
        let isNew = false;
        for (let hole = 0; hole < live[look].length; hole++) {
          const at = places[object] + fieldOf(hole);
          const value = live[look][hole](object);
          if (value === slots[at] || Number.isNaN(value)) continue;
          slots[at] = value;
          isNew = true;
        }
        if (isNew) looks.show(object, look);
      }
      // Only now, since one position may name several widths.
      for (const each of shown.values()) if (noteSize(each)) for (const placeAgain of each.followers) placeAgain();
    }

    looks.fillIn = (object, sprite) => withNumbers(sprite, (hole) => state.slots[places[object] + fieldOf(hole)]);
    // Numbers get their sizes first, since others are placed by them.
    resets.onSeed.push((objects) => {
      for (const object of objects) {
        const each = shown.get(object);
        if (!each) continue;
        const first = firstLookOf(definition.objects[object]);
        numbersShown(looks.lists[object][first].sprite).forEach((number, hole) => {
          state.slots[places[object] + fieldOf(hole)] = number;
        });
        looks.show(object, first);
        noteSize(each);
      }
    });
    return { compile, stages: { updateNumbers } };
  },
};
