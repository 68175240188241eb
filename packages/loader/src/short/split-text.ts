// A text that stands for several children: the halves of a pair, rows, or a list.

import type { Shorthand } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { clip, figure, quote } from "../diagnostics/wording.js";
import { splitAtCommas } from "../text/commas.js";
import { countTiles } from "../text/symbols.js";
import type { Element } from "../xml/element.js";
import { wordsOf } from "../xml/words.js";
import { implied } from "./implied.js";

/** The two children of a pair. Undefined, with an error, if it has another count of parts. */
export function splitPair(
  element: Element,
  written: string,
  tags: readonly string[],
  report: Report,
): Element[] | undefined {
  const text = written.trim();
  const parts = splitAtCommas(text);
  const { file, line, column } = element.source;
  // Each has a place of its own, since one fault is reported only once at a place.
  if (parts.length === 2) return tags.map((tag, half) => implied(element, tag, { file, line, column }, parts[half]));
  const wanted = `two values with a comma between, its ${tags.join(" and its ")}`;
  const pointed = text.replace(/(?<=\d),(?=\d)/g, ".");
  if (parts.length > 2 && pointed !== text) {
    const fix = splitAtCommas(pointed).length === 2 ? `write ${quote(pointed)}` : "write a point";
    const message = `${quote(text)} has ${figure(parts.length)} parts, and must be ${wanted}; for a decimal comma, ${fix}`;
    report.add("decimal-comma", element.source, message, text);
  } else {
    const fix = /^[\w.-]+ +[\w.-]+$/.test(text) ? `; write "${clip(text.replace(/ +/, ", "))}"` : "";
    report.add("bad-value", element.source, `${quote(text)} must be ${wanted}${fix}`, text);
  }
  return undefined;
}

/** A child for each word of an element's text. */
export function splitWords(element: Element, { tag, attribute }: NonNullable<Shorthand["splits"]>): Element[] {
  return wordsOf(element).map(({ text, source }) =>
    attribute ? implied(element, tag, source, "", { [attribute]: text }) : implied(element, tag, source, text),
  );
}

/** False, with an error at the first odd one, unless the rows have one length. */
export function checkRowLengths(rows: readonly Element[], report: Report): boolean {
  const lengths = rows.map(({ text }) => countTiles(text));
  // A space cuts a row into shorter ones, which may then outnumber the whole ones. So the first sets the length.
  const odd = lengths.findIndex((length) => length !== lengths[0]);
  const row = rows[odd];
  if (!row) return true;
  const fault = `this row has a length of ${figure(lengths[odd] ?? 0)}, and the first of ${figure(lengths[0] ?? 0)}`;
  report.add(
    "bad-value",
    row.source,
    `${fault}; text is split into rows at white space, so an empty tile is a "." here`,
  );
  return false;
}
