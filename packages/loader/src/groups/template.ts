// The holes and escapes of a text, under <tagcade>.

import type { Hole, TextLine, TreeNode } from "@tagcade/model";
import { coded, Fault } from "../diagnostics/fault.js";
import type { Report } from "../diagnostics/report.js";
import { reportFault, warnAt } from "../diagnostics/report-fault.js";
import { quote } from "../diagnostics/wording.js";
import { parseExpression } from "../expressions/parse-expression.js";
import type { Asking } from "../expressions/written.js";
import type { Limits } from "../limits/limits.js";
import { textColumns } from "../text/columns.js";
import { noEscape } from "../text/escapes.js";
import { valueNode } from "../tree/nodes.js";

/** The items of a list of texts, by its name. */
export type TextsOf = (list: string) => readonly string[] | undefined;

/** Members that change only a text's size or colour share what is made of it. */
const known = new WeakMap<TreeNode, readonly TextLine<TreeNode>[]>();

const ESCAPES: Readonly<Record<string, string>> = { "{{": "{", "}}": "}", "\\\\": "\\" };
const MOST_DIGITS = 20;

/** The lines of a `<content>`. Each hole is a `<number>` at its place. After a fault there is one empty line. */
export function readTemplate(
  content: TreeNode,
  textsOf: TextsOf,
  report: Report,
  limits: Limits,
): readonly TextLine<TreeNode>[] {
  let lines = known.get(content);
  try {
    lines ??= parseTemplate(content, textsOf, report, limits);
  } catch (error) {
    reportFault(error, content.source, report, "bad-value");
    lines = [{ pieces: [], columns: 0 }];
  }
  known.set(content, lines);
  return lines;
}

function parseTemplate(
  { value, source }: TreeNode,
  textsOf: TextsOf,
  report: Report,
  limits: Limits,
): TextLine<TreeNode>[] {
  let pieces: (string | Hole<TreeNode>)[] = [];
  const lines = [pieces];
  for (const [piece, inside] of String(value).matchAll(/\{\{|\}\}|\\.?|\{([^{}]*)\}|[^{}\\]+|./gsu)) {
    if (piece === "\\n") {
      pieces = [];
      lines.push(pieces);
    } else if (inside !== undefined) {
      const [expression, format] = splitHole(inside, piece);
      const written = parseExpression(expression, limits, true, warnAt(source, report));
      const item = typeof written === "object" && written.op === "index" && !written.part ? written : undefined;
      const texts = item && textsOf(item.name);
      if (texts) checkItem(item, texts, format, piece);
      pieces.push({
        number: valueNode("number", texts ? item.args[0] : written, source),
        ...(texts ? { texts } : format),
      });
    } else {
      const text = Object.hasOwn(ESCAPES, piece) ? ESCAPES[piece] : plain(piece);
      pieces.push(typeof pieces.at(-1) === "string" ? `${pieces.pop()}${text}` : (text ?? ""));
    }
  }
  const columnsOf = (piece: string | Hole<TreeNode>): number => (typeof piece === "string" ? textColumns(piece) : 0);
  return lines.map((each) => ({ pieces: each, columns: each.reduce((sum, piece) => sum + columnsOf(piece), 0) }));
}

function checkItem(
  { name, args: [index] }: Asking & { op: "index" },
  texts: readonly string[],
  format: object,
  hole: string,
): void {
  if (Object.keys(format).length > 0)
    throw refusal(`${quote(hole)} shows a text, which has no digits or decimals`, hole);
  if (typeof index === "number" && (index <= -1 || index >= texts.length))
    throw new Fault(
      `${quote(name)} has no item ${index}: they are numbered from 0 to ${texts.length - 1}`,
      coded("out-of-range", name),
    );
}

function plain(piece: string): string {
  if (piece.startsWith("\\")) throw refusal(noEscape(piece), piece);
  if (piece === "{") throw refusal('this "{" opens a hole that no "}" closes; write {{ for a brace', piece);
  if (piece === "}") throw refusal('this "}" closes no hole; write }} for a brace', piece);
  return piece;
}

function splitHole(inside: string, hole: string): [expression: string, format: Omit<Hole, "number">] {
  const [expression = "", ...rest] = inside.split(":").map((part) => part.trim());
  if (expression === "") throw refusal("this hole is empty; write a value in it, or {{ and }} for braces", hole);
  if (rest.length === 0) return [expression, {}];
  const [, digits, decimals] = /^(\d+)?(?:\.(\d+))?$/.exec(rest.join(":")) ?? [];
  if (!(digits || decimals) || Math.max(Number(digits ?? 0), Number(decimals ?? 0)) > MOST_DIGITS) {
    const forms = `a count of digits, as in {score:5}, or of decimals, as in {time:.1}, up to ${MOST_DIGITS}`;
    throw refusal(`after the colon of ${quote(hole)} comes ${forms}`, hole);
  }
  return [expression, { ...(digits && { digits: Number(digits) }), ...(decimals && { decimals: Number(decimals) }) }];
}

const refusal = (message: string, near: string): Fault => new Fault(message, coded("bad-value", near));
