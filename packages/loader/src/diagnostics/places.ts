import type { Source } from "@tagcade/model";

/** How far past a tag's start a word is looked for. */
const REACH = 4096;
const WORD = /[\p{L}\p{N}_.]/u;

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
 * their tag, since few are ever quoted. It must be asked in the order of the file.
 */
export function createNarrower(text: string): (element: Source, word: string) => Source {
  let line = 1;
  let lineStart = 0;
  return (element, word) => {
    for (; line < element.line; line++) lineStart = text.indexOf("\n", lineStart) + 1;
    const start = lineStart + element.column - 1;
    const [whole = "", tag = "", attributes = ""] =
      /^(<[^\s/>]+)([^<>]*)[^<]*/.exec(text.slice(start, start + REACH)) ?? [];
    const offset = find(whole, word, tag.length + attributes.length) ?? find(whole, word, tag.length);
    if (offset === undefined) return element;
    const within = createLocator(element.file, whole)(offset);
    const column = within.line === 1 ? element.column + offset : within.column;
    return { file: element.file, line: element.line + within.line - 1, column };
  };
}

function find(text: string, word: string, from: number): number | undefined {
  if (word === "") return undefined;
  const joined = (inner: string | undefined, outer: string | undefined): boolean =>
    WORD.test(inner ?? "") && WORD.test(outer ?? "");
  for (let at = text.indexOf(word, from); at !== -1; at = text.indexOf(word, at + 1)) {
    if (!joined(word[0], text[at - 1]) && !joined(word.at(-1), text[at + word.length])) return at;
  }
  return undefined;
}
