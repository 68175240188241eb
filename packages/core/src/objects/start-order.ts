import {
  type Expression,
  type GameDefinition,
  mapSprite,
  type Reference,
  referencesOf,
  type Span,
} from "@tagcade/model";
import type { Names } from "../definition/names.js";
import { isSettled } from "../definition/uses.js";
import { firstLookOf } from "./looks.js";
import { START_HEIGHT, START_VARIABLES, START_WIDTH } from "./start-fields.js";
import { type StartPlaces, startExpression, startNamed } from "./start-values.js";

/** A starting value that the state holds. */
export interface Start {
  readonly slot: number;
  /** -1 for a global or a value that several objects share. */
  readonly object: number;
  /** Which of its object's starting values it is. `START_WIDTH` stands for the whole first look. */
  readonly start: number;
  readonly expression: Expression;
}

/** The starting values that are not known at load, each after all that it reads. */
export interface StartOrder {
  readonly all: readonly Start[];
  /** Those that a reset of these objects works out again. */
  renewedIn(span: Span): readonly Start[];
}

export function orderStarts(definition: GameDefinition, names: Names, places: StartPlaces): StartOrder {
  const all = sortByReading(listStarts(definition, places), (start) =>
    expressionsOf(definition, start)
      .flatMap(referencesOf)
      .map((reference) => slotRead(names, places, reference, start.object)),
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
  return { all, renewedIn };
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
      if (start === START_WIDTH ? !objects[object].sprites.every(isSettled) : typeof expression !== "number")
        starts.push({ slot: at + start, object, start, expression });
    }
  });
  return starts;
}

function expressionsOf(definition: GameDefinition, { object, start, expression }: Start): Expression[] {
  if (start !== START_WIDTH) return [expression];
  const found: Expression[] = [];
  mapSprite(definition.objects[object].sprites[firstLookOf(definition.objects[object])], (value) => found.push(value));
  return found;
}

function slotRead(names: Names, places: StartPlaces, reference: Reference, self: number): number {
  if (reference.op === "global") return places.globals + names.global(reference.name);
  if (reference.op === "pointer") return -1;
  if (reference.op === "draw") return places.shared + reference.index;
  const object = names.owner(reference.owner, self);
  const start = startNamed(names, object, reference.name);
  if (places.objects[object] < 0 || start < 0) return -1;
  return places.objects[object] + (start === START_HEIGHT ? START_WIDTH : start);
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
