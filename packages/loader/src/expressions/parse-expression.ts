import type { BuildContext, LogicOperator, Operator } from "@tagcade/model";
import type { Code } from "../diagnostics/codes.js";
import { coded, Fault } from "../diagnostics/fault.js";
import { explainInvisible } from "../diagnostics/invisible.js";
import { forgiveCase } from "../diagnostics/letter-case.js";
import { figure, list, quote } from "../diagnostics/wording.js";
import type { Limits } from "../limits/limits.js";
import { describeSignature, functionsIn, unknownFunction } from "./functions.js";
import type { Written } from "./written.js";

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

const COMPARISONS = new Map<string, LogicOperator>([
  ...(["==", "!=", "<", "<=", ">", ">="] as const).map((sign) => [sign, sign] as const),
  ["lt", "<"],
  ["le", "<="],
  ["gt", ">"],
  ["ge", ">="],
]);

/** What other languages write, and the word for it here. */
const FOREIGN = new Map(
  Object.entries({
    "=": "==",
    "===": "==",
    "!==": "!=",
    "<>": "!=",
    "=>": ">=",
    "=<": "le",
    "&&": "and",
    "&": "and",
    "||": "or",
    "|": "or",
    "!": "not",
  }),
);

export const OPERATOR_WORDS = ["and", "or", "not", "lt", "le", "gt", "ge"];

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
  const pattern =
    isShort && /[=!<>&|]/.test(text)
      ? new RegExp(`[=!]==|[=!<>]=|<>|=[<>]|&&|\\|\\||${alphabet.token.source}`, alphabet.token.flags)
      : alphabet.token;
  const tokens: readonly string[] = text.match(pattern) ?? [];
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
    const plain = Object.hasOwn(LOOKALIKES, token) ? LOOKALIKES[token] : isShort && FOREIGN.get(token);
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

  /** Each of these takes exactly two, so a long run nests. */
  function either(op: "and" | "or", operand: () => Written): Written {
    const outer = depth;
    let left = operand();
    while (take(op)) {
      deepen();
      left = { op, args: [left, operand()] };
    }
    depth = outer;
    return left;
  }

  const whole = (): Written => (isShort ? either("or", () => either("and", denial)) : sum());

  function denial(): Written {
    if (!take("not")) return comparison();
    deepen();
    const value: Written = { op: "not", args: [denial()] };
    depth--;
    return value;
  }

  function comparison(): Written {
    const left = sum();
    const op = COMPARISONS.get(tokens[at] ?? "");
    if (!op) return left;
    at++;
    const right = sum();
    if (COMPARISONS.has(tokens[at] ?? ""))
      fail('comparisons do not chain; join two with "and", as in "0 lt x and x lt 9"', tokens[at]);
    return { op, args: [left, right] };
  }

  function deepen(): void {
    if (++depth > limits.expressionDepth) {
      fail(
        `the expression nests deeper than the limit of ${figure(limits.expressionDepth)}`,
        undefined,
        "expression-limit",
      );
    }
  }

  function signed(): Written {
    deepen();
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
    if (take("(")) return closed(whole());
    if (alphabet.name.test(token) && !(isShort && OPERATOR_WORDS.includes(token))) {
      at++;
      if (isShort && take("[")) return indexed(token);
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

  function indexed(name: string): Written {
    const args = [whole()] as const;
    if (!take("]")) unexpected('an operator or "]"');
    if (!take(".")) return { op: "index", name, args };
    if (!alphabet.name.test(tokens[at] ?? "")) unexpected("the name of a value");
    return { op: "index", name, args, part: tokens[at++] };
  }

  function call(name: string): Written {
    const op = name.toLowerCase();
    const signature = functionsIn(isShort).get(op) ?? fail(unknownFunction(name, isShort), name);
    forgiveCase(name, op, warn);
    // A key may be named by a sign.
    const args: Written[] = [signature.kinds[0] === "key" ? { op: "name", name: tokens[at++] ?? "" } : whole()];
    while (take(",")) args.push(whole());
    const { length } = closed(args);
    if (length < signature.least || length > signature.most) fail(`${op} takes ${describeSignature(signature)}`, name);
    return { op, args } as Written;
  }

  if (tokens.length === 0) fail("this is empty; write a number or an expression");
  const expression = whole();
  return at < tokens.length ? unexpected("an operator") : expression;
}
