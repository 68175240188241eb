import {
  type GameDefinition,
  KEYS,
  type List,
  type ObjectDefinition,
  type Place,
  type Rule,
  SHORT_FIELDS,
  WAVES,
} from "@tagcade/model";
import { commandsIn, direction } from "./command-shape.js";
import { expressionIn, type Surroundings } from "./expression-shape.js";
import { MOST, picturesShape, rigShape } from "./rig-shape.js";
import {
  anything,
  boolean,
  checkPart,
  color,
  demand,
  distinct,
  type Fields,
  finite,
  indexInto,
  listOf,
  Misfit,
  matching,
  oneOf,
  optional,
  record,
  type Shape,
  shared,
  source,
  text,
  variants,
  whole,
  within,
} from "./shape.js";

const size = { width: whole(1), height: whole(1) };

const window = record({
  ...size,
  name: text,
  background: color,
  fullscreen: boolean,
  framerate: whole(1, 255),
  area: optional(record(size)),
});

const seconds = within(0, Number.MAX_VALUE);
const tone = record({ seconds, pitch: finite, to: finite });
const note = variants("wave", { ...Object.fromEntries(WAVES.map((wave) => [wave, tone])), rest: record({ seconds }) });
const sounds = distinct(record({ name: text, volume: within(0, 1), notes: listOf(note) }));

/** As many as `toFixed` takes. */
const MOST_DIGITS = 100;

const MOST_ITEMS = 1_000_000;

function spriteShape({ pictures, rigs }: Fields, value: Shape): Shape {
  const measure = within(0, MOST);
  const length: Shape = (given) => (typeof given === "number" ? measure(given) : value(given));
  const point = record({ x: value, y: value });
  const flip = optional(oneOf("horizontal", "vertical"));
  const hole = record({
    number: value,
    digits: optional(whole(0, MOST_DIGITS)),
    decimals: optional(whole(0, MOST_DIGITS)),
  });
  const piece: Shape = (given) => (typeof given === "string" ? undefined : hole(given));
  return record(
    { name: optional(text) },
    variants("kind", {
      rectangle: record({ width: length, height: length, color }),
      circle: record({ radius: length, color }),
      text: record({ content: text, columns: whole(0), size: length, color }),
      number: record({ number: value, size: length, color }),
      template: record({ lines: listOf(record({ pieces: listOf(piece), columns: whole(0) }), 1), size: length, color }),
      image: record({ picture: indexInto(pictures, "the pictures"), flip }),
      bitmap: record({ rows: listOf(matching(/^[.*]*$/, "a row of . and *"), 1), scale: length, color, flip }),
      puppet: record({ rig: indexInto(rigs, "the rigs"), scale: length }),
      lines: record({ lines: listOf(record({ from: point, to: point, thickness: length, color }), 1) }),
    }),
  );
}

function objectShape(game: Fields, value: Shape): Shape {
  const pair = record({ x: value, y: value });
  const name = optional(text);
  const fields = {
    name: text,
    class: name,
    groups: shared(listOf(text)),
    grid: name,
    block: name,
    sprites: shared(listOf(spriteShape(game, value), 1)),
    animation: optional(shared(record({ interval: value, frames: listOf(whole(0), 1) }))),
    position: pair,
    placement: optional(record({ x: optional(value), y: optional(value) })),
    layout: optional(
      record({
        level: text,
        places: listOf((place) => (place === null ? undefined : pair(place)), 1),
        hidden: boolean,
      }),
    ),
    centred: optional(listOf(oneOf("x", "y"))),
    velocity: shared(pair),
    acceleration: optional(pair),
    heading: optional(value),
    drag: optional((drag) => (typeof drag === "number" ? share(drag) : value(drag))),
    facing: optional(direction),
    index: optional(whole(0)),
    hidden: boolean,
    fixed: optional(boolean),
    collisions: shared(record({ enabled: boolean, type: oneOf("box", "pixel") })),
    variables: shared(distinct(record({ name: text, value }))),
    role: indexInto(game.roles, "the roles"),
    source: shared(source),
  };
  const share = within(0, 1);
  const ofRole: ObjectDefinition["variables"][] = [];
  return record<ObjectDefinition>(fields, ({ sprites, animation, block, grid, groups, variables, role }) => {
    demand(!animation?.frames.some((frame) => frame >= sprites.length), "has a frame that is no sprite of it");
    demand(sprites.length === 1 || sprites.every(({ kind }) => kind !== "puppet"), "has a puppet among other sprites");
    demand(block === undefined || block === grid || groups.includes(block), "is not under its own block");
    ofRole[role] ??= variables;
    const first = ofRole[role];
    const isAlike =
      first === variables ||
      (first.length === variables.length && first.every((each, at) => each.name === variables[at].name));
    demand(isAlike, "has other variables than the objects that share its role");
  });
}

/** Every name stands for one unbroken run of objects. Gives the names. */
function checkNames(objects: readonly ObjectDefinition[]): ReadonlyMap<string, number> {
  const OWN = -2;
  /** For a group or a grid, the last object under it. */
  const ends = new Map<string, number>();
  objects.forEach(({ name, groups, grid }, index) => {
    const extend = (selector: string): void => {
      const end = ends.get(selector) ?? index - 1;
      if (end === OWN || end === index) throw new Misfit(`have the name "${selector}" twice`);
      if (end !== index - 1) throw new Misfit(`under "${selector}" are not next to each other`);
      ends.set(selector, index);
    };
    for (const group of groups) extend(group);
    if (grid !== undefined) extend(grid);
    if (ends.has(name)) throw new Misfit(`have the name "${name}" twice`);
    ends.set(name, OWN);
  });
  return ends;
}

function behaviourShapes(game: Surroundings): Record<"roles" | "states" | "routines", Shape> {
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
  return { routines: optional(distinct(routine)), roles: listOf(role), states: distinct(state, "name", 1) };
}

export function checkGame(definition: Fields, taken: ReadonlyMap<string, unknown>): void {
  // A starting value that names an `other` which the game lacks is refused when that is looked up.
  const starting: Surroundings = { draws: definition.draws, has: () => true };
  const ownerless = expressionIn("S", starting);
  record({
    window,
    touches: optional(oneOf("placement")),
    properties: optional(listOf(oneOf(...SHORT_FIELDS))),
    sounds,
    levels: optional(distinct(record({ name: text, maps: listOf(record({ width: finite, height: finite }), 1) }))),
    leastArea: optional(record(size)),
    pictures: picturesShape,
    rigs: optional(listOf(rigShape(definition.pictures))),
    draws: listOf(ownerless),
    variables: distinct(record({ name: text, value: ownerless, source, isKept: optional(boolean) })),
    lists: optional(
      distinct(
        record<List>({ name: text, size: whole(0, MOST_ITEMS), items: listOf(ownerless), source }, ({ size, items }) =>
          demand(items.length <= size, "has more items than its size"),
        ),
      ),
    ),
    roles: listOf(anything),
    objects: listOf(objectShape(definition, expressionIn("O", starting))),
  })(definition);
  let names: ReadonlyMap<string, number> | undefined;
  checkPart(
    (objects) => {
      names = checkNames(objects as GameDefinition["objects"]);
    },
    definition.objects,
    "objects",
  );
  record(behaviourShapes({ draws: definition.draws, taken, has: (name) => names?.has(name) ?? false }))(definition);
}
