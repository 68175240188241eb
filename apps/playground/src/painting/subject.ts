// What is to be painted, and with what.

import { colourOf } from "../text/colours.js";
import { lineOf, type Tag, type Tags, valueNamed } from "../text/tags.js";
import { artOf, type Brush, brushesFor, nameAround } from "./brushes.js";
import { type Frames, framesOf } from "./frames.js";
import { coloursOf, rootOf } from "./palettes.js";
import { type Cells, EMPTY, type Row } from "./rows.js";
import { resized } from "./strokes.js";

/** The most that the painter makes. It shows more, if they are written. */
export const MOST_CELLS = 1_000_000;

export interface Subject {
  /** The element that holds the rows. A member's bitmap may take them from its group's. */
  readonly tag: Tag;
  readonly title: string;
  /** None in a new one, whose cells are then blank. */
  readonly rows: readonly Row[];
  readonly cells: Cells;
  /** The first is the eraser. */
  readonly brushes: readonly Brush[];
  readonly frames: Frames | undefined;
  readonly background: string;
}

export const ERASER: Brush = { symbol: EMPTY, label: "Erase", layers: [] };

const BLANK_SIZES = { bitmap: [8, 8], sheet: [8, 8], map: [20, 12] } as const;

const isPaintable = (type: string): type is keyof typeof BLANK_SIZES => Object.hasOwn(BLANK_SIZES, type);

export function subjectAt(tags: Tags, file: string, offset: number): Subject | undefined {
  const shape = lineOf(tags.at(file, offset)?.tag).find(({ type }) => isPaintable(type));
  if (!shape?.element.isWhole || !isPaintable(shape.type) || valueNamed(shape, "path")) return undefined;
  const { tag, rows } = artOf(shape);
  const frames = framesOf(shape);
  const [columns, height] = frames ? [frames.width, frames.height] : BLANK_SIZES[shape.type];
  if (rows.length === 0 && columns * height > MOST_CELLS) return undefined;
  const maps = shape.type === "map" ? (shape.parent?.children.filter(({ type }) => type === "map") ?? []) : [];
  const turn = maps.length > 1 && `${maps.indexOf(shape) + 1} of ${maps.length}`;
  const window = rootOf(shape).children.find(({ type }) => type === "window");
  const colours = (): Brush[] =>
    [...coloursOf(shape)].map(([symbol, colour]) => ({ symbol, label: colour, layers: [{ colour }] }));
  return {
    tag,
    title: [shape.type, nameAround(shape), turn].filter(Boolean).join(" "),
    rows,
    cells: rows.length > 0 ? rows.map(({ cells }) => cells) : resized([], columns, height),
    brushes: [ERASER, ...(shape.type === "map" ? brushesFor(shape) : colours())],
    frames,
    background: colourOf((window && valueNamed(window, "background")?.text.trim()) ?? "") ?? "#000000",
  };
}
