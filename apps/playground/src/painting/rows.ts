// The rows of a bitmap, a sheet or a map, from its text and back.

import { appending, type Edit, indentAt } from "../text/edits.js";
import { escaped, type Span, unescaped } from "../text/scan.js";
import { type Piece, piecesIn, type Tag, valueNamed } from "../text/tags.js";

/** Symbols, row by row. A map's rows may differ in length. */
export type Cells = readonly (readonly string[])[];

export const EMPTY = ".";

export interface Row extends Piece {
  readonly cells: readonly string[];
  /** The whole of its `<row>` or its attribute. A row that is bare text has none. */
  readonly outer?: Span;
  /** Set if its text is in no one piece, so that the whole of its `<row>` is written anew. */
  readonly isRewritten?: true;
  /** The text of its file. */
  readonly source: string;
}

const graphemes = new Intl.Segmenter();

/** Rows that are not ASCII are slow to split, and a key changes only one. */
const split = new Map<string, string[]>();
const MOST_SPLIT = 10_000;

function symbolsOf({ text: written, isCdata }: Piece): string[] {
  const text = isCdata ? written : unescaped(written);
  if (/^[ -~]*$/.test(text)) return [...text];
  if (split.size > MOST_SPLIT) split.clear();
  const symbols = split.get(text) ?? Array.from(graphemes.segment(text), ({ segment }) => segment);
  split.set(text, symbols);
  return symbols;
}

const wordsOf = (piece: Piece): Piece[] => piecesIn(piece, /\S+/g).map((word) => ({ ...piece, ...word }));

export function rowsOf(tag: Tag): Row[] {
  const rowOf = (piece: Piece, outer?: Span): Row => ({
    ...piece,
    cells: symbolsOf(piece),
    source: piece.source ?? tag.source,
    ...(outer && { outer }),
  });
  const elements = tag.children.flatMap(({ file, source, element, pieces: all }): Row | [] => {
    if (element.tag !== "row") return [];
    // Only a map's row keeps the space around it.
    const pieces = tag.type === "map" ? all : all.flatMap(wordsOf);
    const [only, another] = pieces;
    if (only && !another) return rowOf(only, element);
    const { from, to } = element;
    return { file, from, to, text: "", cells: pieces.flatMap(symbolsOf), source, outer: element, isRewritten: true };
  });
  if (elements.length > 0) return elements;
  const attribute = tag.element.attributes.find(({ name }) => name === "row");
  const only = attribute && valueNamed(tag, "row");
  if (only) return [rowOf(only, { from: attribute.at, to: attribute.to + 1 })];
  return tag.pieces.flatMap(wordsOf).map((row) => rowOf(row));
}

const inTags = (line: string): string => `<row>${escaped(line)}</row>`;

/** Only the rows that differ are written, so comments and layout stay. */
export function editsToDraw(tag: Tag, rows: readonly Row[], cells: Cells): Edit[] {
  const lines = cells.map((row) => row.join(""));
  const last = rows.at(-1);
  if (!last) {
    const isLong = tag.inside?.spot?.form === "game";
    return [
      appending(tag, lines.map((line) => (isLong ? inTags(line) : escaped(line.replaceAll(" ", EMPTY)))).join("\n")),
    ];
  }
  if (last.outer && last.source[last.outer.from] !== "<") {
    const from = last.source.slice(0, last.outer.from).trimEnd().length;
    return [{ file: last.file, from, to: last.outer.to, insert: "" }, ...editsToDraw(tag, [], cells)];
  }
  const written = ({ isCdata, isRewritten }: Row, line: string): string =>
    isRewritten ? inTags(line) : isCdata ? line : escaped(line);
  const edits = rows.flatMap((row, at): Edit | [] => {
    const { file, from, to, outer = row, source } = row;
    const line = lines[at];
    if (line === undefined)
      return { file, from: outer.from - spaceBefore(source, outer.from).length, to: outer.to, insert: "" };
    return line === row.cells.join("") ? [] : { file, from, to, insert: written(row, line) };
  });
  const { from, to } = last.outer ?? last;
  const isOnOwnLine = spaceBefore(last.source, from).includes("\n");
  const lead = isOnOwnLine ? `\n${indentAt(last.source, from)}` : last.outer ? "" : " ";
  const more = lines.slice(rows.length).map((line) => lead + (last.outer ? inTags(line) : written(last, line)));
  return more.length > 0 ? [...edits, { file: last.file, from: to, to, insert: more.join("") }] : edits;
}

function spaceBefore(text: string, offset: number): string {
  let from = offset;
  while (/\s/.test(text[from - 1] ?? "")) from--;
  return text.slice(from, offset);
}
