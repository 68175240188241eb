import { createElement, type Element, ROW } from "../xml/element.js";
import { splitPair } from "./values.js";

/** What is left of a line inside a `<list>`. */
const ROOM = 116;

/** A list keeps the lines that its author gave it, since they often make a table. One that is too long is broken at commas. */
export function layOutItems(list: Element): void {
  if (list.children.length > 0) return;
  const lines = list.text.split("\n").map((line) => line.trim());
  list.children = lines.flatMap((line) => (line ? broken(line) : [])).map((line) => createElement(ROW, line));
  list.text = "";
}

function broken(line: string): string[] {
  if (line.length <= ROOM) return [line];
  const lines: string[] = [];
  splitPair(line).forEach((item, at, items) => {
    const piece = at < items.length - 1 ? `${item},` : item;
    const last = lines.at(-1);
    if (last === undefined || last.length + 1 + piece.length > ROOM) lines.push(piece);
    else lines[lines.length - 1] = `${last} ${piece}`.trimEnd();
  });
  return lines.filter(Boolean);
}
