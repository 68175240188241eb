import type { BuildContext } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { quote } from "../diagnostics/wording.js";
import { symbols } from "../text/symbols.js";

/** A text is one line, so where an editor has wrapped it, the break and its indent are one space. */
export function oneLine(text: string): string {
  return text.replace(/[ \t\n]+/g, (space, offset: number) => {
    if (offset === 0 || offset + space.length === text.length) return "";
    return space.includes("\n") ? " " : space.replaceAll("\t", " ");
  });
}

export function readPixels({ text, fail }: BuildContext): string {
  const stranger = /[^.*]/u.exec(text)?.[0];
  if (text !== "" && stranger === undefined) return text;
  const found = stranger === undefined ? "and this one is empty" : `not ${quote(stranger)}`;
  return fail(`a bitmap's row is made of . (clear) and * (solid), ${found}`, coded("bad-value", stranger));
}

/** Its symbols are looked up once its palette is known. */
export function readSymbolRow(context: BuildContext): string {
  return /^\S+$/.test(context.text) ? context.text : readPixels({ ...context, text: context.text.replace(/\S/g, ".") });
}

/** Several, with one space between. */
export function readSymbols(context: BuildContext): string {
  return [...new Set(context.text.split(/[ \t\n]+/))].map((text) => readSymbol({ ...context, text }, true)).join(" ");
}

export function readSymbol({ text, fail }: BuildContext, isListed = false): string {
  if (text.match(symbols())?.[0] === text) return text;
  const fault =
    text === "" || text === "."
      ? 'a space or "." is an empty tile; choose another symbol'
      : `a symbol is one character, not ${quote(text)}${isListed ? "; put spaces between several" : ""}`;
  return fail(fault, coded("bad-map", "symbol"));
}
