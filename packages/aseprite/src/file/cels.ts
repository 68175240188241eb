import type { Cursor } from "./cursor.js";
import type { Inflate } from "./inflate.js";
import type { Cel, Depth, Frame, Layer } from "./sprite.js";
import { readTilemap } from "./tilemaps.js";
import type { Tileset } from "./tilesets.js";
import { quote } from "./wording.js";

/** What has been read before a cel. */
export interface Earlier {
  readonly depth: Depth;
  readonly layers: readonly Layer[];
  readonly frames: readonly Frame[];
  readonly tilesets: ReadonlyMap<number, Tileset>;
  readonly inflate: Inflate;
}

const RAW = 0;
const LINKED = 1;
const COMPRESSED = 2;
const TILEMAP = 3;

/** Gives nothing for a layer that does not show, whose pixels are not inflated. */
export function readCel(cursor: Cursor, earlier: Earlier): [Layer, Cel] | undefined {
  const index = cursor.word();
  const [x, y, opacity, type, z] = [cursor.short(), cursor.short(), cursor.byte(), cursor.word(), cursor.short()];
  cursor.skip(5);
  const layer = earlier.layers[index] ?? cursor.fail(`it is for layer ${index}, which the file does not have`);
  if (!layer.shows) return undefined;
  if (layer.isGroup) cursor.fail(`it is for the layer ${quote(layer.name)}, which is a group`);
  return [layer, { x, y, opacity, z, content: readContent(cursor, type, layer, earlier) }];
}

function readContent(cursor: Cursor, type: number, layer: Layer, earlier: Earlier): Cel["content"] {
  const { depth, frames, tilesets, inflate } = earlier;
  const what = (): string => `the layer ${quote(layer.name)}`;
  if (type === LINKED) {
    const frame = cursor.word();
    const linked = frames[frame]?.cels.get(layer);
    return linked?.content ?? cursor.fail(`it is linked to frame ${frame}, where ${what()} has no earlier cel`);
  }
  if (type === TILEMAP) {
    if (layer.tileset === undefined) cursor.fail(`it holds tiles, and ${what()} is no tilemap`);
    const tileset =
      tilesets.get(layer.tileset) ??
      cursor.fail(`${what()} uses tileset ${layer.tileset}, which the file does not have`);
    return readTilemap(cursor, tileset, inflate, what);
  }
  if (type !== RAW && type !== COMPRESSED) cursor.fail(`${what()} has a cel of the unknown type ${type}`);
  const [width, height] = [cursor.word(), cursor.word()];
  const size = width * height * depth;
  const isPacked = type === COMPRESSED && size > 0;
  return {
    width,
    height,
    pixels: isPacked ? inflate(cursor, cursor.bytes(cursor.left), size, what) : cursor.bytes(size),
  };
}
