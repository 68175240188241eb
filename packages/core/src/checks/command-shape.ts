import {
  type Command,
  commandNamed,
  OPERATORS,
  type Place,
  readPart,
  WORDS,
  type Word,
  type WordPart,
} from "@tagcade/model";
import { isJoined } from "../definition/uses.js";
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
  const shapes = new Map<string, Shape>();
  const list = listOf(
    record<Command>({ type: text, source }, ({ type, value }) => {
      const word = commandNamed(type);
      // Any other is a plug-in's, whose value only that knows.
      if (!word) return;
      demand(word.command.places.includes(place), `is a <${type}>, which cannot stand there`);
      const shape = shapes.get(type) ?? (type === "tell" ? tellShape(object, amount) : shapeOfWord(word));
      shapes.set(type, shape);
      checkPart(shape, value, "value");
    }),
  );

  function commands(given: unknown): void {
    list(given);
    (given as readonly Command[]).forEach((command, at, all) => {
      const fits = !isJoined(command) || all[at - 1]?.type === command.type;
      checkPart(() => demand(fits, `is joined to no <${command.type}>`), command, at);
    });
  }

  function shapeOfPart(part: WordPart): Shape {
    const { type } = readPart(part);
    if (part.names === "target") return variants("op", referencesIn(place, game));
    if (part.names === "object") return object;
    if (type === "expression") return amount;
    if (type === "pair") return record({ x: amount, y: amount });
    const words = WORDS.find((word) => word.type === type)?.form?.words;
    return words ? oneOf(...words) : text;
  }

  function shapeOfWord(word: Word): Shape {
    const parts = Object.entries({ ...word.attributes, ...word.children });
    // A state has no self for a look to belong to.
    const needsObject = place === "S" && parts.some(([, { names }]) => names === "look");
    const fields = parts.map(([name, part]) => {
      const mayLack = readPart(part).isOptional && part.default === undefined && !(needsObject && name === "object");
      return [name, mayLack ? optional(shapeOfPart(part)) : shapeOfPart(part)];
    });
    return record(
      {
        ...Object.fromEntries(fields),
        ...(word.amount && { amount }),
        ...(word.attributes?.variable?.names === "target" && { isJoined: optional(oneOf(true)) }),
        ...(word.holds && { commands }),
        ...(word.type === "if" && { otherwise: commands }),
      },
      (value) =>
        demand(word.oneOf?.some((name) => value[name] !== undefined) ?? true, `has none of ${word.oneOf?.join(", ")}`),
    );
  }

  return commands;
}

/** Its path is cut in two, and each message has other parts. */
function tellShape(object: Shape, amount: Shape): Shape {
  const told = { object, to: text };
  return variants("message", {
    turn: record({ ...told, by: amount }),
    pose: record({ ...told, angles: amount, frames: amount }),
    reach: record({ ...told, target: record({ x: amount, y: amount }), frames: amount }),
    perform: record({ ...told, action: text }),
  });
}
