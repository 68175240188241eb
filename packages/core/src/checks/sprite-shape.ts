import type { Cells, Size, Sprite } from "@tagcade/model";
import { tileSpriteShape } from "./map-shape.js";
import { MOST } from "./rig-shape.js";
import {
  checkPart,
  demand,
  type Fields,
  indexInto,
  ink,
  listOf,
  oneOf,
  optional,
  record,
  type Shape,
  tableOf,
  text,
  variants,
  whole,
  within,
} from "./shape.js";
import { textShapes } from "./text-shape.js";

type Of<Kind> = Extract<Sprite, { kind: Kind }>;

const measure = within(0, MOST);
const flip = optional(oneOf("horizontal", "vertical"));
const gap = whole(0, Number.MAX_VALUE);
const cells = record({
  width: whole(1),
  height: whole(1),
  columns: whole(1),
  count: whole(1),
  margin: gap,
  spacing: gap,
});

/** A starting value that cannot be below 0. */
export const lengthOf =
  (value: Shape): Shape =>
  (given) =>
    typeof given === "number" ? measure(given) : value(given);

function liesWithin({ width, height, columns, count, margin, spacing }: Cells, picture: Size): boolean {
  const reach = (side: number, many: number): number => margin + side + (many - 1) * (side + spacing);
  return reach(width, columns) <= picture.width && reach(height, Math.ceil(count / columns)) <= picture.height;
}

function imageShape(pictures: unknown, length: Shape, live: Shape): Shape {
  const fields = {
    picture: indexInto(pictures, "the pictures"),
    flip,
    scale: optional(length),
    cells: optional(cells),
    frames: optional(listOf(whole(0), 1)),
    interval: optional(length),
    durations: optional(listOf(measure, 1)),
    next: optional(whole(0)),
    frame: optional(live),
  };
  return record<Of<"image">>(fields, ({ picture, cells, frames = [], interval, durations, next }) => {
    demand(!durations || durations.length === Math.max(1, frames.length), "has more or fewer durations than frames");
    demand(!cells || liesWithin(cells, (pictures as Size[])[picture]), "has cells outside its picture");
    demand(!frames.some((frame) => frame >= (cells?.count ?? 1)), "has a frame past the end of its sheet");
    demand(interval !== undefined || (frames.length <= 1 && next === undefined), "is animated, and has no interval");
  });
}

function checkRows({ rows, palette = {} }: Of<"bitmap">): void {
  const row: Shape = (given) => {
    demand(String(given).length === rows[0].length, "is not as long as the first row");
    for (const [symbol] of String(given).matchAll(/[^.*]/g))
      demand(Object.hasOwn(palette, symbol), "has a symbol that is not in the palette");
  };
  checkPart(listOf(row), rows, "rows");
}

/** The looks of one object. The game's pictures and maps must have been checked. */
export function spritesShape({ pictures, rigs, maps }: Fields, value: Shape, live: Shape): Shape {
  const length = lengthOf(value);
  const point = record({ x: value, y: value });
  const kinds = variants("kind", {
    rectangle: record({ width: length, height: length, color: ink }),
    circle: record({ radius: length, color: ink }),
    ...textShapes(value, length, live),
    image: imageShape(pictures, length, live),
    bitmap: record(
      { rows: listOf(text, 1), palette: optional(tableOf(ink)), scale: length, color: ink, flip },
      checkRows,
    ),
    puppet: record({ rig: indexInto(rigs, "the rigs"), scale: length }),
    tile: tileSpriteShape(maps),
    lines: record({ lines: listOf(record({ from: point, to: point, thickness: length, color: ink }), 1) }),
  });
  const list = listOf(record({ name: optional(text), if: optional(live) }, kinds), 1);
  return (given) => {
    list(given);
    const sprites = given as readonly Sprite[];
    const isLost = (sprite: Sprite): boolean => sprite.kind === "image" && (sprite.next ?? 0) >= sprites.length;
    demand(!sprites.some(isLost), "has an image whose next look is not among them");
  };
}
