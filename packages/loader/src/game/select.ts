import type { TreeNode } from "@tagcade/model";
import { reportFault } from "../diagnostics/report-fault.js";
import { parseExpression } from "../expressions/parse-expression.js";
import type { Written } from "../expressions/written.js";
import type { Needs } from "../values/needs.js";
import type { Selected } from "../values/selections.js";
import type { ExpandedGame } from "./expanded-game.js";

/** An attribute that names something, which under `<tagcade>` may hold an index. NaN after a fault. */
export function readNaming(text: string, at: TreeNode, { scope, limits, report }: ExpandedGame): Written {
  if (!scope.isShort || !text.includes("[") || scope.first(text) || scope.globals.has(text))
    return { op: "name", name: text };
  try {
    return parseExpression(text, limits, true);
  } catch (error) {
    reportFault(error, at.source, report, "bad-expression");
    return Number.NaN;
  }
}

/** What an attribute selects. Undefined if it is missing or faulty, which has been reported. */
export function selectBy(
  text: string | undefined,
  at: TreeNode,
  needs: Needs | undefined,
  game: ExpandedGame,
): Selected | undefined {
  const written = text === undefined ? Number.NaN : readNaming(text, at, game);
  return Number.isNaN(written) ? undefined : game.selections.select(written, { at, needs });
}
