import { type Expression, evaluate, type Operation, type Operator, type TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import type { Written } from "./written.js";

/** Gives what stands for an operation on known numbers whose result is not finite. */
export type OnNotFinite = (operation: Operation) => Expression;

/** Puts `read(name)` for each name, and works out all that is then known. NaN, a reported fault, spreads silently. */
export function fold(written: Written, read: (name: string) => Expression, onNotFinite: OnNotFinite): Expression {
  if (typeof written === "number") return written;
  if (written.op === "name") return read(written.name);
  const args = written.args.map((argument) => fold(argument, read, onNotFinite));
  if (written.op !== "random") return operate(written.op, args, onNotFinite);
  return args.some(Number.isNaN) ? Number.NaN : { op: "random", args: args as [Expression, Expression] };
}

export function operate(op: Operator, args: readonly Expression[], onNotFinite: OnNotFinite): Expression {
  if (args.some(Number.isNaN)) return Number.NaN;
  const operation = { op, args };
  if (args.some((argument) => typeof argument !== "number")) return operation;
  const value = evaluate(operation);
  return Number.isFinite(value) ? value : onNotFinite(operation);
}

/** Makes such a result an error at `node`. `whose` says for which object, where that matters. */
export function refuseAt(node: TreeNode, report: Report, whose: () => string = () => ""): OnNotFinite {
  return ({ op, args }) => {
    const divides = (op === "/" || op === "%") && args.indexOf(0, 1) > 0;
    const shown = /^\w/.test(op) ? `${op}(${args.join(", ")})` : args.slice(0, 10).join(` ${op} `);
    const why = divides ? "divides by zero" : "is not a finite number";
    report.add("bad-arithmetic", node.source, () => `${whose()}this works out to ${shown}, which ${why}`, op);
    return Number.NaN;
  };
}
