import { type Expression, type ObjectDefinition, referencesOf } from "@tagcade/model";
import { hitboxSizesOf, objectsWhere } from "../../definition/uses.js";
import type { Parts } from "../../frame/feature.js";
import { showsNumber } from "../../objects/looks.js";
import { START_WIDTH } from "../../objects/start-fields.js";
import { expressionsOf, hasRandom, numbersOf, slotsReadBy } from "../../objects/start-order.js";

const measuresOf = (own: ObjectDefinition): Expression[] => [
  ...own.sprites.flatMap(numbersOf),
  ...hitboxSizesOf(own),
  ...Object.values(own.hitbox?.offset ?? {}),
];

/** The members whose looks or hitbox read a value that differs between maps. One that holds a `random` is the seed's. */
function findResized({ definition, names, starts }: Parts): number[] {
  const slots = new Set<number>();
  const varies = (expression: Expression, self: number): boolean =>
    referencesOf(expression).some(
      (each) => each.op === "map" || slotsReadBy(names, starts.places, each, self).some((slot) => slots.has(slot)),
    );
  for (const start of starts.order.all)
    if (expressionsOf(definition, start).some((each) => varies(each, start.object))) slots.add(start.slot);
  return objectsWhere(definition, (own, object) => {
    const measures = own.onMaps && own.layout && !showsNumber(own) ? measuresOf(own) : [];
    return measures.some((each) => varies(each, object)) && !measures.some(hasRandom);
  });
}

/** Has a reset work out the sizes of those members again. Gives what does so for a state that has been replaced. */
export function followSizes(parts: Parts): (() => void) | undefined {
  const { starts, resets } = parts;
  const resized = findResized(parts);
  if (resized.length === 0) return undefined;
  const isResized = new Set(resized);
  const { all, renewedIn } = starts.order;
  const ranks = new Map(all.map((start, rank) => [start, rank]));
  const sizes = all.filter(({ object, start }) => start === START_WIDTH && isResized.has(object));
  const sizeOf = new Map(sizes.map((start) => [start.object, start]));

  function settleAll(): void {
    starts.write(sizes);
    for (const hook of resets.onResize) hook(resized);
  }

  const renew = starts.renew.bind(starts);
  starts.renew = (span, only) => {
    const objects: number[] = [];
    for (let object = span.start; object < span.end; object++) if (isResized.has(object)) objects.push(object);
    if (only || objects.length === 0) return renew(span, only);
    const due = [...renewedIn(span), ...objects.flatMap((object) => sizeOf.get(object) ?? [])];
    starts.write(due.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0)));
    for (const hook of resets.onResize) hook(objects);
  };
  // Looks are no part of the state, and may still be those of a later map.
  resets.onSeed.push(settleAll);
  return settleAll;
}
