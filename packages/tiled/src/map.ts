import type { Box, LayerFile, MapFile, ReadContext } from "@tagcade/model";
import { type Chunk, chunksOf } from "./cells/chunks.js";
import { flatten } from "./layers/flatten.js";
import { readImageLayer } from "./layers/image-layer.js";
import { readObjectLayer } from "./layers/object-layer.js";
import { createSettler } from "./layers/objects.js";
import type { Content, Reading } from "./layers/reading.js";
import { readTileLayer } from "./layers/tile-layer.js";
import { Budget } from "./syntax/budget.js";
import { readDocument, WORLD } from "./syntax/document.js";
import { createLinked } from "./syntax/linked.js";
import { figure, LARGEST, type Part, quote } from "./syntax/part.js";
import { around } from "./tiles/boxes.js";
import { readNumbering } from "./tiles/numbering.js";
import { Palette } from "./tiles/palette.js";
import { readTileset } from "./tiles/tileset.js";

export async function readMap(context: ReadContext): Promise<MapFile> {
  if (/\.world$/i.test(context.file)) context.fail(WORLD);
  const map = await readDocument(context, "map", context);
  const orientation = map.text("orientation") || "orthogonal";
  if (orientation !== "orthogonal") map.fail(`its orientation is ${quote(orientation)}, and only "orthogonal" is read`);

  const budget = new Budget(context);
  const flat = flatten(map, budget);
  const chunks = flat.map(({ part, type }) => (type === "tilelayer" ? chunksOf(part, map) : []));
  const cell = { width: map.whole("tilewidth", 1), height: map.whole("tileheight", 1) };
  const extent = extentOf(map, chunks.flat());
  const [width, height] = [extent.width * cell.width, extent.height * cell.height];
  if (Math.max(width, height) > LARGEST)
    map.fail(`it is ${figure(width)} by ${figure(height)} pixels, and the limit is ${figure(LARGEST)}`, "size-limit");
  const corner = { x: extent.x * cell.width, y: extent.y * cell.height };

  const tilesets = createLinked("tileset", readTileset);
  const settle = createSettler(tilesets, budget);
  const order = map.setting("renderorder", ["right-down", "right-up", "left-down", "left-up"]);
  const reading: Reading = {
    cell,
    runsLeft: order.startsWith("left"),
    runsUp: order.endsWith("up"),
    numbering: await readNumbering(map.parts("tilesets"), tilesets),
    palette: new Palette(cell, budget),
    budget,
  };

  const layers: LayerFile[] = [];
  for (const [index, { part, type, offset: own, style }] of flat.entries()) {
    const offset = { x: own.x - corner.x, y: own.y - corner.y };
    let content: Content = { things: [] };
    if (type === "tilelayer") content = readTileLayer(part, chunks[index] ?? [], offset, reading);
    else if (type === "objectgroup") content = await readObjectLayer(part, offset, settle, reading);
    else if (type === "imagelayer") content = await readImageLayer(part, offset, reading);
    layers.push({ ...style, ...content });
  }
  const origin = { x: map.number("parallaxoriginx", 0) - corner.x, y: map.number("parallaxoriginy", 0) - corner.y };
  return { width, height, origin, tiles: reading.palette.tiles, layers };
}

/** In cells. An infinite map is as large as its chunks, whatever size it states. */
function extentOf(map: Part, chunks: readonly Chunk[]): Box {
  const isInfinite = map.flag("infinite");
  const stated = (name: string): number => map.whole(name, 0, isInfinite ? 0 : undefined);
  return (isInfinite && around(chunks)) || { x: 0, y: 0, width: stated("width"), height: stated("height") };
}
