import { fillLine, type Paragraph } from "./template.js";

/** One line of a text as it is shown. */
export interface ShownLine {
  readonly text: string;
  readonly columns: number;
  /** How many characters of the whole text come before it, those that wrapping dropped and line breaks included. */
  readonly start: number;
}

type Widths = NonNullable<Paragraph["widths"]>;

const NARROW: Widths = {};

const longestIn = new WeakMap<Widths, number>();

/** The characters that a reader sees in a text of a paragraph that has those `widths`. */
export function charactersOf(text: string, widths = NARROW): string[] {
  const longest = longestIn.get(widths) ?? Object.keys(widths).reduce((most, { length }) => Math.max(most, length), 1);
  longestIn.set(widths, longest);
  const characters: string[] = [];
  for (let at = 0; at < text.length; ) {
    let length = Math.min(longest, text.length - at);
    while (length > 1 && !Object.hasOwn(widths, text.slice(at, at + length))) length--;
    characters.push(text.slice(at, at + length));
    at += length;
  }
  return characters;
}

/** How many columns some characters take. */
export const columnsOf = (characters: readonly string[], widths = NARROW): number =>
  characters.reduce((sum, character) => sum + (widths[character] ?? 1), 0);

/** The lines of a paragraph, with its holes filled, and wrapped. There is at least one. */
export function linesShown({ lines, wrap = Infinity, widths }: Paragraph<number>): ShownLine[] {
  const shown: ShownLine[] = [];
  let start = 0;
  for (const line of lines) {
    const filled = fillLine(line);
    const hasTexts = line.pieces.some((piece) => typeof piece !== "string" && piece.texts);
    if (!hasTexts && !widths && filled.columns <= wrap) {
      shown.push({ ...filled, start });
      start += filled.text.length + 1;
      continue;
    }
    for (const text of filled.text.split("\n")) {
      const characters = charactersOf(text, widths);
      for (const [from, to] of wrapped(characters, wrap, widths)) {
        const piece = characters.slice(from, to);
        shown.push({ text: piece.join(""), columns: columnsOf(piece, widths), start: start + from });
      }
      start += characters.length + 1;
    }
  }
  return shown;
}

/** Where each line starts and ends. The spaces at which one is broken belong to neither side. */
function wrapped(characters: readonly string[], wrap: number, widths = NARROW): [from: number, to: number][] {
  const spans: [number, number][] = [];
  let from = 0;
  do {
    let [end, columns, lastWordEnd] = [from, 0, from];
    for (; end < characters.length; end++) {
      if (characters[end] === " " && end > from && characters[end - 1] !== " ") lastWordEnd = end;
      columns += widths[characters[end] ?? ""] ?? 1;
      if (columns > wrap && end > from) break;
    }
    if (end < characters.length && lastWordEnd > from) end = lastWordEnd;
    spans.push([from, end]);
    from = end;
    while (characters[from] === " ") from++;
  } while (from < characters.length);
  return spans;
}
