import type { Box, Thing, Vector } from "@tagcade/model";
import { RECORD } from "../syntax/budget.js";
import { type Part, quote } from "../syntax/part.js";
import { NO_PROPERTIES, type Properties, valuesOf } from "../syntax/properties.js";
import { shifted } from "../tiles/boxes.js";
import { fit } from "../tiles/fit.js";
import { FLIPS_X, FLIPS_Y, type Turned } from "../tiles/numbering.js";
import { overlay, type Settle, type Settled } from "./objects.js";
import type { Content, Reading } from "./reading.js";

/** Objects with the same properties share their values, and so their members share more. */
const VALUES = new WeakMap<Properties, Thing["values"]>();

export async function readObjectLayer(
  layer: Part,
  offset: Vector<number>,
  settle: Settle,
  reading: Reading,
): Promise<Content> {
  const isRanked = layer.word("draworder", ["topdown", "index"]) === "topdown";
  const things: Thing[] = [];
  for (const [index, listed] of layer.parts("objects").entries()) {
    const part = listed.at(nameOf(listed, index));
    reading.budget.keep(RECORD, part);
    const object = await settle(part, reading.numbering);
    const place = { x: offset.x + part.number("x", 0), y: offset.y + part.number("y", 0) };
    const { tile } = object;
    const details = tile?.tileset.details.get(tile.id);
    const properties = overlay(details?.properties ?? NO_PROPERTIES, object.properties, reading.budget, part);
    if (!VALUES.has(properties)) VALUES.set(properties, valuesOf(properties));
    things.push({
      ...(tile
        ? tileThing(object, tile, place, (turned) => reading.palette.indexOf(turned, part))
        : { box: shifted(object.outline ?? upright({ x: 0, y: 0, ...object.size }), place.x, place.y) }),
      kind: object.kind || details?.kind || undefined,
      values: VALUES.get(properties),
      ...(isRanked && { rank: place.y }),
    });
  }
  return { things };
}

function nameOf(object: Part, index: number): string {
  if (object.has("id")) return `object ${object.text("id").slice(0, 12)}`;
  return object.has("name") ? `object ${quote(object.text("name"))}` : `object number ${index + 1}`;
}

/** The same rectangle, with no negative size. */
const upright = ({ x, y, width, height }: Box): Box => ({
  x: x + Math.min(0, width),
  y: y + Math.min(0, height),
  width: Math.abs(width),
  height: Math.abs(height),
});

function tileThing(object: Settled, tile: Turned, place: Vector<number>, indexOf: (tile: Turned) => number): Thing {
  const { size, rotation, opacity, isVisible } = object;
  const [{ anchor }, { crop }] = [tile.tileset, tile.cutting];
  // Old files give a tile object no size, and a negative one mirrors it.
  const [width, height] = [size.width || crop.width, size.height || crop.height];
  const turned = { ...tile, flags: tile.flags ^ (width < 0 ? FLIPS_X : 0) ^ (height < 0 ? FLIPS_Y : 0) };
  const room = upright({ x: place.x - anchor.x * width, y: place.y - anchor.y * height, width, height });
  const { bounds: box, drawn, solid } = fit(turned, room);
  if (!isVisible) return { box, solid };
  const style = { ...(rotation % 360 !== 0 && { angle: rotation }), ...(opacity < 1 && { opacity }) };
  return { box, solid, stamp: { ...swung(drawn, place, rotation), tile: indexOf(turned), ...style } };
}

/** Tiled turns an object about its place, and a stamp turns about its middle: so the middle swings round the place. */
function swung(box: Box, place: Vector<number>, degrees: number): Box {
  if (degrees % 360 === 0) return box;
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const [x, y] = [box.x + box.width / 2 - place.x, box.y + box.height / 2 - place.y];
  // Engines differ in the last digits of a sine, and a quarter turn should be exact.
  const settled = (length: number): number => Math.round(length * 4096) / 4096;
  return shifted(box, settled(x * cos - y * sin - x), settled(x * sin + y * cos - y));
}
