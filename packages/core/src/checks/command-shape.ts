import { type Command, type CommandValues, OPERATORS, type Steer } from "@tagcade/model";
import {
  checkPart,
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
} from "./shape.js";

/** An edge rule, a touch rule, an action, an object's timer, or a state. */
export type Place = "E" | "T" | "A" | "O" | "S";

export const direction = oneOf("up", "down", "left", "right");

/** What the shapes of commands and values need to know of their game. */
export interface Surroundings {
  readonly draws: unknown;
  /** Whether the game has an object or a group of that name. */
  has(name: string): boolean;
}

/** A name that selects objects. Whether the game has it shows when it is looked up. */
function selectorIn(place: Place, { has }: Surroundings): Shape {
  return (name) => {
    text(name);
    demand(name !== "self" || place !== "S", "is self, in a state");
    demand(name !== "other" || place === "T" || has(name), "is other, outside a touch rule");
  };
}

const referencesIn = (place: Place, game: Surroundings): Record<string, Shape> => ({
  global: record({ name: text }),
  object: record({ owner: selectorIn(place, game), name: text }),
});

export function expressionIn(place: Place, game: Surroundings): Shape {
  const expression: Shape = (value) => (typeof value === "object" ? tree(value) : finite(value));
  const [one, many] = [listOf(expression, 1, 1), listOf(expression, 2)].map((args) => record({ args }));
  const tree = variants("op", {
    ...Object.fromEntries(Object.entries(OPERATORS).map(([op, { length }]) => [op, length === 1 ? one : many])),
    ...referencesIn(place, game),
    random: record({ args: listOf(expression, 2, 2) }),
    draw: record({ index: indexInto(game.draws, "the draws") }),
    pointer: record({ axis: oneOf("x", "y") }),
  });
  return expression;
}

export function commandsIn(place: Place, game: Surroundings): Shape {
  const amount = expressionIn(place, game);
  const object = selectorIn(place, game);
  const commands: Shape = listOf(
    record<Command>({ type: text, source }, ({ type, value }) => {
      // Any other is a plug-in's, whose value only that knows.
      if (!Object.hasOwn(verbs, type)) return;
      const [places, shape] = verbs[type as keyof CommandValues];
      demand(places.includes(place), `is a <${type}>, which cannot stand there`);
      checkPart(shape, value, "value");
    }),
  );
  const nothing = record({});
  const change = record({ variable: variants("op", referencesIn(place, game)), amount });
  const told = { object, to: text };
  const verbs: Record<keyof CommandValues, [places: string, shape: Shape]> = {
    bounce: ["ET", nothing],
    deflect: ["T", record({ amount })],
    stick: ["ET", nothing],
    wrap: ["E", nothing],
    carry: ["T", nothing],
    die: ["ETO", nothing],
    stop: ["ETO", nothing],
    reverse: ["ETO", nothing],
    reset: ["ETAOS", record({ object: optional(object) })],
    inc: ["ETAOS", change],
    dec: ["ETAOS", change],
    set: ["ETAOS", change],
    move: ["ETAO", record({ direction, amount })],
    hop: ["A", record({ direction, amount })],
    jump: ["A", record({ direction, distance: amount, seconds: amount })],
    accelerate: ["A", record({ direction, amount, burn: optional(text) })],
    thrust: ["A", record({ amount, burn: optional(text) })],
    turn: ["A", record({ direction: oneOf("left", "right"), amount })],
    fire: ["AO", record({ object })],
    release: ["ETO", record({ object, amount })],
    reveal: ["ETAOS", record({ object, amount })],
    become: ["ETAOS", record({ sprite: text, object: place === "S" ? object : optional(object) })],
    trigger: ["S", record({ object, action: text })],
    push: ["OS", record({ state: text })],
    pop: ["OS", nothing],
    play: ["ETAOS", record({ sound: text })],
    tell: [
      "ETAOS",
      variants("message", {
        turn: record({ ...told, by: amount }),
        pose: record({ ...told, angles: amount, frames: amount }),
        reach: record({ ...told, target: record({ x: amount, y: amount }), frames: amount }),
        perform: record({ ...told, action: text }),
      }),
    ],
    if: [
      "ETAOS",
      record({ value: amount, atleast: optional(amount), atmost: optional(amount), commands, otherwise: commands }),
    ],
    steer: [
      "TAO",
      record<Steer>(
        { direction: optional(direction), toward: optional(object), away: optional(object), amount },
        (steer) => demand((steer.direction ?? steer.toward ?? steer.away) !== undefined, "has no way to go"),
      ),
    ],
  };
  return commands;
}
