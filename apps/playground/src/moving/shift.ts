// Adds to a number as it is written.

import { trimmed } from "../names/definitions.js";
import type { Edit } from "../text/edits.js";
import { splitPair } from "../text/pairs.js";
import type { Piece } from "../text/tags.js";

const NUMBER = String.raw`(?:\d+\.?\d*|\.\d+)`;
const PLAIN = new RegExp(`^[+-]?\\s*${NUMBER}$`);
/** A last term. What stands before its sign ends a value, and is no exponent's `e`. */
const LAST_TERM = new RegExp(
  String.raw`(?<=[\p{L}\p{N}_)\]])(?<!(?<![\p{L}\p{N}_.])[\d.]+[eE])\s*([+-])\s*(${NUMBER})$`,
  "u",
);
/** These bind more loosely than a sum. */
const LOOSE = /[<>=]|\b(?:and|or|not|lt|le|gt|ge)\b/;

/** Sums of decimals would otherwise grow tails. */
const tidy = (value: number): number => Math.round(value * 1e6) / 1e6;

const term = (value: number): string => (value === 0 ? "" : ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}`);

function outsideBrackets(expression: string): string {
  let depth = 0;
  return expression.replace(/[()]|[^()]+/g, (part) => {
    depth += part === "(" ? 1 : part === ")" ? -1 : 0;
    return depth === 0 ? part : " ";
  });
}

/** A plain number changes, and so does the last term of a sum. Any other expression gains a term. */
export function shifted(expression: string, by: number): string {
  if (PLAIN.test(expression)) return String(tidy(Number(expression.replace(/\s/g, "")) + by));
  if (LOOSE.test(outsideBrackets(expression))) return `(${expression})${term(by)}`;
  const last = LAST_TERM.exec(expression);
  return last
    ? expression.slice(0, last.index) + term(tidy(Number(`${last[1]}${last[2]}`) + by))
    : expression + term(by);
}

export const editsToShift = (piece: Piece | undefined, by: number): Edit[] =>
  trimmed(piece).map(({ file, from, to, text }) => ({ file, from, to, insert: shifted(text, by) }));

export function halvesOf(pair: Piece): Piece[] {
  return splitPair(pair.text).map((text, at) => {
    const from = at === 0 ? pair.from : pair.to - text.length;
    return { ...pair, from, to: from + text.length, text };
  });
}
