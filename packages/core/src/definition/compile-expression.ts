import {
  between,
  type Expression,
  type LogicOperation,
  OPERATORS,
  type Operation,
  type Reference,
} from "@tagcade/model";

/** Gives a value for `self`, the acting object, which is -1 in a state. */
export type Value = (self: number) => number;

/** Compiles an operator of logic, given its arguments, and any other that it has a faster way for. */
export type LogicCompiler = (op: (LogicOperation | Operation)["op"], args: readonly Value[]) => Value | undefined;

/** Turns an expression into closures. It must equal the model's `evaluate`, but for the sign of a zero. */
export function compileExpression(
  expression: Expression,
  random: () => number,
  compileReference: (reference: Reference) => Value,
  compileLogic: LogicCompiler | undefined,
): Value {
  if (typeof expression === "number") return () => expression;
  if (!("args" in expression)) return compileReference(expression);
  const values = expression.args.map((argument) => compileExpression(argument, random, compileReference, compileLogic));
  const [a, b] = values;
  if (expression.op === "random") return (self) => between(a(self), b(self), random());
  const operate = OPERATORS[expression.op as Operation["op"]];
  return (
    compileLogic?.(expression.op, values) ??
    (operate.length > 1
      ? values.reduce((left, right) => (self) => operate(left(self), right(self)))
      : (self) => operate(a(self), 0))
  );
}
