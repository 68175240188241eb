import { type BuildContext, FUNCTIONS, type Operator } from "@tagcade/model";
import type { Code } from "../diagnostics/codes.js";
import { coded, Fault } from "../diagnostics/fault.js";
import { explainInvisible } from "../diagnostics/invisible.js";
import { forgiveCase } from "../diagnostics/letter-case.js";
import { nearest } from "../diagnostics/suggest.js";
import { figure, list, quote } from "../diagnostics/wording.js";
import type { Limits } from "../limits/limits.js";
import type { Written } from "./written.js";

const FUNCTION_NAMES = Object.keys(FUNCTIONS) as (keyof typeof FUNCTIONS)[];
const PLAIN_NUMBER = /^-?\d{1,15}(?:\.\d{1,20})?$/;
const NUMBER = /^\.?\d/;

interface Alphabet {
  readonly token: RegExp;
  /** Matches the tokens that are names. */
  readonly name: RegExp;
}

/** Must equal `unicode` on ASCII text. Compiling the classes of all letters takes longer than parsing a whole game. */
const ASCII: Alphabet = { token: /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?|[A-Za-z_][\w.]*|\S/g, name: /^[A-Za-z_]/ };

const unicode = (): Alphabet => ({
  token: /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?|[\p{L}_][\p{L}\p{M}\p{N}_.]*|\S/gu,
  name: /^[\p{L}_]/u,
});

/** Signs that a word processor or a keyboard layout puts in place of the plain ones. */
const LOOKALIKES: Readonly<Record<string, string>> = { "−": "-", "–": "-", "—": "-", "×": "*", "·": "*", "÷": "/" };

type Warn = BuildContext["warn"];
type ExpressionLimits = Pick<Limits, "expressionLength" | "expressionDepth">;

/** Throws a `Fault`, and nothing else. `warn` hears of a function that is written in another case. */
export function parseExpression(
  text: string,
  limits: ExpressionLimits,
  isShort = false,
  warn: Warn = () => {},
): Written {
  if (text.length > limits.expressionLength) {
    const message = `the expression is longer than the limit of ${figure(limits.expressionLength)} characters`;
    throw new Fault(message, coded("expression-limit"));
  }
  return PLAIN_NUMBER.test(text) ? Number(text) + 0 : parseTokens(text, limits, isShort, warn);
}

/** Whether an expression would read all of the text as one name. */
export function isName(text: string): boolean {
  const alphabet = alphabetFor(text);
  return alphabet.name.test(text) && text.match(alphabet.token)?.[0] === text;
}

const alphabetFor = (text: string): Alphabet => (/[^\s!-~]/.test(text) ? unicode() : ASCII);

function parseTokens(text: string, limits: ExpressionLimits, isShort: boolean, warn: Warn): Written {
  const alphabet = alphabetFor(text);
  const tokens: readonly string[] = text.match(alphabet.token) ?? [];
  let at = 0;
  let depth = -1;

  function fail(message: string, near?: string, code: Code = "bad-expression"): never {
    throw new Fault(message, coded(code, near));
  }

  function unexpected(wanted: string): never {
    const token = tokens[at];
    if (token === undefined) fail(`${quote(text)} ends where ${wanted} should follow`, text);
    const invisible = explainInvisible(token);
    if (invisible) fail(`${quote(text)} holds ${invisible}`, token);
    const comma = token === "," ? /\d+,\d+/.exec(text)?.[0] : undefined;
    if (comma) {
      const fixes = /,\d{3}$/.test(comma)
        ? [comma.replace(",", "."), comma.replace(",", "")]
        : [comma.replace(",", ".")];
      fail(`${quote(comma)} has a decimal comma; write ${list(fixes, "or")}`, comma, "decimal-comma");
    }
    const plain = Object.hasOwn(LOOKALIKES, token) ? LOOKALIKES[token] : undefined;
    if (plain) fail(`${quote(token)} is not an operator; write ${quote(plain)}`, token);
    fail(`${quote(text)} has ${quote(token)} where ${wanted} should be`, token);
  }

  function take(token: string): boolean {
    if (tokens[at] !== token) return false;
    at++;
    return true;
  }

  /** A run of one operator is one node, so that a long sum is not a deep tree. */
  function chain(operators: readonly Operator[], operand: () => Written): Written {
    let left = operand();
    let run: { op: Operator; args: Written[] } | undefined;
    for (let op = operators.find(take); op; op = operators.find(take)) {
      if (run?.op === op) run.args.push(operand());
      else run = { op, args: [left, operand()] };
      left = run;
    }
    return left;
  }

  const sum = (): Written => chain(["+", "-"], product);
  const product = (): Written => chain(["*", "/", "%"], signed);

  function signed(): Written {
    if (++depth > limits.expressionDepth) {
      fail(
        `the expression nests deeper than the limit of ${figure(limits.expressionDepth)}`,
        undefined,
        "expression-limit",
      );
    }
    let value: Written;
    if (take("-")) value = { op: "negate", args: [signed()] };
    else if (take("+")) value = signed();
    else {
      value = atom();
      if (take("^")) value = { op: "^", args: [value, signed()] };
    }
    depth--;
    return value;
  }

  function atom(): Written {
    const token = tokens[at] ?? "";
    if (take("(")) return closed(sum());
    if (alphabet.name.test(token)) {
      at++;
      return take("(") ? call(token) : { op: "name", name: token };
    }
    if (!NUMBER.test(token)) unexpected("a number or a name");
    if (!Number.isFinite(Number(token))) fail(`${quote(token)} is too large for a number`, token, "bad-arithmetic");
    at++;
    return Number(token);
  }

  function closed<T>(value: T): T {
    return take(")") ? value : unexpected('an operator or ")"');
  }

  function call(name: string): Written {
    const known = isShort ? [...FUNCTION_NAMES, "random" as const] : FUNCTION_NAMES;
    const op = known.find((each) => each === name.toLowerCase()) ?? fail(unknownFunction(name, known), name);
    forgiveCase(name, op, warn);
    const args = [sum()];
    while (take(",")) args.push(sum());
    if (op === "random")
      return closed(args).length === 2 ? { op, args } : fail("random takes two numbers, its ends", name);
    const single = !FUNCTIONS[op].takesMany;
    if (single !== (closed(args).length === 1))
      fail(`${op} takes ${single ? "one number" : "two or more numbers"}`, name);
    return { op, args };
  }

  if (tokens.length === 0) fail("this is empty; write a number or an expression");
  const expression = sum();
  return at < tokens.length ? unexpected("an operator") : expression;
}

function unknownFunction(name: string, known: readonly string[]): string {
  const isRandom = /^rand/i.test(name);
  if (isRandom && !known.includes("random"))
    return 'a random number is an element of its own: write <random min="…" max="…"/>';
  const guess = isRandom ? "random" : nearest(name, known);
  return `there is no function ${quote(name)}; ${guess ? `did you mean ${quote(guess)}?` : `there are ${list(known, "and")}`}`;
}
