import type { BuildContext, NodeValues } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { parseExpression } from "../expressions/parse-expression.js";
import type { Limits } from "../limits/limits.js";
import { splitAtCommas } from "../text/commas.js";

/** A comma may follow the last item. */
export function readList({ text, fields, children, fail, warn }: BuildContext, limits: Limits): NodeValues["list"] {
  const pieces = splitAtCommas(text).map((piece) => piece.trim());
  if (pieces.at(-1) === "") pieces.pop();
  const hasTexts = children.length > 0;
  if (hasTexts && (pieces.length > 0 || fields.size !== undefined))
    fail("a <list> of <item>s is a list of texts, and has no numbers and no size", coded("conflicting-parts"));
  if (!hasTexts && pieces.length === 0 && fields.size === undefined)
    fail('a <list> needs its items, with commas between, or a size="…"', coded("missing-child"));
  if (pieces.includes("")) fail("two commas of this list have no item between them", coded("bad-value", ",,"));
  const items = pieces.map((piece) => parseExpression(piece, limits, true, warn));
  return { ...(fields as Omit<NodeValues["list"], "items">), items };
}
