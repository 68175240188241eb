import { between, type Expression, OPERATORS, type Reference, type Source } from "@tagcade/model";
import { FormatError } from "../errors.js";
import { warnNotFinite } from "../faults.js";
import type { Simulation } from "../simulation.js";
import { POINTER, RANDOM } from "../state/fields.js";
import { nextRandom } from "../state/random.js";
import { accessOf, accessOfOther } from "./access.js";
import type { Value } from "./program.js";

/**
 * Compiles an expression over live values, for objects with the role of `sample`. It must equal the model's `evaluate`.
 * A result that is not finite is reported at `source`, and given as NaN so that the caller skips its work.
 */
export function compileValue(sim: Simulation, expression: Expression, sample: number, source: Source): Value {
  const value = compile(sim, expression, sample, source);
  if (typeof expression === "number") return value;
  return (self) => {
    const result = value(self);
    if (Number.isFinite(result)) return result + 0;
    warnNotFinite(sim, source);
    return Number.NaN;
  };
}

function compile(sim: Simulation, expression: Expression, sample: number, source: Source): Value {
  if (typeof expression === "number") return () => expression;
  if (!("args" in expression)) return compileReference(sim, expression, sample, source);
  const values = expression.args.map((argument) => compile(sim, argument, sample, source));
  const [a, b] = values;
  if (expression.op === "random") return (self) => between(a(self), b(self), nextRandom(sim.header, RANDOM));
  const operate = OPERATORS[expression.op];
  if (operate.length === 1) return (self) => operate(a(self), 0);
  return values.reduce((left, right) => (self) => operate(left(self), right(self)));
}

function compileReference(sim: Simulation, reference: Reference, sample: number, source: Source): Value {
  const { slots, layout, catalogue } = sim;
  if (reference.op === "pointer") {
    const at = POINTER + (reference.axis === "x" ? 0 : 1);
    return () => sim.header[at];
  }
  if (reference.op !== "object") {
    const slot =
      reference.op === "draw" ? layout.draws + reference.index : layout.globals + catalogue.global(reference.name);
    return () => slots[slot];
  }
  const { owner, name } = reference;
  if (catalogue.meansOther(owner)) {
    const access = accessOfOther(sim, name, source);
    return () => access()?.read(sim.other) ?? Number.NaN;
  }
  const object = catalogue.owner(owner, sample);
  const read = accessOf(sim, object, name)?.read;
  if (!read) throw new FormatError(`The definition is damaged: it has no value "${owner}.${name}".`);
  return owner === "self" ? read : () => read(object);
}
