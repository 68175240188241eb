// Starting values. Those that were not known at load are drawn into the state, where later resets read them.

import { type Expression, evaluate, type ObjectDefinition, type Reference, type Source } from "@tagcade/model";
import { warn } from "../faults.js";
import type { Catalogue } from "../setup/catalogue.js";
import type { Simulation } from "../simulation.js";
import {
  RANDOM,
  START_HEADING,
  START_HEIGHT,
  START_VARIABLES,
  START_VX,
  START_VY,
  START_WIDTH,
  START_X,
  START_Y,
} from "../state/fields.js";
import { nextRandom } from "../state/random.js";
import { sizeOf } from "./body.js";
import { firstLookOf } from "./look.js";

const START_OF_FIELD = new Map([
  ["x", START_X],
  ["y", START_Y],
  ["vx", START_VX],
  ["vy", START_VY],
  ["heading", START_HEADING],
  ["width", START_WIDTH],
  ["height", START_HEIGHT],
]);

/** In the order of the `START_` fields. */
const EXPRESSIONS: readonly ((object: ObjectDefinition) => Expression | undefined)[] = [
  ({ position }) => position.x,
  ({ position }) => position.y,
  ({ velocity }) => velocity.x,
  ({ velocity }) => velocity.y,
  ({ heading }) => heading,
  ({ acceleration }) => acceleration?.x,
  ({ acceleration }) => acceleration?.y,
  ({ drag }) => drag,
];

/** What the definition gives for a starting value other than a size. */
export function startExpression(object: ObjectDefinition, start: number): Expression {
  return start < START_VARIABLES
    ? (EXPRESSIONS[start]?.(object) ?? 0)
    : object.variables[start - START_VARIABLES].value;
}

/** Which starting value of an object a name stands for, or -1 for one that always starts at 0. */
export function startNamed(catalogue: Catalogue, object: number, name: string): number {
  const variable = catalogue.variableOf(object, name);
  return variable < 0 ? (START_OF_FIELD.get(name) ?? -1) : START_VARIABLES + variable;
}

/** One of an object's starting values, as last drawn. */
export function startOf(sim: Simulation, object: number, start: number): number {
  const at = sim.layout.starts[object];
  if (at >= 0) return sim.slots[at + start];
  if (start === START_WIDTH) return sim.looks[object][firstLookOf(sim.definition, object)].width;
  if (start === START_HEIGHT) return sim.looks[object][firstLookOf(sim.definition, object)].height;
  return evaluate(startExpression(sim.definition.objects[object], start));
}

/** Evaluates an expression of `self` over starting values. For a placement, the size of a number is its present one. */
export function drawStart(sim: Simulation, expression: Expression, self: number, placing = false): number {
  return draw(sim, expression, sim.definition.objects[self], (reference) => readStart(sim, reference, self, placing));
}

/** The same, for the global or shared draw whose starting value is at `slot`. */
export function drawShared(sim: Simulation, expression: Expression, slot: number): number {
  const { variables, states } = sim.definition;
  const owner = variables[slot - sim.layout.globalStarts] ?? { name: "a grid", source: states[0].source };
  return draw(sim, expression, owner, (reference) => readStart(sim, reference, -1, false));
}

/** A result that is not finite counts as 0. */
function draw(
  sim: Simulation,
  expression: Expression,
  owner: { readonly name: string; readonly source: Source },
  read: (reference: Reference) => number,
): number {
  if (typeof expression === "number") return expression + 0;
  const value = evaluate(expression, { read, random: () => nextRandom(sim.header, RANDOM) });
  if (Number.isFinite(value)) return value;
  warn(sim, "not-finite", `a starting value of "${owner.name}" gave no finite number, so it is 0`, owner.source);
  return 0;
}

function readStart(sim: Simulation, reference: Reference, self: number, placing: boolean): number {
  const { slots, layout, catalogue } = sim;
  if (reference.op === "global") return slots[layout.globalStarts + catalogue.global(reference.name)];
  if (reference.op === "pointer") return 0;
  if (reference.op === "draw") return slots[layout.draws + reference.index];
  const object = catalogue.owner(reference.owner, self);
  const start = startNamed(catalogue, object, reference.name);
  const isSize = start === START_WIDTH || start === START_HEIGHT;
  if (placing && isSize && layout.number[object] >= 0) return sizeOf(sim, object, start - START_WIDTH);
  return start < 0 ? 0 : startOf(sim, object, start);
}
