import { KEYS, LOGIC_OPERATORS, OPERATORS, type Place } from "@tagcade/model";
import {
  demand,
  finite,
  indexInto,
  listOf,
  oneOf,
  optional,
  record,
  type Shape,
  source,
  text,
  variants,
  whole,
} from "./shape.js";

/** What the shapes of commands and values need to know of their game. */
export interface Surroundings {
  readonly draws: unknown;
  /** Whether the game has an object or a group of that name. */
  has(name: string): boolean;
  /** The verbs of plug-ins, which outrank the commands of logic. */
  readonly taken?: ReadonlyMap<string, unknown>;
  /** In a routine, `self` has no known role. */
  readonly isRoutine?: boolean;
  /** What only drawing reads must leave the generator alone. */
  readonly isLive?: boolean;
}

/** A frame has no more slots than this. */
export const slot = whole(0, 9999);

/** A name that selects objects. Whether the game has it shows when it is looked up. */
export function selectorIn(place: Place, { has }: Surroundings): Shape {
  return (name) => {
    text(name);
    demand(name !== "self" || place !== "S", "is self, in a state");
    demand(name !== "other" || place === "T" || has(name), "is other, outside a touch rule");
  };
}

/** The shapes of what reads and changes values in one place. */
export function valuesIn(place: Place, game: Surroundings): Record<"expression" | "selection" | "target", Shape> {
  const expression: Shape = (value) => (typeof value === "object" ? tree(value) : finite(value));
  const selector = selectorIn(place, game);
  const of: Shape = (value) => selection(value);
  const selection = variants("by", {
    name: record({ name: selector }),
    class: record({ name: text }),
    slot: record({ name: text, slot }),
    index: record({ of, index: expression }),
  });
  const targets = {
    global: record({ name: text }),
    object: record({ owner: selector, name: text }, ({ owner }) =>
      demand(owner !== "self" || !game.isRoutine, "takes a routine's self to be known"),
    ),
    local: record({ name: text, slot }),
    item: record({ name: text, index: expression }),
    part: record({ of, name: text }),
  };
  const taking = (least: number, most?: number): Shape => record({ args: listOf(expression, least, most) });
  const total = record({ of, slot, value: expression });
  const pair = record({ from: of, of });
  const tree = variants("op", {
    ...Object.fromEntries(
      Object.entries(OPERATORS).map(([op, { length }]) => [op, length === 1 ? taking(1, 1) : taking(2)]),
    ),
    ...targets,
    random: game.isLive ? () => demand(false, "is random, in a value that only drawing reads") : taking(2, 2),
    draw: record({ index: indexInto(game.draws, "the draws") }),
    pointer: record({ axis: oneOf("x", "y") }),
    ...Object.fromEntries(Object.entries(LOGIC_OPERATORS).map(([op, { length }]) => [op, taking(length, length)])),
    count: record({ of, slot, value: optional(expression) }),
    sum: total,
    least: total,
    most: total,
    at: record({ of, x: expression, y: expression }),
    overlaps: pair,
    distance: pair,
    bearing: pair,
    down: record({ key: oneOf(...KEYS) }),
    time: record({}),
    camera: record({ axis: oneOf("x", "y") }),
    map: record({ level: text }),
    area: record({ side: oneOf("width", "height") }),
  });
  return { expression, selection, target: variants("op", targets) };
}

export const expressionIn = (place: Place, game: Surroundings): Shape => valuesIn(place, game).expression;

export const liveIn = (place: Place, game: Surroundings): Shape =>
  record({ value: expressionIn(place, { ...game, isLive: true }), source });
