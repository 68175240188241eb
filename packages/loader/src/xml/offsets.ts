// Where the pieces of an element stand in its file. Only the short form asks, so the parser does not keep them.

import type { Source } from "@tagcade/model";
import { type Element, offsetsOf } from "./element.js";

const LINE_FEED = 10;

/** Gives the places of offsets after the start of an element, which must be asked for in rising order. */
function walkFrom(element: Element): (offset: number) => Source {
  const { written, file } = element.document;
  let { line } = element.source;
  let at = offsetsOf(element).start;
  let lineStart = at - element.source.column + 1;
  return (offset) => {
    for (; at < offset; at++) {
      if (written.charCodeAt(at) !== LINE_FEED) continue;
      line++;
      lineStart = at + 1;
    }
    return { file, line, column: offset - lineStart + 1 };
  };
}

/** Tells where each attribute's name stands, with its value, in the order written. */
export function eachAttribute(element: Element, visit: (name: string, text: string, at: Source) => void): void {
  const { written, attributes } = element.document;
  const placeOf = walkFrom(element);
  const given = attributes.get(element.index);
  let at = offsetsOf(element).start + element.tag.length + 1;
  for (const name in given) {
    at = written.indexOf(name, at);
    const text = element.attributes?.[name];
    if (text !== undefined) visit(name, text, placeOf(at));
    at = written.indexOf("=", at) + 1;
    while (written.charCodeAt(at) <= 32) at++;
    const quote = written.charAt(at);
    at = quote === '"' || quote === "'" ? written.indexOf(quote, at + 1) + 1 : at + (given[name]?.length ?? 0);
  }
}

/** An element's text split at white space, with the place of each piece. */
export function wordsOf(element: Element): { readonly text: string; readonly source: Source }[] {
  const words = element.text.match(/[^ \t\n]+/g) ?? [];
  if (element.index === element.end) return words.map((text) => ({ text, source: { ...element.source } }));
  const placeOf = walkFrom(element);
  const { after, next } = offsetsOf(element);
  const pieces = element.document.written.slice(after, next).matchAll(/<!--.*?-->|<!\[CDATA\[|<[^>]*>|([^ \t\n<]+)/gs);
  return words.map((text) => {
    for (let piece = pieces.next().value; piece; piece = pieces.next().value) {
      const typed = piece[1];
      if (typed?.startsWith(text) || typed?.includes("&")) return { text, source: placeOf(after + piece.index) };
    }
    return { text, source: { ...element.source } };
  });
}
