import type { Box, Vector } from "@tagcade/model";
import { isFields, type Part, quote } from "../syntax/part.js";
import { kindOf, type Properties, propertiesOf } from "../syntax/properties.js";
import { type Cutting, pictureOf } from "./pictures.js";

const ALIGNMENTS = [
  "unspecified",
  "topleft",
  "top",
  "topright",
  "left",
  "center",
  "right",
  "bottomleft",
  "bottom",
  "bottomright",
] as const;

/** Any of these makes an object something other than a rectangle. */
export const SHAPES = ["ellipse", "capsule", "point", "polygon", "polyline", "text"];

/** What a tileset says of one tile, besides its picture. */
export interface Details {
  readonly part: Part;
  readonly kind: string;
  readonly properties: Properties;
  /** Its one collision rectangle, in its own pixels. */
  readonly solid: Box | undefined;
  readonly animation: readonly { readonly id: number; readonly seconds: number }[];
}

export interface Tileset {
  readonly name: string;
  /** Moves each tile as it is drawn, in the tile's own pixels. */
  readonly offset: Vector<number>;
  /** Where a tile object's x and y are, as shares of its size. */
  readonly anchor: Vector<number>;
  /** Whether a tile in a grid takes its cell's size. */
  readonly fillsCell: boolean;
  /** Whether a stretched tile keeps its proportions. */
  readonly keepsShape: boolean;
  readonly details: ReadonlyMap<number, Details>;
  /** Undefined if it has no such tile. */
  cut(id: number): Cutting | undefined;
}

export async function readTileset(document: Part): Promise<Tileset> {
  const name = document.text("name");
  const part = document.at(`tileset ${quote(name)}`);
  const sheet = await pictureOf(part);
  const fromSheet = sheet && createCutter(sheet, part);
  const [details, cuttings] = [new Map<number, Details>(), new Map<number, Cutting>()];
  for (const listed of tilesOf(part)) {
    const id = listed.whole("id", 0, 0);
    const tile = listed.at(`tile ${id}`);
    const whole = await pictureOf(tile);
    if (whole) cuttings.set(id, { picture: whole.picture, crop: cropOf(tile, whole.crop) });
    details.set(id, detailsOf(tile));
  }
  const offset = part.part("tileoffset");
  return {
    name,
    offset: { x: offset.number("x", 0), y: offset.number("y", 0) },
    anchor: anchorOf(part.setting("objectalignment", ALIGNMENTS)),
    fillsCell: part.setting("tilerendersize", ["tile", "grid"]) === "grid",
    keepsShape: part.setting("fillmode", ["stretch", "preserve-aspect-fit"]) !== "stretch",
    details,
    cut: (id) => fromSheet?.(id) ?? cuttings.get(id),
  };
}

/** Before Tiled 1.2, JSON kept tiles, their properties and the types of those in three objects, by id. */
function tilesOf(tileset: Part): Part[] {
  const { tiles, tileproperties } = tileset.fields;
  const listed = isFields(tiles) ? [] : tileset.parts("tiles");
  if (listed.length > 0 || !(isFields(tiles) || isFields(tileproperties))) return listed;
  const [own, values] = [tileset.with(isFields(tiles) ? tiles : {}), tileset.part("tileproperties")];
  const types = tileset.part("tilepropertytypes");
  return Object.keys({ ...own.fields, ...values.fields }).map((id) =>
    tileset.with({ ...own.part(id).fields, id, properties: values.fields[id], propertytypes: types.fields[id] }),
  );
}

/** Tiled takes every whole tile that fits, whatever `columns` and `tilecount` say, and wants no margin at the far sides. */
function createCutter(sheet: Cutting, tileset: Part): Tileset["cut"] {
  const [width, height] = [tileset.whole("tilewidth", 1), tileset.whole("tileheight", 1)];
  const [margin, spacing] = [tileset.whole("margin", 0, 0), tileset.whole("spacing", 0, 0)];
  const fitting = (room: number, size: number): number =>
    Math.max(0, Math.floor((room - margin + spacing) / (size + spacing)));
  const [columns, rows] = [fitting(sheet.crop.width, width), fitting(sheet.crop.height, height)];
  return (id) => {
    if (id >= columns * rows) return undefined;
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return { ...sheet, crop: { x, y, width, height } };
  };
}

/** A tile of a collection may be only a part of its picture. */
function cropOf(tile: Part, whole: Box): Box {
  const [x, y] = [tile.whole("x", 0, 0), tile.whole("y", 0, 0)];
  if (x >= whole.width || y >= whole.height) tile.fail("its rectangle is outside its picture");
  const width = Math.min(tile.whole("width", 0, 0) || Infinity, whole.width - x);
  return { x, y, width, height: Math.min(tile.whole("height", 0, 0) || Infinity, whole.height - y) };
}

const detailsOf = (tile: Part): Details => ({
  part: tile,
  kind: kindOf(tile),
  properties: propertiesOf(tile),
  solid: solidOf(tile.part("objectgroup").parts("objects")),
  animation: tile
    .parts("animation")
    .map((frame) => ({ id: frame.whole("tileid", 0), seconds: frame.number("duration", 0) / 1000 })),
});

function solidOf([shape, ...others]: readonly Part[]): Box | undefined {
  if (!shape || others.length > 0 || SHAPES.some((name) => shape.fields[name])) return undefined;
  const [width, height] = [shape.number("width", 0), shape.number("height", 0)];
  return width > 0 && height > 0 ? { x: shape.number("x", 0), y: shape.number("y", 0), width, height } : undefined;
}

function anchorOf(alignment: string): Vector<number> {
  const words = alignment === "unspecified" ? "bottomleft" : alignment;
  const share = (near: string, far: string): number => (words.includes(near) ? 0 : words.includes(far) ? 1 : 0.5);
  return { x: share("left", "right"), y: share("top", "bottom") };
}
