import { type Expression, isLogic, OPERATORS, type Reference } from "@tagcade/model";

/** The least and the greatest that a starting value can turn out to be. Undefined where that cannot be told. */
export type Extremes = readonly [least: number, greatest: number] | undefined;

/** A chain of names may be 200,000 long. */
const DEEPEST = 200;

/** Tries each operator on the ends of its arguments. `follow` gives the starting value that a name stands for. */
export function createExtremes(follow: (name: Reference) => Expression): (value: Expression) => Extremes {
  const known = new WeakMap<object, Extremes>();

  function extremesOf(value: Expression, depth: number): Extremes {
    if (typeof value === "number") return Number.isNaN(value) ? undefined : [value, value];
    if (known.has(value) || depth > DEEPEST) return known.get(value);
    known.set(value, workOut(value, depth + 1));
    return known.get(value);
  }

  function workOut(value: Exclude<Expression, number>, depth: number): Extremes {
    if (!("args" in value)) return extremesOf(follow(value), depth);
    if (isLogic(value)) return undefined;
    const { op } = value;
    const args = value.args.map((argument) => extremesOf(argument, depth));
    if (op === "random") return args[0] && args[1] && spanOf([...args[0], ...args[1]]);
    const operate = OPERATORS[op];
    if (operate.length === 1) return args[0] && spanOf(args[0].map((end) => operate(end, 0)));
    return args.reduce((left, right) => {
      // A random number all but never lands on 0, so 1 / random(0, 1) is no fault.
      const unbounded = right && op === "/" && right[0] <= 0 && right[1] >= 0;
      if (!left || !right || unbounded || (op === "^" && right[0] < 0)) return undefined;
      return spanOf(left.flatMap((a) => right.map((b) => operate(a, b))));
    });
  }

  return (value) => extremesOf(value, 0);
}

function spanOf(ends: readonly number[]): Extremes {
  return ends.some(Number.isNaN) ? undefined : [Math.min(...ends), Math.max(...ends)];
}
