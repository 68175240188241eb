import { type Expression, numbersShown, type ObjectDefinition, type Reference, referencesOf } from "@tagcade/model";
import type { Value } from "../../definition/compile-expression.js";
import { objectsWhere } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { firstLookOf, showsNumber } from "../../objects/looks.js";
import { START_WIDTH } from "../../objects/start-fields.js";
import { isCentredOn, isKnownAtStart, startsNamed } from "../../objects/start-values.js";
import { createFiller } from "./fill.js";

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
  /** Whether its height is noted too. */
  readonly hasHeight: boolean;
  /** What places again each half of a position that names its size. */
  readonly followers: (() => void)[];
}

/** Sprites that show live values, and objects that are placed by their size. */
export const numbers: Feature = {
  name: "numbers",
  isUsedBy: ({ objects }) => objects.some(showsNumber),

  start({ definition, names, state, bodies, looks, starts, resets, values, collisions }) {
    const fieldsByHoles: string[][] = [];
    const places = state.addTable("numbers", definition.objects, (own) => {
      if (!showsNumber(own)) return undefined;
      if (!hasTemplate(own)) return NUMBER_FIELDS;
      const holes = own.sprites.reduce((most, sprite) => Math.max(most, numbersShown(sprite).length), 0);
      const further = Array.from({ length: holes - 1 }, (_, index) => `value.${index + 2}`);
      fieldsByHoles[holes] ??= [...NUMBER_FIELDS, "placedByHeight", ...further];
      return fieldsByHoles[holes];
    });
    let shown: Shown[] = [];
    let byObject = new Map<number, Shown>();

    function compileShown(object: number): Shown {
      const own = definition.objects[object];
      const live = own.sprites.map((sprite) =>
        numbersShown(sprite).map((number) => values.compile(number, object, own.source)),
      );
      return { object, values: live, hasHeight: hasTemplate(own), followers: [] };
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
        if (isMoved) byObject.get(owner)?.followers.push(placeAgain);
      }
    }

    function compile(): void {
      shown = objectsWhere(definition, showsNumber).map(compileShown);
      byObject = new Map(shown.map((each) => [each.object, each]));
      definition.objects.forEach(({ placement }, object) => {
        if (!placement) return;
        follow(object, 0, placement.x);
        follow(object, 1, placement.y);
      });
      const isLive = (read: Reference): boolean =>
        read.op === "object" ? values.properties.has(read.name) : !isKnownAtStart(read);
      const holes = shown.flatMap(({ object }) => definition.objects[object].sprites.flatMap(numbersShown));
      if (holes.flatMap(referencesOf).some(isLive))
        resets.afterSeed.push(() => collisions.budget.startFrame(), updateNumbers);
    }

    /** Gives whether the size is another than was last noted. */
    function noteSize({ object, hasHeight }: Shown): boolean {
      const { slots } = state;
      const at = places[object];
      const width = bodies.sizeOf(object, 0);
      if (slots[at + PLACED_BY] === width && (!hasHeight || slots[at + PLACED_BY_HEIGHT] === bodies.sizeOf(object, 1)))
        return false;
      slots[at + PLACED_BY] = width;
      if (hasHeight) slots[at + PLACED_BY_HEIGHT] = bodies.sizeOf(object, 1);
      return true;
    }

    function updateNumbers(): void {
      const { slots } = state;
      for (const { object, values: live } of shown) {
        const look = looks.indexOf(object);
        const holes = live[look];
        let isNew = false;
        for (let hole = 0; hole < holes.length; hole++) {
          const at = places[object] + fieldOf(hole);
          const value = holes[hole](object);
          if (value === slots[at] || Number.isNaN(value)) continue;
          slots[at] = value;
          isNew = true;
        }
        if (isNew) looks.show(object, look);
      }
      // Only now, since one position may name several widths.
      for (const each of shown) if (noteSize(each)) for (const placeAgain of each.followers) placeAgain();
    }

    looks.fillIn = createFiller((object, hole) => state.slots[places[object] + fieldOf(hole)]);
    // Numbers get their sizes first, since others are placed by them.
    resets.onSeed.push((objects) => {
      for (const object of objects) {
        const each = byObject.get(object);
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
