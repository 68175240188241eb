// What a map is painted with.

import { wordsIn } from "../names/definitions.js";
import { colourOf } from "../text/colours.js";
import { groupBy } from "../text/group-by.js";
import { unescaped } from "../text/scan.js";
import { isOwner, lineOf, type Tag, valueNamed } from "../text/tags.js";
import { cellsOfFrame, framesOf } from "./frames.js";
import { coloursOf, fieldOf, inheritance, rootOf, shapesOf } from "./palettes.js";
import { type Row, rowsOf } from "./rows.js";

/** A colour that fills a cell, or a member's art as rows of colours. */
export type Layer =
  | { readonly colour: string; readonly isRound?: boolean }
  | { readonly picture: readonly (readonly (string | undefined)[])[] };

export interface Brush {
  readonly symbol: string;
  readonly label: string;
  /** Back to front. There are none for the eraser, and for a member whose look is in no text. */
  readonly layers: readonly Layer[];
  /** Set for a member with a name, which can stand on only one tile. */
  readonly isSingle?: boolean;
}

export const symbolsOf = (member: Tag): string[] =>
  wordsIn(valueNamed(member, "symbol")).map(({ text }) => unescaped(text));

/** Its own, or that of the nearest tag around it. */
export function nameAround(tag: Tag): string | undefined {
  for (const each of lineOf(tag)) {
    const name = each.element.attributes.find((attribute) => attribute.name === "name");
    if (name) return name.value;
  }
  return undefined;
}

/** A shape's rows, which it may have from its group's, and the tag that has them. */
export function artOf(shape: Tag): { readonly tag: Tag; readonly rows: Row[] } {
  for (const tag of inheritance(shape)) {
    const rows = rowsOf(tag);
    if (rows.length > 0) return { tag, rows };
  }
  return { tag: shape, rows: [] };
}

/** Of the members under the map's group, down to any group that has a map of its own. */
export function brushesFor(map: Tag): Brush[] {
  const under = (tag: Tag): Tag[] => [
    tag,
    ...tag.children.filter((each) => isOwner(each) && !each.children.some(({ type }) => type === "map")).flatMap(under),
  ];
  const layers = new Map<Tag, Layer[]>();
  const layersOf = (member: Tag): Layer[] => {
    const [shape] = lineOf(member).filter(isOwner).flatMap(shapesOf);
    if (shape && !layers.has(shape)) layers.set(shape, lookOf(shape));
    return (shape && layers.get(shape)) ?? [];
  };
  const claims = (map.parent ? under(map.parent) : []).flatMap((member) =>
    symbolsOf(member).map((symbol, _, { length }) => ({ symbol, member, length })),
  );
  return [...groupBy(claims, ({ symbol }) => symbol)].map(([symbol, own]) => {
    // One that stands on many kinds of tile, as a floor does, says least of this one.
    const { member } = own.reduce((best, each) => (each.length <= best.length ? each : best));
    const members = own.map((each) => each.member);
    return {
      symbol,
      label: nameAround(member) ?? "",
      layers: members.slice(0, members.indexOf(member) + 1).flatMap(layersOf),
      isSingle: members.some((each) => each.type !== "group" && valueNamed(each, "name") !== undefined),
    };
  });
}

function lookOf(shape: Tag): Layer[] {
  if (shape.type === "text") return [];
  if (shape.type !== "bitmap" && shape.type !== "image")
    return [{ colour: colourOf(fieldOf(shape, "color") ?? "") ?? "#ffffff", isRound: shape.type === "circle" }];
  const name = fieldOf(shape, "sheet");
  const art =
    name === undefined
      ? shape
      : rootOf(shape).children.find((each) => each.type === "sheet" && nameAround(each) === name);
  const cells = art ? artOf(art).rows.map((row) => row.cells) : [];
  if (!art || cells.length === 0) return [];
  const [colours, frames] = [coloursOf(art), framesOf(art)];
  const shown = frames ? cellsOfFrame(cells, Number.parseInt(fieldOf(shape, "frames") ?? "", 10) || 0, frames) : cells;
  return [{ picture: shown.map((row) => row.map((symbol) => colours.get(symbol))) }];
}
