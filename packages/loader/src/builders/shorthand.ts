import type { BuildContext, Builder } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { slashAdvice } from "../diagnostics/wording.js";
import { parseExpression } from "../expressions/parse-expression.js";
import { isWritten, type Written } from "../expressions/written.js";
import type { Limits } from "../limits/limits.js";

const IN_COMMANDS = { else: "it stands inside its <if>, after the commands" };

/** A built-in takes no attribute but those that it lists, and its children stand in order. */
export function strict(builders: readonly Builder[]): Builder[] {
  return builders.map((builder) => ({
    attributes: {},
    ordered: true,
    ...(builder.offers && { advice: IN_COMMANDS }),
    ...builder,
  }));
}

/** The text, as the path of `what`. */
export function readPath({ text, fail, warn }: BuildContext, what: string): string {
  if (text === "") fail(`this is empty; write the path of ${what}`, coded("bad-value"));
  if (text.includes("\\")) warn(slashAdvice(text), coded("backslash-path", text));
  return text;
}

/** What every element that holds a number has: its text is an expression, or its one child is a `<random>`. */
export const HOLDS_NUMBER = { text: true, socket: { random: "random?" } } as const;

export function readNumber({ text, children, fail, warn }: BuildContext, limits: Limits): Written {
  const random = children[0]?.value;
  if (!isWritten(random)) return parseExpression(text, limits, warn);
  if (text === "") return random;
  const message = "a value is text or one <random>, not both; move the arithmetic into min and max";
  return fail(message, coded("conflicting-parts", text));
}

/** For an element with attributes and a number: the number joins them as `value`. With `fallback`, it may be left out. */
export function withNumber(limits: Limits, fallback?: number): Pick<Builder, "text" | "socket" | "build"> {
  return {
    ...HOLDS_NUMBER,
    build(context) {
      const omitted = context.text === "" && context.children.length === 0;
      return { ...context.fields, value: omitted && fallback !== undefined ? fallback : readNumber(context, limits) };
    },
  };
}
