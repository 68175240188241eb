import type { Expression, Operands } from "./parts.js";

/** A comparison that a condition, a `<when>` or an `<if>` makes. */
export interface Test {
  /** With none, the count of `selves` in play is tested. */
  readonly value?: Expression;
  /** The objects that `self` may be. */
  readonly selves: readonly number[];
  /** 1 if the value must rise to the threshold, and -1 if it must fall to it. */
  readonly sign: 1 | -1;
  readonly threshold: Expression;
}

/** The comparisons that make an expression true, or false. Of an `or`, each counts, though one would do. */
export function testsIn(test: Expression | undefined, selves: readonly number[], isTrue = true): Test[] {
  if (test === undefined || typeof test === "number") return [];
  if (!("args" in test)) return [{ value: test, selves, sign: isTrue ? 1 : -1, threshold: isTrue ? 1 : 0 }];
  const { op, args } = test;
  if (op === "not") return testsIn(args[0], selves, !isTrue);
  if (op === "and" || op === "or") return args.flatMap((arg) => testsIn(arg, selves, isTrue));
  const [value, threshold] = args;
  if (op === "==" || op === "!=") {
    const gap: Expression = { op: "abs", args: [{ op: "-", args: [value, threshold] }] };
    return (op === "==") === isTrue ? [{ value: gap, selves, sign: -1, threshold: 0 }] : [];
  }
  if (!/^[<>]/.test(op)) return [];
  const sign = op.startsWith(">") === isTrue ? 1 : -1;
  const isStrict = op.endsWith("=") !== isTrue;
  return [{ value, selves, sign, threshold: isStrict ? { op: "+", args: [threshold, sign] } : threshold }];
}

/** The tests of its commands, and of its `<else>`. What lies outside a range has no one direction, and so no test. */
export function testsOfIf({ value = 0, atleast, atmost }: Operands, selves: readonly number[]): [Test[], Test[]] {
  if (atleast === 1 && atmost === undefined && typeof value !== "number" && /^([<>=!]|not|and|or)/.test(value.op))
    return [testsIn(value, selves), testsIn(value, selves, false)];
  const passed: Test[] = [];
  if (atleast !== undefined) passed.push({ value, selves, sign: 1, threshold: atleast });
  if (atmost !== undefined) passed.push({ value, selves, sign: -1, threshold: atmost });
  const opposite = ({ sign, threshold }: Test): Test => ({
    value,
    selves,
    sign: sign > 0 ? -1 : 1,
    threshold: { op: "-", args: [threshold, sign] },
  });
  return [passed, passed.length === 1 ? passed.map(opposite) : []];
}
