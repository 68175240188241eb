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

/** The characters of some `widths`, unit by unit. */
interface Spelling {
  readonly next: Map<string, Spelling>;
  isWhole?: true;
}

/** A character is given up for a shorter one only within so many units, so that no text is read over and over. */
const MOST_UNDONE = 32;

const spellings = new WeakMap<Widths, Spelling>();
const layouts = new WeakMap<Paragraph<number>, readonly ShownLine[]>();

function spellingOf(widths: Widths): Spelling {
  const root: Spelling = { next: new Map() };
  for (const character of Object.keys(widths)) {
    let node = root;
    for (const unit of character.split("")) {
      const next = node.next.get(unit) ?? { next: new Map() };
      node.next.set(unit, next);
      node = next;
    }
    node.isWhole = true;
  }
  spellings.set(widths, root);
  return root;
}

/** The characters that a reader sees in a text of a paragraph that has those `widths`. */
export function charactersOf(text: string, widths = NARROW): string[] {
  const { next } = spellings.get(widths) ?? spellingOf(widths);
  const characters: string[] = [];
  for (let from = 0, to = 1; from < text.length; from = to++) {
    let at = from;
    for (let node = next.get(text.charAt(at++)); node; node = node.next.get(text.charAt(at++)))
      if (node.isWhole || at - to > MOST_UNDONE) to = at;
    characters.push(text.slice(from, to));
  }
  return characters;
}

/** How many columns some characters take. */
export const columnsOf = (characters: readonly string[], widths = NARROW): number =>
  characters.reduce((sum, character) => sum + (widths[character] ?? 1), 0);

/** The lines of a paragraph, with its holes filled, and wrapped. There is at least one. Each paragraph is laid out once. */
export function linesShown(paragraph: Paragraph<number>): readonly ShownLine[] {
  const lines = layouts.get(paragraph) ?? layOut(paragraph);
  layouts.set(paragraph, lines);
  return lines;
}

function layOut({ lines, wrap = Infinity, widths }: Paragraph<number>): ShownLine[] {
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

/**
 * Where each line starts and ends. The spaces at which one is broken belong to neither side, and an indent is dropped if
 * the first word does not fit after it.
 */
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
    const isCrowded = characters[from] === " " && end < characters.length && lastWordEnd === from;
    if (!isCrowded) {
      spans.push([from, end]);
      from = end;
    }
    while (characters[from] === " ") from++;
  } while (from < characters.length);
  return spans.length > 0 ? spans : [[0, 0]];
}
