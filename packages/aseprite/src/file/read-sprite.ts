import type { ReadContext } from "@tagcade/model";
import { readCel } from "./cels.js";
import { type Kind, walkFrame } from "./chunks.js";
import { Cursor } from "./cursor.js";
import { readHeader } from "./header.js";
import { createInflater } from "./inflate.js";
import { readLayer } from "./layers.js";
import { Palette } from "./palettes.js";
import type { Cel, Frame, Layer, Sprite } from "./sprite.js";
import { readTags } from "./tags.js";
import { readTileset, type Tileset } from "./tilesets.js";

/** Reads every frame, so that damage is an error whichever frames are wanted. */
export function readSprite(context: ReadContext): Sprite {
  const start = new Cursor(context, () => "the header");
  const header = readHeader(start);
  const { depth, frameCount } = header;
  const layers: Layer[] = [];
  const frames: Frame[] = [];
  const tags: Sprite["tags"][] = [];
  const tilesets = new Map<number, Tileset>();
  const palette = new Palette(header.paletteSize);
  const inflate = createInflater(context.limits.fileBytes);
  const earlier = { depth, layers, frames, tilesets, inflate };

  for (let { at } = start; frames.length < frameCount; ) {
    const cels = new Map<Layer, Cel>();
    const readers: Record<Kind, (chunk: Cursor) => void> = {
      "old palette": (chunk) => palette.readOld(chunk, 8),
      "six-bit palette": (chunk) => palette.readOld(chunk, 6),
      palette: (chunk) => palette.read(chunk),
      layer: (chunk) => layers.push(readLayer(chunk, header, layers)),
      tags: (chunk) => tags.push(readTags(chunk, frameCount)),
      tileset(chunk) {
        const tileset = readTileset(chunk, depth, inflate);
        tilesets.set(tileset.id, tileset);
      },
      cel(chunk) {
        const found = readCel(chunk, earlier);
        if (found) cels.set(...found);
      },
    };
    const { end, milliseconds } = walkFrame(context, frames.length, at, (kind, chunk) => readers[kind](chunk));
    frames.push({ milliseconds: milliseconds || header.speed || 1, palette: palette.current(), cels });
    at = end;
  }
  const hasBackground = layers.some((layer) => layer.isBackground && layer.shows);
  return { ...header, layers, frames, tags: tags.flat(), hasBackground };
}
