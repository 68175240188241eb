import {
  type Expression,
  type GameDefinition,
  mapSprite,
  type Reference,
  referencesOf,
  type Span,
  type Sprite,
} from "@tagcade/model";
import type { Names } from "../definition/names.js";
import { hasKnownSizes, hitboxSizesOf, objectsWhere } from "../definition/uses.js";
import { firstLookOf } from "./looks.js";
import { START_HEIGHT, START_VARIABLES, START_WIDTH } from "./start-fields.js";
import { type StartPlaces, startExpression, startsNamed } from "./start-values.js";

/** A starting value that the state holds. */
export interface Start {
  readonly slot: number;
  /** -1 for a global or a value that several objects share. */
  readonly object: number;
  /** Which of its object's starting values it is. `START_WIDTH` stands for the whole first look, or the hitbox. */
  readonly start: number;
  readonly expression: Expression;
}

/** The starting values that are not known at load, each after all that it reads. */
export interface StartOrder {
  readonly all: readonly Start[];
  /** Those of them that can differ from run to run, by the seed or a kept value, and the objects that they, or a placement by them, concern. */
  readonly seeded: readonly Start[];
  readonly seededObjects: readonly number[];
  /** Those that a reset of these objects works out again. */
  renewedIn(span: Span): readonly Start[];
}

export function orderStarts(definition: GameDefinition, names: Names, places: StartPlaces): StartOrder {
  const all = sortByReading(listStarts(definition, places), (start) =>
    expressionsOf(definition, start)
      .flatMap(referencesOf)
      .flatMap((reference) => slotsReadBy(names, places, reference, start.object)),
  );
  const ranks = new Map<number, number[]>();
  all.forEach(({ object, start }, rank) => {
    if (object < 0 || start === START_WIDTH) return;
    if (!ranks.get(object)?.push(rank)) ranks.set(object, [rank]);
  });
  const renewedIn = ({ start, end }: Span): Start[] => {
    const found: number[] = [];
    for (let object = start; object < end; object++) for (const rank of ranks.get(object) ?? []) found.push(rank);
    return found.sort((a, b) => a - b).map((rank) => all[rank]);
  };
  return { all, renewedIn, ...findSeeded(definition, names, places, all) };
}

export const hasRandom = (expression: Expression): boolean =>
  typeof expression === "object" &&
  "args" in expression &&
  (expression.op === "random" || expression.args.some(hasRandom));

function findSeeded(
  definition: GameDefinition,
  names: Names,
  places: StartPlaces,
  all: readonly Start[],
): Pick<StartOrder, "seeded" | "seededObjects"> {
  const slots = new Set<number>();
  const varies = (expression: Expression, self: number): boolean =>
    hasRandom(expression) ||
    referencesOf(expression).some((each) => slotsReadBy(names, places, each, self).some((slot) => slots.has(slot)));
  for (const start of all)
    if (
      definition.variables[start.slot - places.globals]?.isKept ||
      expressionsOf(definition, start).some((each) => varies(each, start.object))
    )
      slots.add(start.slot);
  // An object's later looks are worked out after all the rest, and may read any of it.
  const seeded = all.filter(
    ({ slot, object, start }) =>
      slots.has(slot) ||
      (start === START_WIDTH &&
        definition.objects[object].sprites.flatMap(numbersOf).some((each) => varies(each, object))),
  );
  const owners = new Set(seeded.map(({ object }) => object));
  const seededObjects = objectsWhere(
    definition,
    ({ placement }, object) =>
      owners.has(object) || (placement && Object.values(placement).some((half = 0) => varies(half, object))),
  );
  return { seeded, seededObjects };
}

function listStarts({ variables, draws, objects }: GameDefinition, places: StartPlaces): Start[] {
  const shared = (slot: number, expression: Expression): Start => ({ slot, object: -1, start: -1, expression });
  const starts = [
    ...variables.map(({ value }, index) => shared(places.globals + index, value)),
    ...draws.map((value, index) => shared(places.shared + index, value)),
  ];
  places.objects.forEach((at, object) => {
    if (at < 0) return;
    for (let start = 0; start < START_VARIABLES + objects[object].variables.length; start++) {
      const expression = startExpression(objects[object], start);
      if (start === START_WIDTH ? !hasKnownSizes(objects[object]) : typeof expression !== "number")
        starts.push({ slot: at + start, object, start, expression });
    }
  });
  return starts;
}

export function expressionsOf(definition: GameDefinition, { object, start, expression }: Start): Expression[] {
  const own = definition.objects[object];
  if (start !== START_WIDTH) return [expression];
  return own.hitbox ? hitboxSizesOf(own) : numbersOf(own.sprites[firstLookOf(own)]);
}

export function numbersOf(sprite: Sprite): Expression[] {
  const found: Expression[] = [];
  mapSprite(sprite, (value) => found.push(value));
  return found;
}

export function slotsReadBy(names: Names, places: StartPlaces, reference: Reference, self: number): number[] {
  if (reference.op === "global") return [places.globals + names.global(reference.name)];
  if (reference.op === "draw") return [places.shared + reference.index];
  if (reference.op !== "object") return [];
  const object = names.owner(reference.owner, self);
  const at = places.objects[object];
  if (at < 0) return [];
  return startsNamed(names, object, reference.name).map((start) => at + (start === START_HEIGHT ? START_WIDTH : start));
}

/** File order, but for what must come earlier. It keeps its own stack, since a chain may be as long as the file. */
function sortByReading(starts: readonly Start[], slotsRead: (start: Start) => number[]): Start[] {
  const unseen = new Map(starts.map((start) => [start.slot, start]));
  const sorted: Start[] = [];
  const stack: { start: Start; reads: number[] }[] = [];
  const visit = (slot: number): void => {
    const start = unseen.get(slot);
    if (start && unseen.delete(slot)) stack.push({ start, reads: slotsRead(start).reverse() });
  };
  for (const { slot } of starts) {
    visit(slot);
    while (stack.length > 0) {
      const { start, reads } = stack[stack.length - 1];
      const next = reads.pop();
      if (next !== undefined) visit(next);
      else if (stack.pop()) sorted.push(start);
    }
  }
  return sorted;
}
