// Spelling 7: rows as text.

import { type Element, hasInclude, isPlain, ROW } from "../xml/element.js";

/** Padding may make a map this many times as long, beyond a first page. One long row among many would else square it. */
const MOST_GROWTH = 4;
const FIRST_PAGE = 10_000;

/** An accent is part of the tile before it. */
const tilesIn = (row: string): number => row.match(/[^. ]\p{M}*|[. ]/gu)?.length ?? 0;

/** Rows become lines of text, with a `.` for each empty tile. They are padded to the longest, which alone sets a map's width. */
export function shortenRows(element: Element, tag: string): void {
  const rows = element.children.filter((child) => child.tag === tag);
  if (hasInclude(element) || !rows.every((row) => isPlain(row) && !/[^\S ]/.test(row.text))) return;
  const lengths = rows.map(({ text }) => tilesIn(text));
  const width = lengths.reduce((most, length) => Math.max(most, length), 0);
  const written = lengths.reduce((sum, length) => sum + length + `<${tag}></${tag}>`.length, 0);
  if (width === 0 || width * rows.length > FIRST_PAGE + MOST_GROWTH * written) return;
  rows.forEach((row, index) => {
    row.tag = ROW;
    row.text = row.text.replaceAll(" ", ".") + ".".repeat(width - (lengths[index] ?? 0));
  });
}
