import type { Grid, Level, OnMap, Size, Tile, TileMap } from "@tagcade/model";
import { cellAt } from "../definition/cells.js";
import { MOST } from "./rig-shape.js";
import {
  boolean,
  checkPart,
  color,
  demand,
  type Fields,
  indexInto,
  listOf,
  Misfit,
  matching,
  oneOf,
  optional,
  record,
  type Shape,
  text,
  whole,
  within,
} from "./shape.js";

const place = within(-MOST, MOST);
const length = within(0, MOST);
const share = within(0, 1);
const flag = optional(boolean);
const point = record({ x: place, y: place });
const box = { x: place, y: place, width: length, height: length };

const stampShape = (tiles: unknown): Shape =>
  record({
    ...box,
    tile: indexInto(tiles, "its map's tiles"),
    angle: optional(place),
    opacity: optional(share),
    repeats: optional(oneOf("horizontal", "vertical", "all")),
  });

function tileShape(pictures: unknown): Shape {
  const crop = record({ x: whole(0), y: whole(0), width: whole(1), height: whole(1) });
  const frame = record<Tile["frames"][number]>(
    { picture: indexInto(pictures, "the pictures"), crop, seconds: length },
    ({ picture, crop: { x, y, width, height } }) => {
      const all = (pictures as Size[])[picture];
      demand(x + width <= all.width && y + height <= all.height, "has a crop outside its picture");
    },
  );
  return record({
    frames: listOf(frame, 1),
    box: record(box),
    clear: optional(color),
    isTransposed: flag,
    flipsX: flag,
    flipsY: flag,
  });
}

function gridShape(tiles: readonly Tile[]): Shape {
  const side = within(1 / MOST, MOST);
  const cells = matching(/^[a-zA-Z\d+/]*$/, "base64 of three bytes a cell");
  return record<Grid>(
    { ...box, width: side, height: side, columns: whole(1), rows: whole(1), runsLeft: flag, runsUp: flag, cells },
    ({ columns, rows, cells }) => {
      demand(cells.length === 4 * columns * rows, "has more or fewer cells than its size");
      for (let cell = 0; cell < columns * rows; cell++)
        if (cellAt(cells, cell) > tiles.length) throw new Misfit(`has a tile in cell ${cell} that its map does not`);
    },
  );
}

const layerShape = ({ tiles }: TileMap): Shape =>
  record({
    depth: within(-Number.MAX_VALUE, Number.MAX_VALUE),
    opacity: share,
    tint: optional(color),
    parallax: point,
    grid: optional(gridShape(tiles)),
    stamps: listOf(stampShape(tiles)),
  });

/** The game's pictures and levels must have been checked by the time that it is used. */
export function mapsShape({ pictures, levels, objects }: Fields): Shape {
  let counts: ReadonlyMap<string, number> | undefined;
  const fields = {
    name: text,
    before: whole(0, Array.isArray(objects) ? objects.length : undefined),
    number: optional(whole(1)),
    position: point,
    origin: point,
    tiles: listOf(tileShape(pictures)),
  };
  return listOf(
    record<TileMap>(fields, (map) => {
      counts ??= new Map((levels as Level[] | undefined)?.map(({ name, maps }) => [name, maps.length]));
      demand((map.number ?? 0) <= (counts.get(map.name) ?? 0), "has a number that no level of its name has");
      checkPart(listOf(layerShape(map)), map.layers, "layers");
    }),
  );
}

/** A record that names a layer of one of the maps, which must have been checked by the time that it is used. */
function onLayer<T extends OnMap>(
  maps: unknown,
  fields: Record<string, Shape>,
  also?: (on: T, map: TileMap) => void,
): Shape {
  return record<T>({ map: indexInto(maps, "the maps"), layer: whole(0), ...fields }, (on) => {
    const map = (maps as TileMap[])[on.map];
    demand(on.layer < map.layers.length, "has a layer that its map does not");
    also?.(on, map);
  });
}

export const tileSpriteShape = (maps: unknown): Shape =>
  onLayer<OnMap & { stamp?: unknown }>(maps, { width: length, height: length }, ({ stamp }, map) =>
    checkPart(optional(stampShape(map.tiles)), stamp, "stamp"),
  );

export function onMapsShape(maps: unknown): Shape {
  const onMap = onLayer(maps, { look: optional(whole(0)) });
  return listOf((on) => (on === null ? undefined : onMap(on)), 1);
}
