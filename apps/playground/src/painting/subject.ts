// What is to be painted, and with what.

import { wordsIn } from "../names/definitions.js";
import { colourOf } from "../text/colours.js";
import { unescaped } from "../text/scan.js";
import { isOwner, lineOf, type Tag, type Tags, valueNamed } from "../text/tags.js";
import { coloursOf, fieldOf, inheritance, rootOf, shapesOf } from "./palettes.js";
import { type Cells, EMPTY, type Row, rowsOf } from "./rows.js";
import { resized } from "./strokes.js";

export interface Brush {
  readonly symbol: string;
  readonly label: string;
  /** Undefined for the eraser, and for a member whose look is in no text. */
  readonly colour?: string | undefined;
  /** A member's art, as rows of colours. */
  readonly picture?: readonly (readonly (string | undefined)[])[];
  readonly isRound?: boolean;
  /** Set for a member with a name, which can stand on only one tile. */
  readonly isSingle?: boolean;
}

/** How a sheet is cut, in its pixels. */
export interface Frames {
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly spacing: number;
}

export interface Subject {
  /** The element that holds the rows. A member's bitmap may take them from its group's. */
  readonly tag: Tag;
  readonly title: string;
  /** None in a new one, whose cells are then blank. */
  readonly rows: readonly Row[];
  readonly cells: Cells;
  readonly brushes: readonly Brush[];
  readonly frames: Frames | undefined;
  readonly background: string;
}

const BLANK_SIZES = { bitmap: [8, 8], sheet: [8, 8], map: [20, 12] } as const;

const isPaintable = (type: string): type is keyof typeof BLANK_SIZES => Object.hasOwn(BLANK_SIZES, type);

export const textReaderOf =
  ({ project }: Tags) =>
  (file: string): string =>
    String(project.files.get(file));

export function subjectAt(tags: Tags, file: string, offset: number): Subject | undefined {
  const shape = lineOf(tags.at(file, offset)?.tag).find(({ type }) => isPaintable(type));
  if (!shape?.element.isWhole || !isPaintable(shape.type) || valueNamed(shape, "path")) return undefined;
  const isMap = shape.type === "map";
  const tag = inheritance(shape).find((each) => rowsOf(each, textReaderOf(tags)).length > 0) ?? shape;
  const rows = rowsOf(tag, textReaderOf(tags));
  const frames = framesOf(shape);
  const [columns, height] = frames ? [frames.width, frames.height] : BLANK_SIZES[shape.type];
  const owner = lineOf(shape)
    .map((each) => valueNamed(each, "name")?.text)
    .find(Boolean);
  const window = rootOf(shape).children.find(({ type }) => type === "window");
  const colours = [...(isMap ? [] : coloursOf(shape))].map(([symbol, colour]) => ({ symbol, label: colour, colour }));
  return {
    tag,
    title: [shape.type, owner].filter(Boolean).join(" "),
    rows,
    cells: rows.length > 0 ? rows.map(({ cells }) => cells) : resized([], columns, height),
    brushes: [...(isMap ? membersOn(shape, tags) : colours), { symbol: EMPTY, label: "Erase" }],
    frames,
    background: colourOf((window && valueNamed(window, "background")?.text.trim()) ?? "") ?? "#000000",
  };
}

function framesOf(sheet: Tag): Frames | undefined {
  const cell = sheet.children.find(({ element }) => element.tag === "cell");
  const halves =
    valueNamed(sheet, "cell")?.text.split(",") ??
    ["width", "height"].map((half) => cell && valueNamed(cell, half)?.text);
  const [width = 0, height = 0] = halves.map(Number);
  const [margin = 0, spacing = 0] = ["margin", "spacing"].map(
    (name) => Number(valueNamed(sheet, name)?.text ?? 0) || 0,
  );
  return [width, height].every((side) => Number.isInteger(side) && side > 0 && side <= MOST_SIDE)
    ? { width, height, margin, spacing }
    : undefined;
}

/** The loader's limit. */
export const MOST_SIDE = 8192;

export const symbolsOf = (member: Tag): string[] =>
  wordsIn(valueNamed(member, "symbol")).map(({ text }) => unescaped(text));

/** Those under the map's group, down to any group that has a map of its own. */
function membersOn(map: Tag, tags: Tags): Brush[] {
  const under = (tag: Tag): Tag[] => [
    tag,
    ...tag.children.filter((each) => isOwner(each) && !each.children.some(({ type }) => type === "map")).flatMap(under),
  ];
  const brushes = new Map<string, Brush>();
  for (const member of map.parent ? under(map.parent) : []) {
    const label =
      lineOf(member)
        .map((each) => valueNamed(each, "name")?.text)
        .find(Boolean) ?? "";
    const isSingle = member.type !== "group" && valueNamed(member, "name") !== undefined;
    // Of members that share a symbol, the last is drawn on top.
    for (const symbol of symbolsOf(member))
      brushes.set(symbol, {
        symbol,
        label,
        isSingle: isSingle || (brushes.get(symbol)?.isSingle ?? false),
        ...lookOf(member, tags),
      });
  }
  return [...brushes.values()];
}

function lookOf(member: Tag, tags: Tags): Pick<Brush, "colour" | "picture" | "isRound"> {
  const [shape] = lineOf(member).filter(isOwner).flatMap(shapesOf);
  if (!shape || shape.type === "text") return {};
  if (shape.type !== "bitmap" && shape.type !== "image")
    return { colour: colourOf(fieldOf(shape, "color") ?? "") ?? "#ffffff", isRound: shape.type === "circle" };
  const name = fieldOf(shape, "sheet");
  const art =
    name === undefined
      ? shape
      : rootOf(member).children.find((each) => each.type === "sheet" && valueNamed(each, "name")?.text === name);
  const rows = art
    ? (inheritance(art)
        .map((each) => rowsOf(each, textReaderOf(tags)))
        .find(({ length }) => length > 0) ?? [])
    : [];
  if (!art || rows.length === 0) return {};
  const colours = coloursOf(art);
  const across = rows[0]?.cells.length ?? 0;
  const { width = across, height = rows.length, margin = 0, spacing = 0 } = framesOf(art) ?? {};
  const frame = Number.parseInt(fieldOf(shape, "frames") ?? "", 10) || 0;
  const perRow = Math.max(1, Math.floor((across - 2 * margin + spacing) / (width + spacing)));
  const [left, top] = [
    margin + (frame % perRow) * (width + spacing),
    margin + Math.floor(frame / perRow) * (height + spacing),
  ];
  return {
    picture: rows
      .slice(top, top + height)
      .map(({ cells }) => cells.slice(left, left + width).map((symbol) => colours.get(symbol))),
  };
}
