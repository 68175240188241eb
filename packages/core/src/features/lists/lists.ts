import type { ItemReference } from "@tagcade/model";
import type { Value } from "../../definition/compile-expression.js";
import { damaged } from "../../errors/errors.js";
import type { Feature } from "../../frame/feature.js";
import { LIST_PLACES } from "../../logic/list-places.js";
import { compileIndex } from "../../logic/selections.js";
import type { Access } from "../../values/properties.js";
import type { Scope } from "../../values/values.js";

/** `<list>`. Each item is stored under its list's name and its place. */
export const lists: Feature = {
  name: "lists",
  isUsedBy: ({ lists }) => lists !== undefined,

  start(parts) {
    const { definition, state, starts, resets, values } = parts;
    const { lists: all = [] } = definition;
    const places = state.addTable("lists", all, ({ size }) => Array.from({ length: size }, (_, at) => `${at}`));
    LIST_PLACES.set(parts, places);
    /** Where each list's given items are, as the seed fixed them. */
    const firsts = all.map(({ items }) => state.reserve(items.length));
    const items: Access = {
      read: (slot) => state.slots[slot],
      write(slot, value) {
        state.slots[slot] = value + 0;
      },
    };

    /** Gives the item's slot, or -1. */
    function compileSlot({ name, index }: ItemReference, scope: Scope): Value {
      const list = all.findIndex((each) => each.name === name);
      if (list < 0) throw damaged("definition", `it has no list "${name}"`);
      const { size } = all[list];
      const indexOf = scope.read(index);
      const placeOf = compileIndex(parts, (given) => given, size, name, scope.source);
      const first = places[list];
      return (self) => {
        const given = indexOf(self);
        const place = given >= 0 && given < size ? given | 0 : placeOf(given);
        return place < 0 ? -1 : first + place;
      };
    }

    function restore(): void {
      all.forEach(({ size, items: { length } }, list) => {
        if (size === 0) return;
        state.slots.fill(0, places[list], places[list] + size);
        state.slots.copyWithin(places[list], firsts[list], firsts[list] + length);
      });
    }

    values.readers.item = (item, scope) => {
      const slotOf = compileSlot(item, scope);
      return (self) => {
        const slot = slotOf(self);
        return slot < 0 ? Number.NaN : state.slots[slot];
      };
    };
    values.targets.item = (item, scope) => {
      const slotOf = compileSlot(item, scope);
      return (self, visit, amount) => {
        const slot = slotOf(self);
        if (slot >= 0) visit(items, slot, amount);
      };
    };
    resets.onSeed.push(() => {
      all.forEach((list, at) => {
        list.items.forEach((item, place) => {
          state.slots[firsts[at] + place] = starts.evaluate(item, -1, list);
        });
      });
      restore();
    });
    resets.onGameReset.push(restore);
    function list(name: string): number[] | undefined {
      const at = all.findIndex((each) => each.name === name);
      return at < 0 ? undefined : Array.from(state.slots.subarray(places[at], places[at] + all[at].size));
    }

    return { services: { list } };
  },
};
