import { KEYS, type Place, type Rule, type StateDefinition } from "@tagcade/model";
import { checkViews, trackingShape } from "./camera-shape.js";
import { commandsIn } from "./command-shape.js";
import { expressionIn, liveIn, type Surroundings } from "./expression-shape.js";
import {
  anything,
  boolean,
  distinct,
  type Fields,
  listOf,
  oneOf,
  optional,
  record,
  type Shape,
  source,
  text,
} from "./shape.js";

export function behaviourShapes(game: Surroundings): Record<"roles" | "states" | "routines", Shape> {
  const name = optional(text);
  const sides = optional(listOf(oneOf("top", "bottom", "left", "right"), 1));
  const [edge, touch] = (["E", "T"] as const).map((place) => {
    const limit = optional(expressionIn(place, game));
    const selectors = { class: name, object: name, unless: name, sprite: name };
    return record({
      edges: sides,
      sides,
      ...selectors,
      slower: limit,
      faster: limit,
      if: limit,
      commands: commandsIn(place, game),
    });
  });
  const timersIn = (place: Place): Shape =>
    listOf(
      record({
        repeats: boolean,
        if: optional(expressionIn(place, game)),
        seconds: expressionIn(place, game),
        commands: commandsIn(place, game),
        source,
      }),
    );
  const timeIn = (place: Place): Record<"whens" | "sequences", Shape> => ({
    whens: optional(listOf(record({ test: expressionIn(place, game), commands: commandsIn(place, game), source }))),
    sequences: optional(listOf(record({ commands: commandsIn(place, game), source }))),
  });
  const commands = commandsIn("S", game);
  const test = oneOf("atleast", "atmost", "remaining");
  const threshold = expressionIn("S", game);
  const role = record({
    rules: listOf(record<Rule>({ source }, (rule) => (rule.edges === undefined ? touch : edge)(rule))),
    actions: distinct(record({ name: text, commands: commandsIn("A", game) })),
    timers: timersIn("O"),
    ...timeIn("O"),
    inputs: optional(
      listOf(
        record({
          keys: listOf(oneOf(...KEYS)),
          if: optional(expressionIn("A", game)),
          commands: commandsIn("A", game),
          source,
        }),
      ),
    ),
  });
  const bindings = listOf(record({ key: oneOf(...KEYS), if: optional(threshold), commands, source }));
  const plainKeys = distinct(anything, "key");
  const state = record({
    name: text,
    shows: listOf(text),
    still: optional(listOf(text)),
    camera: name,
    tracking: optional(trackingShape(threshold, liveIn("S", game))),
    viewOf: name,
    music: name,
    inputs(given) {
      bindings(given);
      plainKeys((given as Fields[]).filter((binding) => binding.if === undefined));
    },
    conditions: listOf(record({ class: name, object: name, variable: name, test, threshold, commands, source })),
    timers: timersIn("S"),
    ...timeIn("S"),
    source,
  });
  const routine = record({
    name: text,
    takes: listOf(text),
    commands: commandsIn("O", { ...game, isRoutine: true }),
    source,
  });
  const listed = distinct(state, "name", 1);
  const states: Shape = (given) => {
    listed(given);
    checkViews(given as StateDefinition[]);
  };
  return { routines: optional(distinct(routine)), roles: listOf(role), states };
}
