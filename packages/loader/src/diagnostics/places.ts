import type { Source } from "@tagcade/model";

/** How far past a tag's start a word is looked for. */
const REACH = 4096;

const inWord = (character = ""): boolean => /[\p{L}\p{M}\p{N}_.]/u.test(character);

/** A word in an element, or an offset into its text. */
export type Near = string | number;

export interface Narrowed {
  readonly source: Source;
  /** The attribute that was written for the element, if one was. */
  readonly attribute?: string | undefined;
}

/** Turns offsets in a text into places. Offsets that rise cost nothing but the lines between them. */
export function createLocator(file: string, text: string): (offset: number) => Source {
  let line = 1;
  let start = 0;
  let end = text.indexOf("\n");
  return (offset) => {
    if (offset < start) [line, start, end] = [1, 0, text.indexOf("\n")];
    while (end !== -1 && end < offset) {
      line++;
      start = end + 1;
      end = text.indexOf("\n", start);
    }
    return { file, line, column: offset - start + 1 };
  };
}

/**
 * Narrows the place of an element to a word in its text or, failing that, its attributes. Nodes keep only the place of
 * their tag, or of the attribute or row that stands for it, since few are ever quoted. It must be asked in the order of
 * the file.
 */
export function createNarrower(text: string): (element: Source, word: Near) => Narrowed {
  let line = 1;
  let lineStart = 0;
  return (element, word) => {
    for (; line < element.line; line++) lineStart = text.indexOf("\n", lineStart) + 1;
    const start = lineStart + element.column - 1;
    const ahead = text.slice(start, start + REACH);
    const [written = "", attribute, opening = ""] =
      /^([^\s<>="']+)(\s*=\s*)(?:"[^"]*|'[^']*|[^\s>]*)/.exec(ahead) ?? [];
    const value = attribute === undefined ? 0 : attribute.length + opening.length;
    if (typeof word === "number") {
      const first = ahead.startsWith("<")
        ? text.indexOf(">", start) + 1
        : start + (attribute === "row" ? value + 1 : 0);
      return { source: shift(element, text.slice(start, skipText(text, first, word))) };
    }
    if (!ahead.startsWith("<")) {
      const piece = written || (/^[^\s<]*/.exec(ahead)?.[0] ?? "");
      return { source: shift(element, piece.slice(0, find(piece, word, value) ?? 0)), attribute };
    }
    const [whole = "", tag = "", attributes = ""] = /^(<[^\s/>]+)([^<>]*)[^<]*/.exec(ahead) ?? [];
    const offset = find(whole, word, tag.length + attributes.length) ?? find(whole, word, tag.length);
    return { source: shift(element, whole.slice(0, offset ?? 0)) };
  };
}

/** The place after `passed`, which starts at `from`. */
function shift({ file, line, column }: Source, passed: string): Source {
  const within = createLocator(file, passed)(passed.length);
  return { file, line: line + within.line - 1, column: within.line === 1 ? column + passed.length : within.column };
}

/** The offset in a file of the character that is `count` into the text at `start`, through comments, CDATA and references. */
function skipText(text: string, start: number, count: number): number {
  const pieces = /<!--.*?-->|<!\[CDATA\[(.*?)\]\]>|&(#x|#)?(\w+);|([^<&]+)/gsy;
  pieces.lastIndex = start;
  let left = count;
  for (const { 1: data, 2: base, 3: reference, 4: plain, index } of text.matchAll(pieces)) {
    const astral = base && Number.parseInt(reference ?? "", base === "#" ? 10 : 16) > 0xffff;
    const length = (data ?? plain)?.length ?? (reference ? (astral ? 2 : 1) : 0);
    if (left < length) return index + (data ? "<![CDATA[".length : 0) + left;
    left -= length;
  }
  return start;
}

function find(text: string, word: string, from: number): number | undefined {
  if (word === "") return undefined;
  const joined = (inner: string | undefined, outer: string | undefined): boolean => inWord(inner) && inWord(outer);
  for (let at = text.indexOf(word, from); at !== -1; at = text.indexOf(word, at + 1)) {
    if (!joined(word[0], text[at - 1]) && !joined(word.at(-1), text[at + word.length])) return at;
  }
  return undefined;
}
