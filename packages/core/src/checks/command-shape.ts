import { type Command, commandNamed, type Place, readPart, WORDS, type Word, type WordPart } from "@tagcade/model";
import { isJoined } from "../definition/uses.js";
import { clipEnd } from "./clip-shape.js";
import { type Surroundings, selectorIn, valuesIn } from "./expression-shape.js";
import { logicShapes } from "./logic-shape.js";
import {
  checkPart,
  demand,
  listOf,
  oneOf,
  optional,
  record,
  type Shape,
  source,
  tableOf,
  text,
  variants,
} from "./shape.js";

export const direction = oneOf("up", "down", "left", "right");

export function commandsIn(place: Place, game: Surroundings): Shape {
  const values = valuesIn(place, game);
  const amount = values.expression;
  const object = selectorIn(place, game);
  const shapes = new Map<string, Shape>(Object.entries(logicShapes(values, commands)));
  const selections = optional(tableOf(values.selection));
  const list = listOf(
    record<Command>({ type: text, source, selections }, ({ type, value }) => {
      const word = commandNamed(type);
      // Any other is a plug-in's, whose value only that knows.
      if (!word || game.taken?.has(type)) return;
      demand(
        (word.command.shortPlaces ?? word.command.places).includes(place),
        `is a <${type}>, which cannot stand there`,
      );
      const shape = shapes.get(type) ?? (type === "tell" ? tellShape(object, amount) : shapeOfWord(word));
      shapes.set(type, shape);
      checkPart(shape, value, "value");
      demand(!game.isRoutine || type !== "reset" || value.object !== undefined, "is a bare <reset>, in a routine");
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
    if (part.names === "target") return values.target;
    if (part.names === "object") return object;
    if (type === "expression") return amount;
    if (type === "pair") return record({ x: amount, y: amount });
    const words = WORDS.find((word) => word.type === type)?.form?.words;
    return words ? oneOf(...words) : text;
  }

  function shapeOfWord(word: Word): Shape {
    const parts = Object.entries({ ...word.attributes, ...word.children });
    // A state has no self to act, or for a look to belong to.
    const needsObject = place === "S" && word.type !== "reset";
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
    play: record({ ...told, clip: text, frames: amount, speed: amount, end: optional(clipEnd) }),
    stop: record({ ...told, clip: text, frames: amount }),
  });
}
