// Adds to a number as it is written.

import { trimmed } from "../names/definitions.js";
import type { Edit } from "../text/edits.js";
import { commaIn } from "../text/pairs.js";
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

/** A plain number changes, and so does the last term of a sum. Any other expression gains a term. */
export function shifted(expression: string, by: number): string {
  if (PLAIN.test(expression)) return String(tidy(Number(expression.replace(/\s/g, "")) + by));
  if (LOOSE.test(expression.replace(/\(.*\)/s, ""))) return `(${expression})${term(by)}`;
  const last = LAST_TERM.exec(expression);
  return last
    ? expression.slice(0, last.index) + term(tidy(Number(`${last[1]}${last[2]}`) + by))
    : expression + term(by);
}

export const editsToShift = (piece: Piece | undefined, by: number): Edit[] =>
  trimmed(piece).map(({ file, from, to, text }) => ({ file, from, to, insert: shifted(text, by) }));

/** The halves of a pair. */
export function halvesOf(pair: Piece): Piece[] {
  const comma = commaIn(pair.text);
  if (comma < 0) return [];
  return [
    { ...pair, to: pair.from + comma, text: pair.text.slice(0, comma) },
    { ...pair, from: pair.from + comma + 1, text: pair.text.slice(comma + 1) },
  ];
}
