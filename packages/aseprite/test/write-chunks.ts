// The parts of an .aseprite file, one function for each. `write-aseprite.ts` puts them together for the usual case.

import { zlibSync } from "fflate";

export type Bytes = ArrayLike<number>;

export function join(...parts: readonly Bytes[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export const words = (...values: number[]): number[] => values.flatMap((value) => [value & 255, (value >> 8) & 255]);
export const dwords = (...values: number[]): number[] => values.flatMap((value) => words(value, value >>> 16));
const zeros = (count: number): Uint8Array => new Uint8Array(count);

function text(value: string): Uint8Array {
  const bytes = new TextEncoder().encode(value);
  return join(words(bytes.length), bytes);
}

export function chunk(type: number, ...parts: Bytes[]): Uint8Array {
  const body = join(...parts);
  return join(dwords(body.length + 6), words(type), body);
}

export interface LayerFields {
  name?: string;
  /** 1 visible, 2 editable, 8 background, 64 reference. */
  flags?: number;
  /** 0 pixels, 1 group, 2 tiles. */
  type?: number;
  level?: number;
  blend?: number;
  opacity?: number;
  /** What follows the name: a tileset's number, a UUID. */
  tail?: Bytes;
}

export function layer(fields: LayerFields = {}): Uint8Array {
  const { name = "Layer", flags = 3, type = 0, level = 0, blend = 0, opacity = 255, tail = [] } = fields;
  return chunk(0x2004, words(flags, type, level, 0, 0, blend), [opacity], zeros(3), text(name), tail);
}

export interface CelFields {
  layer?: number;
  x?: number;
  y?: number;
  opacity?: number;
  z?: number;
}

export function anyCel(type: number, fields: CelFields, ...parts: Bytes[]): Uint8Array {
  const { layer = 0, x = 0, y = 0, opacity = 255, z = 0 } = fields;
  return chunk(0x2005, words(layer, x, y), [opacity], words(type, z), zeros(5), ...parts);
}

export const deflate = (bytes: Bytes): Uint8Array => zlibSync(Uint8Array.from(bytes));

export const cel = (width: number, height: number, pixels: Bytes, fields: CelFields = {}): Uint8Array =>
  anyCel(2, fields, words(width, height), deflate(pixels));

export const rawCel = (width: number, height: number, pixels: Bytes, fields: CelFields = {}): Uint8Array =>
  anyCel(0, fields, words(width, height), pixels);

export const linkedCel = (frame: number, fields: CelFields = {}): Uint8Array => anyCel(1, fields, words(frame));

/** Of a tile's number, and of its flips in x, in y and along the diagonal. */
export const MASKS = [0x1fffffff, 0x80000000, 0x40000000, 0x20000000] as const;

export function tileCel(
  columns: number,
  rows: number,
  tiles: readonly number[],
  { bits = 32, masks = MASKS, ...fields }: CelFields & { bits?: number; masks?: readonly number[] } = {},
): Uint8Array {
  const data = tiles.flatMap((tile) => dwords(tile).slice(0, bits / 8));
  return anyCel(3, fields, words(columns, rows, bits), dwords(...masks), zeros(10), deflate(data));
}

/** Its flags are 1 for a link to another file, 2 for pixels of its own, and 4 if tile 0 is the empty one. */
export function tileset(width: number, height: number, count: number, pixels: Bytes, { id = 0, flags = 6 } = {}) {
  const data = deflate(pixels);
  const head = join(dwords(id, flags, count), words(width, height, 1), zeros(14), text("Tiles"));
  return chunk(0x2023, head, flags & 1 ? dwords(1, 0) : [], flags & 2 ? join(dwords(data.length), data) : []);
}

/** Each colour is red, green, blue and alpha. */
export function palette(colours: readonly Bytes[], { first = 0, size = first + colours.length, name = "" } = {}) {
  const entries = colours.map((colour) => join(words(name ? 1 : 0), colour, name ? text(name) : []));
  return chunk(0x2019, dwords(size, first, first + colours.length - 1), zeros(8), ...entries);
}

const DIRECTIONS = ["forward", "reverse", "ping-pong", "ping-pong-reverse"] as const;

export interface Tag {
  name: string;
  /** Frames count from 0, and `to` is the last that is played. */
  from: number;
  to: number;
  direction?: (typeof DIRECTIONS)[number];
  repeat?: number;
}

export function tags(all: readonly Tag[]): Uint8Array {
  const each = ({ name, from, to, direction = "forward", repeat = 0 }: Tag): Uint8Array =>
    join(words(from, to), [DIRECTIONS.indexOf(direction)], words(repeat), zeros(10), text(name));
  return chunk(0x2018, words(all.length), zeros(8), ...all.map(each));
}

export function frame(chunks: readonly Bytes[], { milliseconds = 100, isOld = false } = {}): Uint8Array {
  const body = join(...chunks);
  const head = words(0xf1fa, Math.min(chunks.length, 0xffff), milliseconds, 0);
  return join(dwords(body.length + 16), head, dwords(isOld ? 0 : chunks.length), body);
}

export interface HeaderFields {
  depth?: number;
  /** 1 if layers have an opacity, 2 if groups are composed apart, 4 if layers have a UUID. */
  flags?: number;
  speed?: number;
  transparent?: number;
  colours?: number;
}

export function file(width: number, height: number, frames: readonly Bytes[], fields: HeaderFields = {}): Uint8Array {
  const { depth = 32, flags = 1, speed = 100, transparent = 0, colours = 0 } = fields;
  const body = join(...frames);
  const start = join(dwords(body.length + 128), words(0xa5e0, frames.length, width, height, depth), dwords(flags));
  const rest = join(words(speed), zeros(8), dwords(transparent), words(colours), [1, 1], words(0, 0, 16, 16));
  return join(start, rest, zeros(84), body);
}
