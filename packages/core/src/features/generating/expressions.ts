// Expressions as code. Each must equal its closure, in its result and in what it draws and reports, in order.

import {
  between,
  type Expression,
  isLogicOperator,
  LOGIC_OPERATORS,
  type LogicOperator,
  OPERATORS,
  type Operator,
  type Reference,
} from "@tagcade/model";
import { js, type Piece } from "./code.js";
import { finderOf } from "./places.js";
import type { Spot } from "./spot.js";

/** The remainder of whole numbers is many times faster than that of any others. */
const remainder = (a: Piece, b: Piece, ofOthers: Piece): Piece =>
  js`(${a} | 0) === ${a} && (${b} | 0) === ${b} && ${a} > 0 && ${b} > 0 ? (${a} | 0) % (${b} | 0) : ${ofOthers}`;

/** The operators that are written out. The rest are calls of the model's functions. */
const WRITTEN: Partial<Record<Operator | LogicOperator, (a: Piece, b: Piece, call: Piece) => Piece>> = {
  "+": (a, b) => js`${a} + ${b}`,
  "-": (a, b) => js`${a} - ${b}`,
  "*": (a, b) => js`${a} * ${b}`,
  "/": (a, b) => js`${a} / ${b}`,
  "%": remainder,
  mod: remainder,
  negate: (a) => js`0 - ${a}`,
  min: (a, b) => js`Math.min(${a}, ${b})`,
  max: (a, b) => js`Math.max(${a}, ${b})`,
  "==": (a, b) => js`${a} === ${b} ? 1 : 0`,
  "!=": (a, b) => js`${a} !== ${b} ? 1 : 0`,
  "<": (a, b) => js`${a} < ${b} ? 1 : 0`,
  "<=": (a, b) => js`${a} <= ${b} ? 1 : 0`,
  ">": (a, b) => js`${a} > ${b} ? 1 : 0`,
  ">=": (a, b) => js`${a} >= ${b} ? 1 : 0`,
  not: (a) => js`${a} === 0 ? 1 : 0`,
  and: (_, b) => js`${b} !== 0 ? 1 : 0`,
  or: (_, b) => js`${b} !== 0 ? 1 : 0`,
};

/** An engine leaves out a call that has never been made, and can then keep whole numbers whole. It would not a plain NaN. */
const noNumber = (): number => Number.NaN;

function apply({ code }: Spot, op: Operator | LogicOperator, [a, b = js`0`, c = js`0`]: readonly Piece[]): Piece {
  const call = js`${code.give(isLogicOperator(op) ? LOGIC_OPERATORS[op] : OPERATORS[op])}(${a}, ${b}, ${c})`;
  return WRITTEN[op]?.(a, b, call) ?? call;
}

function writeLogic(spot: Spot, op: LogicOperator, args: readonly Expression[]): Piece {
  const { code } = spot;
  const [result, done] = [code.name(), code.name()];
  const giveUp = js`{ ${result} = ${code.give(noNumber)}(); break ${done}; }`;
  function finite(argument: Expression): Piece {
    const value = spot.read(argument);
    if (typeof argument !== "number") code.add(js`if (!isFinite(${value})) ${giveUp}`);
    return value;
  }
  code.add(js`let ${result}; ${done}: {`);
  const first = code.keep(js`${finite(args[0])} + 0`);
  if (op === "if") {
    code.add(js`if (${first} !== 0) {`);
    code.add(js`${result} = ${finite(args[1])}; } else {`);
    code.add(js`${result} = ${finite(args[2])}; } }`);
    return result;
  }
  if (op === "and") code.add(js`if (${first} === 0) { ${result} = 0; break ${done}; }`);
  if (op === "or") code.add(js`if (${first} !== 0) { ${result} = 1; break ${done}; }`);
  const rest = args.slice(1, 3).map((argument) => code.keep(js`${finite(argument)} + 0`));
  code.add(js`${result} = ${apply(spot, op, [first, ...rest])}; }`);
  return result;
}

function writeReference(spot: Spot, reference: Reference): Piece {
  const { parts, code, locals, sample, source } = spot;
  const { op } = reference;
  const isValue = op === "local" || op === "global" || op === "item" || op === "object" || op === "part";
  const find = isValue ? finderOf(spot, reference) : undefined;
  if (!find) return locals.call(parts.values.scopeOf(sample, source).read(reference), reference);
  const { cell, isThere, otherwise } = find();
  if (cell && !isThere) return code.keep(cell);
  const read = (object: number): number =>
    (object < 0 ? undefined : otherwise?.accessOf(object)?.read(object)) ?? Number.NaN;
  const missing = otherwise ? js`${code.give(read)}(${otherwise.object})` : js`${code.give(noNumber)}()`;
  return code.keep(cell && isThere ? js`${isThere} ? ${cell} : ${missing}` : missing);
}

export function writeExpression(spot: Spot, expression: Expression): Piece {
  const { parts, code } = spot;
  if (typeof expression === "number") return js`${expression}`;
  if (!("args" in expression)) return writeReference(spot, expression);
  const { op, args } = expression;
  if (op === "random") {
    const [a, b] = args.map(spot.read);
    return code.keep(js`${code.give(between)}(${a}, ${b}, ${code.give(parts.state.random)}())`);
  }
  if (isLogicOperator(op)) return writeLogic(spot, op, args);
  const first = spot.read(args[0]);
  if (OPERATORS[op].length === 1) return code.keep(apply(spot, op, [first]));
  return args.slice(1).reduce<Piece>((left, right) => code.keep(apply(spot, op, [left, spot.read(right)])), first);
}

/** A call that reports a result that is not finite, and gives NaN. */
export function reportOf({ parts, code, source }: Spot): Piece {
  const report = (): number => {
    parts.events.warnNotFinite(source);
    return Number.NaN;
  };
  return js`${code.give(report)}()`;
}

/** As `VerbContext.compile`: NaN, and reported, where the result is not finite. */
export function writeAmount(spot: Spot, expression: Expression): Piece {
  const value = spot.read(expression);
  if (typeof expression === "number") return value;
  return spot.code.keep(js`isFinite(${value}) ? ${value} + 0 : ${reportOf(spot)}`);
}
