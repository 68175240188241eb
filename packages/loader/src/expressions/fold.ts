import {
  type Expression,
  evaluate,
  isNeeded,
  type LogicOperation,
  type LogicOperator,
  type Operation,
  type Operator,
  type TreeNode,
} from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { type Asking, isAsking, type Written } from "./written.js";

/** Gives what stands for an operation on known numbers whose result is not finite. */
export type OnNotFinite = (operation: Operation | LogicOperation) => Expression;

/** Gives what the parts of an expression stand for. */
export interface Reader {
  name(name: string): Expression;
  ask(written: Asking): Expression;
  /** Checks a part that is never worked out. */
  skip(written: Written): void;
}

/** Puts in what each name stands for, and works out all that is then known. NaN, a reported fault, spreads silently. */
export function fold(written: Written, read: Reader, onNotFinite: OnNotFinite): Expression {
  if (typeof written === "number") return written;
  if (written.op === "name") return read.name(written.name);
  if (isAsking(written)) return read.ask(written);
  const op = written.op as Operator | LogicOperator | "random";
  const args: Expression[] = [];
  for (const [place, argument] of written.args.entries()) {
    const [first] = args;
    const isSkipped = typeof first === "number" && !isNeeded(op, first, place);
    if (isSkipped) read.skip(argument);
    args.push(isSkipped ? 0 : fold(argument, read, onNotFinite));
  }
  if (op === "if" && typeof args[0] === "number" && !Number.isNaN(args[0])) return args[args[0] === 0 ? 2 : 1] ?? 0;
  if (op !== "random") return operate(op, args, onNotFinite);
  return args.some(Number.isNaN) ? Number.NaN : { op: "random", args: args as [Expression, Expression] };
}

export function operate(
  op: Operator | LogicOperator,
  args: readonly Expression[],
  onNotFinite: OnNotFinite,
): Expression {
  if (args.some(Number.isNaN)) return Number.NaN;
  const operation = { op, args } as Operation | LogicOperation;
  if (args.some((argument) => typeof argument !== "number")) return operation;
  const value = evaluate(operation);
  return Number.isFinite(value) ? value : onNotFinite(operation);
}

/** Makes such a result an error at `node`. `whose` says for which object, where that matters. */
export function refuseAt(node: TreeNode, report: Report, whose: () => string = () => ""): OnNotFinite {
  return ({ op, args }) => {
    const divides = (op === "/" || op === "%" || op === "mod") && args.indexOf(0, 1) > 0;
    const shown = /^\w/.test(op) ? `${op}(${args.join(", ")})` : args.slice(0, 10).join(` ${op} `);
    const why = divides ? "divides by zero" : "is not a finite number";
    report.add("bad-arithmetic", node.source, () => `${whose()}this works out to ${shown}, which ${why}`, op);
    return Number.NaN;
  };
}
