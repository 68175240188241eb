import type { BuildContext } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { parseExpression } from "../expressions/parse-expression.js";
import { isWritten, type Written } from "../expressions/written.js";
import type { Limits } from "../limits/limits.js";

export function readNumber({ text, children, fail, warn }: BuildContext, limits: Limits, isShort: boolean): Written {
  const random = children.find(({ tag }) => tag === "random")?.value;
  if (!isWritten(random)) return parseExpression(text, limits, isShort, warn);
  if (text === "") return random;
  const message = "a value is text or one <random>, not both; move the arithmetic into min and max";
  return fail(message, coded("conflicting-parts", text));
}
