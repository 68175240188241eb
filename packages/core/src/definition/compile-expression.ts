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

/** Compiles an operator of logic, given its arguments. */
export type LogicCompiler = (op: LogicOperation["op"], args: readonly Value[]) => Value;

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
  if (!operate && compileLogic) return compileLogic(expression.op as LogicOperation["op"], values);
  if (operate.length === 1) return (self) => operate(a(self), 0);
  return values.reduce((left, right) => (self) => operate(left(self), right(self)));
}
