// What a definition says of each starting value.

import type { Expression, GameDefinition, ObjectDefinition, Reference } from "@tagcade/model";
import type { Names } from "../definition/names.js";
import { hasKnownSizes } from "../definition/uses.js";
import type { State } from "../state/state.js";
import type { FieldNames } from "../state/tables.js";
import {
  START_HEADING,
  START_HEIGHT,
  START_VARIABLES,
  START_VX,
  START_VY,
  START_WIDTH,
  START_X,
  START_Y,
} from "./start-fields.js";

/** In the order of the `START_` fields, with the names under which they are stored. */
const STARTS: readonly (readonly [name: string, of: (object: ObjectDefinition) => Expression | undefined])[] = [
  ["x", ({ position }) => position.x],
  ["y", ({ position }) => position.y],
  ["vx", ({ velocity }) => velocity.x],
  ["vy", ({ velocity }) => velocity.y],
  ["heading", ({ heading }) => heading],
  ["acceleration.x", ({ acceleration }) => acceleration?.x],
  ["acceleration.y", ({ acceleration }) => acceleration?.y],
  ["drag", ({ drag }) => drag],
];

/** The properties that do not always start at 0. */
const STARTS_OF_PROPERTY = new Map(
  Object.entries({
    x: [START_X],
    y: [START_Y],
    cx: [START_X, START_WIDTH],
    cy: [START_Y, START_HEIGHT],
    vx: [START_VX],
    vy: [START_VY],
    heading: [START_HEADING],
    width: [START_WIDTH],
    height: [START_HEIGHT],
  }),
);

/** Whether starting values can read it. Only a number that a text shows holds any other. */
export const isKnownAtStart = ({ op }: Reference): boolean => ["global", "object", "draw", "pointer"].includes(op);

/** Whether an object has a text, and keeps its middle on an axis. */
export const isCentredOn = ({ centred, sprites }: ObjectDefinition, axis: number): boolean =>
  centred?.includes(axis === 0 ? "x" : "y") === true &&
  sprites.some(({ kind }) => kind === "text" || kind === "number" || kind === "template");

/** What the definition gives for a starting value other than a size. */
export function startExpression(object: ObjectDefinition, start: number): Expression {
  return start < START_VARIABLES ? (STARTS[start]?.[1](object) ?? 0) : object.variables[start - START_VARIABLES].value;
}

/** Which starting values of an object a name reads: one, a corner and a size for a middle, or none if it starts at 0. */
export function startsNamed(names: Names, object: number, name: string): readonly number[] {
  const variable = names.variableOf(object, name);
  if (variable >= 0) return [START_VARIABLES + variable];
  return (!names.lacksProperty(name) && STARTS_OF_PROPERTY.get(name)) || [];
}

function isKnown(object: ObjectDefinition): boolean {
  for (let start = 0; start < START_VARIABLES + object.variables.length; start++)
    if (typeof startExpression(object, start) === "object") return false;
  return hasKnownSizes(object);
}

/** Where the starting values are among the slots. An object has a record only if some of its own are not known at load. */
export interface StartPlaces {
  readonly globals: number;
  readonly shared: number;
  readonly objects: Int32Array;
}

export function placeStarts({ variables, draws, objects }: GameDefinition, state: State): StartPlaces {
  let last: FieldNames = [];
  /** Only those that a reset works out again have a name. */
  function fieldsOf(object: ObjectDefinition): FieldNames {
    const fields: (string | undefined)[] = [];
    for (let start = 0; start < START_VARIABLES + object.variables.length; start++) {
      const isNamed = typeof startExpression(object, start) === "object";
      fields.push(
        isNamed ? (STARTS[start]?.[0] ?? `self.${object.variables[start - START_VARIABLES].name}`) : undefined,
      );
    }
    if (fields.length !== last.length || fields.some((name, at) => name !== last[at])) last = fields;
    return last;
  }
  return {
    globals: state.reserve(variables.length),
    shared: state.reserve(draws.length),
    objects: state.addTable("starts", objects, (object) => (isKnown(object) ? undefined : fieldsOf(object))),
  };
}
