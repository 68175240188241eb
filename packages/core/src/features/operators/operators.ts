import { isLogicOperator, LOGIC_OPERATORS } from "@tagcade/model";
import type { LogicCompiler, Value } from "../../definition/compile-expression.js";
import { hasWord } from "../../definition/words.js";
import type { Feature } from "../../frame/feature.js";

/** The commonest operators, with no call of the model's function for each. */
const ARITHMETIC: Partial<Record<string, (a: Value, b: Value) => Value>> = {
  "+": (a, b) => (self) => a(self) + b(self),
  "-": (a, b) => (self) => a(self) - b(self),
  "*": (a, b) => (self) => a(self) * b(self),
};

/** It must equal the model's `evaluate`, which stops at the first argument that is not finite. */
const compileLogic: LogicCompiler = (op, args) => {
  if (!isLogicOperator(op)) {
    const arithmetic = ARITHMETIC[op];
    return arithmetic && args.reduce(arithmetic);
  }
  const [a, b, c] = args;
  if (op === "if") {
    return (self) => {
      const test = a(self);
      const result = Number.isFinite(test) ? (test === 0 ? c : b)(self) : Number.NaN;
      return Number.isFinite(result) ? result : Number.NaN;
    };
  }
  const operate = LOGIC_OPERATORS[op];
  const [isAnd, isOr] = [op === "and", op === "or"];
  return (self) => {
    const first = a(self) + 0;
    if (!Number.isFinite(first)) return Number.NaN;
    if (isAnd && first === 0) return 0;
    if (isOr && first !== 0) return 1;
    const second = b === undefined ? 0 : b(self) + 0;
    if (!Number.isFinite(second)) return Number.NaN;
    const third = c === undefined ? 0 : c(self) + 0;
    return Number.isFinite(third) ? operate(first, second, third) : Number.NaN;
  };
};

/** Comparisons, `and`, `or`, `not` and the functions of the short form. */
export const operators: Feature = {
  name: "operators",
  isUsedBy: (_, words) => hasWord(words, ...Object.keys(LOGIC_OPERATORS)),

  start({ values, starts }) {
    values.compileLogic = starts.compileLogic = compileLogic;
    return {};
  },
};
