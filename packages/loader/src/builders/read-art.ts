import type { BuildContext, Color, Range, Vector } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { figure, quote } from "../diagnostics/wording.js";
import { parseExpression } from "../expressions/parse-expression.js";
import type { Written } from "../expressions/written.js";
import type { Limits } from "../limits/limits.js";
import { splitAtCommas } from "../text/commas.js";
import { symbols } from "../text/symbols.js";
import { readColor } from "./read-literals.js";
import { readNumber } from "./read-number.js";

const MOST_SYMBOLS = 4096;

const TAKEN: Readonly<Record<string, string>> = { ".": "is always clear", "*": "always has the shape's color" };

export function readPalette(context: BuildContext): Record<string, Color> {
  const { text, fail } = context;
  const words = text.match(/\S+/g) ?? [];
  const form = "a palette is pairs of a symbol and a colour, with spaces between, as in r #e43b44 w white";
  if (words.length === 0) fail(`this is empty; ${form}`, coded("bad-value"));
  if (words.length > 2 * MOST_SYMBOLS)
    fail(`a palette has at most ${figure(MOST_SYMBOLS)} symbols`, coded("size-limit"));
  const palette: Record<string, Color> = {};
  for (let at = 0; at < words.length; at += 2) {
    const [symbol = "", color] = [words[at], words[at + 1]];
    const refuse = (fault: string): never => fail(`${quote(symbol)} ${fault}`, coded("bad-value", symbol));
    if (Object.hasOwn(TAKEN, symbol)) refuse(`${TAKEN[symbol]}; choose another symbol`);
    if (symbol.match(symbols())?.[0] !== symbol) refuse(`is not one character; ${form}`);
    if (Object.hasOwn(palette, symbol)) refuse("is in this palette twice");
    palette[symbol] = readColor({ ...context, text: color ?? refuse(`has no colour; ${form}`) }, true);
  }
  return palette;
}

export function readRanges({ text, fail }: BuildContext): Range[] {
  const wanted = "write whole numbers and ranges, such as 0 1 4-7";
  const pieces = text
    .replace(/\s+/g, " ")
    .replaceAll(" - ", "-")
    .match(/[^ ,]+/g);
  return (pieces ?? fail(`this is empty; ${wanted}`, coded("bad-value"))).map((piece) => {
    const [, first, last = first] = /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(piece) ?? [];
    if (first === undefined) fail(`${quote(piece)} is no frame; ${wanted}`, coded("bad-value", piece));
    return [Number(first), Number(last)];
  });
}

/** One value stands for both. */
export function readFactors(context: BuildContext, limits: Limits): Vector<Written> {
  const { text, fail, warn } = context;
  const [first = "", second, ...more] = splitAtCommas(text);
  if (more.length > 0) fail(`${quote(text)} must be one value, or two with a comma between`, coded("bad-value", text));
  if (second === undefined) {
    const both = readNumber(context, limits, true);
    return { x: both, y: both };
  }
  if (/^[+-]?\d+,\d+$/.test(text)) {
    const fix = `write ${text.replace(",", ".")} if that is a decimal comma, or else ${text.replace(",", ", ")}`;
    warn(`${quote(text)} is read as two numbers; ${fix}`, coded("ambiguous-comma", text));
  }
  const half = (piece: string): Written => parseExpression(piece.trim(), limits, true, warn);
  return { x: half(first), y: half(second) };
}
