import { type GameDefinition, type List, SHORT_FIELDS } from "@tagcade/model";
import { behaviourShapes } from "./behaviour-shape.js";
import { expressionIn, liveIn, type Surroundings } from "./expression-shape.js";
import { mapsShape } from "./map-shape.js";
import { checkNames, objectShape } from "./object-shape.js";
import { picturesShape, rigShape } from "./rig-shape.js";
import {
  anything,
  boolean,
  checkPart,
  demand,
  distinct,
  type Fields,
  finite,
  indexInto,
  ink,
  listOf,
  oneOf,
  optional,
  record,
  source,
  text,
  whole,
} from "./shape.js";
import { sounds } from "./sound-shape.js";

const size = { width: whole(1), height: whole(1) };

const window = record({
  ...size,
  name: text,
  background: ink,
  fullscreen: boolean,
  framerate: whole(1, 255),
  area: optional(record(size)),
});

const MOST_ITEMS = 1_000_000;

/** Whether some objects, whose shape is not yet known, have one of that name or under it. */
const hasName = (objects: unknown, wanted: string): boolean =>
  Array.isArray(objects) &&
  objects.map(Object).some(({ name, grid, groups }) => [name, grid, groups].flat().includes(wanted));

export function checkGame(definition: Fields, taken: ReadonlyMap<string, unknown>): void {
  // A starting value that names an `other` which the game lacks is refused when that is looked up.
  const starting: Surroundings = { draws: definition.draws, has: () => true };
  const ownerless = expressionIn("S", starting);
  let hasOther: boolean | undefined;
  const live = liveIn("O", { ...starting, has: (other) => (hasOther ??= hasName(definition.objects, other)) });
  record({
    window,
    touches: optional(oneOf("placement")),
    properties: optional(listOf(oneOf(...SHORT_FIELDS))),
    sounds,
    levels: optional(distinct(record({ name: text, maps: listOf(record({ width: finite, height: finite }), 1) }))),
    leastArea: optional(record(size)),
    pictures: picturesShape,
    maps: optional(mapsShape(definition)),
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
    objects: listOf(objectShape(definition, expressionIn("O", starting), live)),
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
  record({ states: listOf(record({ maps: optional(listOf(indexInto(definition.maps, "the maps"))) })) })(definition);
}
