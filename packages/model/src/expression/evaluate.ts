import type { Expression, Reference } from "./expression.js";
import { between, OPERATORS } from "./operators.js";

/** Where `evaluate` gets what an expression does not hold. */
export interface Scope {
  read?(reference: Reference): number;
  /** A random number from 0 up to 1. */
  random?(): number;
}

/**
 * The value of an expression, the same on every JavaScript engine, and never -0.
 * It is NaN where the expression needs something that the scope does not give.
 *
 * @example
 * evaluate(object.position.x, { random: Math.random });
 */
export function evaluate(expression: Expression, scope: Scope = {}): number {
  if (typeof expression === "number") return expression;
  if (!("args" in expression)) return scope.read?.(expression) ?? Number.NaN;
  const values = expression.args.map((argument) => evaluate(argument, scope));
  const [a = Number.NaN, b = Number.NaN] = values;
  if (expression.op === "random") return between(a, b, scope.random?.() ?? Number.NaN) + 0;
  const operate = OPERATORS[expression.op];
  return (operate.length === 1 ? operate(a, 0) : values.reduce((left, right) => operate(left, right))) + 0;
}

/** Every name that an expression reads, from left to right. */
export function referencesOf(expression: Expression): Reference[] {
  if (typeof expression === "number") return [];
  return "args" in expression ? expression.args.flatMap(referencesOf) : [expression];
}
