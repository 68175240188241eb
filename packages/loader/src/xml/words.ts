import type { Source } from "@tagcade/model";
import { type Element, offsetsOf } from "./element.js";

const LINE_FEED = 10;

/** The place of `offset`, from that of an earlier one. */
function advance({ file, line, column }: Source, from: number, offset: number, written: string): Source {
  let lines = 0;
  let lineStart = from - column + 1;
  for (let at = from; at < offset; at++) {
    if (written.charCodeAt(at) !== LINE_FEED) continue;
    lines++;
    lineStart = at + 1;
  }
  return { file, line: line + lines, column: offset - lineStart + 1 };
}

/** An element's text split at white space, with the place of each piece. */
export function wordsOf(element: Element): { readonly text: string; readonly source: Source }[] {
  const words = element.text.match(/[^ \t\n]+/g) ?? [];
  if (element.index === element.end) return words.map((text) => ({ text, source: { ...element.source } }));
  const { written } = element.document;
  const { start, after, next } = offsetsOf(element);
  let [place, placed] = [element.source, start];
  const pieces = written.slice(after, next).matchAll(/<!--.*?-->|<!\[CDATA\[|<[^>]*>|([^ \t\n<]+)/gs);
  return words.map((text) => {
    for (let piece = pieces.next().value; piece; piece = pieces.next().value) {
      const typed = piece[1];
      if (!typed?.startsWith(text) && !typed?.includes("&")) continue;
      place = advance(place, placed, after + piece.index, written);
      placed = after + piece.index;
      return { text, source: place };
    }
    return { text, source: { ...element.source } };
  });
}
