import type { Expression, LogicOperation, Reference, Selection } from "./expression.js";
import { isLogicOperator, isNeeded, LOGIC_OPERATORS } from "./logic-operators.js";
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
  if (isLogic(expression)) return evaluateLogic(expression, scope);
  const values = expression.args.map((argument) => evaluate(argument, scope));
  const [a = Number.NaN, b = Number.NaN] = values;
  if (expression.op === "random") return between(a, b, scope.random?.() ?? Number.NaN) + 0;
  const operate = OPERATORS[expression.op];
  return (operate.length === 1 ? operate(a, 0) : values.reduce((left, right) => operate(left, right))) + 0;
}

/** Whether it is an operation of the short form. */
export const isLogic = (expression: Exclude<Expression, number>): expression is LogicOperation =>
  isLogicOperator(expression.op);

function evaluateLogic({ op, args }: LogicOperation, scope: Scope): number {
  const values = [0, 0, 0];
  for (const [place, argument] of args.entries()) {
    if (isNeeded(op, values[0] ?? 0, place)) values[place] = evaluate(argument, scope);
    if (!Number.isFinite(values[place])) return Number.NaN;
  }
  const [a = 0, b = 0, c = 0] = values;
  return LOGIC_OPERATORS[op](a, b, c) + 0;
}

/** The expressions in a selection. */
export const indexesIn = (selection: Selection): Expression[] =>
  selection.by === "index" ? [...indexesIn(selection.of), selection.index] : [];

/** The expressions that a reference holds itself, such as an index or a query's test. */
export function expressionsIn(reference: Reference): Expression[] {
  if (reference.op === "item") return [reference.index];
  if (!("of" in reference)) return [];
  const selected = [...("from" in reference ? indexesIn(reference.from) : []), ...indexesIn(reference.of)];
  if (reference.op === "at") return [...selected, reference.x, reference.y];
  return "value" in reference && reference.value !== undefined ? [...selected, reference.value] : selected;
}

/** Every name and query that an expression reads, from left to right, each before those inside it. */
export function referencesOf(expression: Expression): Reference[] {
  if (typeof expression === "number") return [];
  return "args" in expression
    ? expression.args.flatMap(referencesOf)
    : [expression, ...expressionsIn(expression).flatMap(referencesOf)];
}
