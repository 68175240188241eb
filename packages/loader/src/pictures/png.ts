import { decode, type PngDataArray } from "fast-png";
import { Unzlib, unzlibSync, zlibSync } from "fflate";
import { barePng, type Chunks, readChunks, viewOf } from "./png-chunks.js";

/** The pixels from (x, y) on, at every so many across and down. */
interface Pass {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
  readonly width: number;
  readonly height: number;
  /** Unpacked, with each row's filter byte. */
  readonly bytes: number;
}

type Lattice = readonly [x: number, y: number, across: number, down: number];

const WHOLE: readonly Lattice[] = [[0, 0, 1, 1]];
// biome-ignore format: a table
const ADAM7: readonly Lattice[] = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

const INDEXED = 3;
/** By colour type. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, [INDEXED]: 1, 4: 2, 6: 4 };

/** RGBA of any kind of PNG. Throws if the file is faulty. */
export function decodePng(bytes: Uint8Array): Uint8Array {
  const chunks = readChunks(bytes);
  const header = viewOf(chunks.header);
  const [width, height, depth, type] = [
    header.getUint32(0),
    header.getUint32(4),
    header.getUint8(8),
    header.getUint8(9),
  ];
  const interlaced = header.getUint8(12) === 1;
  const channels = CHANNELS[type] ?? 0;
  const passesOf = (lattices: readonly Lattice[]): Pass[] =>
    lattices
      .map(([x, y, across, down]) => ({
        x,
        y,
        across,
        down,
        width: Math.ceil((width - x) / across),
        height: Math.ceil((height - y) / down),
      }))
      .filter((pass) => pass.width > 0 && pass.height > 0)
      .map((pass) => ({ ...pass, bytes: pass.height * (1 + Math.ceil((pass.width * channels * depth) / 8)) }));
  checkLength(
    chunks.data,
    passesOf(interlaced ? ADAM7 : WHOLE).reduce((sum, pass) => sum + pass.bytes, 0),
  );

  const rgba = new Uint8Array(width * height * 4);
  const format = { width, depth, channels, indexed: type === INDEXED };
  if (!interlaced || depth >= 8) {
    for (const pass of passesOf(WHOLE))
      paint(rgba, decode(barePng(chunks.header, chunks.data)).data, pass, format, chunks);
    return rgba;
  }
  // fast-png 8 misreads interlaced pixels of under 8 bits, so it gets each pass as a plain picture of its own.
  let rest = unzlibSync(chunks.data);
  for (const pass of passesOf(ADAM7)) {
    const plain = Uint8Array.from(chunks.header).fill(0, 12);
    viewOf(plain).setUint32(0, pass.width);
    viewOf(plain).setUint32(4, pass.height);
    paint(
      rgba,
      decode(barePng(plain, zlibSync(rest.subarray(0, pass.bytes), { level: 0 }))).data,
      pass,
      format,
      chunks,
    );
    rest = rest.subarray(pass.bytes);
  }
  return rgba;
}

/** Packed bytes to unpack at a time. Each can give a thousand. */
const SLICE = 16_384;

/** fast-png unpacks without bound and pads what is short, so the data is first held to the header's size. */
function checkLength(data: Uint8Array, expected: number): void {
  let length = 0;
  const unpacker = new Unzlib((piece) => {
    length += piece.length;
    if (length > 2 * expected + SLICE) throw new Error("it holds more data than its size allows");
  });
  for (let at = 0; at < data.length; at += SLICE)
    unpacker.push(data.subarray(at, at + SLICE), at + SLICE >= data.length);
  if (length < expected) throw new Error("it holds too few pixels");
}

interface Format {
  readonly width: number;
  readonly depth: number;
  readonly channels: number;
  readonly indexed: boolean;
}

function paint(
  rgba: Uint8Array,
  samples: PngDataArray,
  pass: Pass,
  format: Format,
  { palette, transparency }: Chunks,
): void {
  const { depth, channels, indexed } = format;
  if (indexed && !palette) throw new Error("it has no palette");
  const most = 2 ** depth - 1;
  const stride = depth < 8 ? pass.bytes / pass.height - 1 : pass.width * channels;
  const sample = (row: number, index: number): number => {
    if (depth >= 8) return samples[row * stride + index] ?? 0;
    const bit = index * depth;
    return ((samples[row * stride + (bit >> 3)] ?? 0) >> (8 - depth - (bit & 7))) & most;
  };
  const scaled = (value: number): number => Math.round((value * 255) / most);
  const spread = channels >= 3 ? 1 : 0;
  const clear =
    transparency && !indexed && channels % 2 === 1
      ? [0, 1, 2].map((channel) => viewOf(transparency).getUint16(2 * channel * spread))
      : [];
  for (let row = 0; row < pass.height; row++) {
    for (let column = 0; column < pass.width; column++) {
      const at = ((pass.y + row * pass.down) * format.width + pass.x + column * pass.across) * 4;
      const first = column * channels;
      const red = sample(row, first);
      if (indexed) {
        for (let channel = 0; channel < 3; channel++) rgba[at + channel] = palette?.[red * 3 + channel] ?? 0;
        rgba[at + 3] = transparency?.[red] ?? 255;
        continue;
      }
      const green = sample(row, first + spread);
      const blue = sample(row, first + 2 * spread);
      rgba[at] = scaled(red);
      rgba[at + 1] = scaled(green);
      rgba[at + 2] = scaled(blue);
      if (channels % 2 === 0) rgba[at + 3] = scaled(sample(row, first + channels - 1));
      else rgba[at + 3] = red === clear[0] && green === clear[1] && blue === clear[2] ? 0 : 255;
    }
  }
}
