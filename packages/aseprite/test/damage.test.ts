import { describe, expect, it } from "vitest";
import { pixelsOf, RED, Refusal, read, row } from "./reading.js";
import {
  anyCel,
  cel,
  chunk,
  deflate,
  dwords,
  file,
  frame,
  layer,
  linkedCel,
  MASKS,
  palette,
  rawCel,
  tags,
  tileCel,
  tileset,
  words,
} from "./write-chunks.js";

const hero = layer({ name: "Hero" });
const map = layer({ name: "Map", type: 2, tail: dwords(0) });
const tiles = (fields = {}) => tileset(1, 1, 2, [0, 0, 0, 0, ...RED], fields);

function refusalOf(bytes: Uint8Array, limits = {}): Refusal | undefined {
  try {
    const { sheet } = read(bytes, limits);
    // The loader paints nothing that is past its limits.
    if (sheet.width * sheet.height < 10_000) for (const index of sheet.durations.keys()) sheet.paint(index);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function chance(seed: number): (below: number) => number {
  return (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
}

/** Has a chunk of every kind that is read. */
function sample(bits: number): Uint8Array {
  const pixels = (count: number) => Array.from({ length: (count * bits) / 8 }, (_, at) => (at * 37) % 5);
  const opening = [
    chunk(4, words(1), [0, 1, 9, 9, 9]),
    palette([RED, RED, RED], { name: "red" }),
    tileset(2, 2, 2, pixels(8)),
  ];
  const layers = [layer({ type: 1, opacity: 99 }), layer({ level: 1 }), map, tags([{ name: "all", from: 0, to: 2 }])];
  const frames = [
    frame([...opening, ...layers, cel(3, 2, pixels(6), { layer: 1 }), tileCel(2, 1, [1, 1 + MASKS[3]], { layer: 2 })]),
    frame([linkedCel(0, { layer: 2, z: -1 }), rawCel(2, 2, pixels(4), { layer: 1, x: -1 })]),
    frame([linkedCel(1, { layer: 1 }), chunk(0x2020, dwords(0))]),
  ];
  return file(4, 4, frames, { depth: bits, flags: 3 });
}

describe("a damaged file", () => {
  it.each([
    ["the header: this is not an Aseprite file", new Uint8Array(200)],
    ["the header: a pixel has 24 bits", row(1, [], { depth: 24 })],
    ["the header: the canvas is 0 by 1", row(0, [])],
    ["the header: there are no frames", file(1, 1, [])],
    ["frame 1: its header is damaged", file(1, 1, [frame([]), new Uint8Array(16)])],
    ["frame 0, chunk 0 (cel): its header is damaged", row(1, [[...dwords(0), ...words(0x2005)]])],
    ["chunk 1 (cel): it is for layer 4", row(1, [hero, cel(1, 1, RED, { layer: 4 })])],
    ["which is a group", row(1, [layer({ type: 1 }), cel(1, 1, RED)])],
    ['linked to frame 0, where the layer "Hero" has no earlier cel', row(1, [hero, linkedCel(0)])],
    ["unknown type 9", row(1, [hero, anyCel(9, {})])],
    ['the data of the layer "Hero" is cut short, at 4 of 8 bytes', row(1, [hero, cel(2, 1, RED)])],
    ['the data of the layer "Hero" is damaged', row(1, [hero, anyCel(2, {}, words(1, 1), [1, 2, 3, 4, 5, 6, 7])])],
    ['the layer "Map" uses tileset 0', row(1, [map, tileCel(1, 1, [1])])],
    ['the layer "Hero" is no tilemap', row(1, [hero, tileCel(1, 1, [1])])],
    [
      'chunk 0 (tileset): the tileset "Tiles" is in an external file',
      row(1, [tiles({ flags: 5 }), map, tileCel(1, 1, [1])]),
    ],
    ['the layer "Map" has the tile 2 in column 1 of row 0', row(1, [tiles(), map, tileCel(2, 1, [1, 2])])],
  ])("is refused: %s", (words, bytes) => {
    expect(refusalOf(bytes)).toMatchObject({ code: "bad-import", message: expect.stringContaining(words) });
  });

  it("is refused wherever it is cut short", () => {
    const whole = sample(32);
    expect(refusalOf(whole)).toBeUndefined();
    for (let length = 0; length < whole.length; length++)
      expect(refusalOf(whole.subarray(0, length))?.message).toMatch(/^(the header|frame \d).*: it is cut short$/);
  });

  it.each([8, 16, 32])("of %i bits gives frames or a refusal, under seeded mutations", (bits) => {
    const below = chance(bits);
    const whole = sample(bits);
    const outcomes = Array.from({ length: 1500 }, () => {
      const bytes = whole.slice();
      for (let left = 1 + below(4); left > 0; left--)
        bytes[below(bytes.length)] = [0, 1, 128, 255, below(256)][below(5)];
      return refusalOf(bytes) ? "refused" : "read";
    });
    expect(new Set(outcomes)).toEqual(new Set(["read", "refused"]));
  });
});

describe("the limits", () => {
  it("hold for all that is inflated together, which a hidden layer is not", () => {
    const big = (at: number) => cel(10, 10, new Uint8Array(400), { layer: at });
    const bytes = row(1, [hero, layer({ flags: 0 }), hero, big(0), big(1), big(2)]);
    expect(refusalOf(bytes, { fileBytes: 800 })).toBeUndefined();
    expect(refusalOf(bytes, { fileBytes: 799 })).toMatchObject({
      code: "file-limit",
      message: expect.stringContaining("chunk 5"),
    });
  });

  it("refuse a cel by the size that it claims", () => {
    expect(refusalOf(row(1, [hero, cel(65535, 65535, RED)]))?.code).toBe("file-limit");
  });

  describe("on data of many slices", () => {
    const below = chance(1);
    const noise = Uint8Array.from({ length: 120_000 }, () => below(256) | 1);
    const packed = deflate(noise);
    const holding = (width: number, ...data: Uint8Array[]) =>
      row(1, [hero, anyCel(2, { x: 1 - width }, words(width, 1), ...data)]);

    it("let the right amount through, even with padding after it", () => {
      expect(pixelsOf(holding(30_000, packed))).toEqual([[...noise.slice(-4)]]);
      expect(pixelsOf(holding(30_000, packed, new Uint8Array(400_000)))).toEqual([[...noise.slice(-4)]]);
    });

    it("refuse more or less than the size says", () => {
      expect(refusalOf(holding(1, packed))?.message).toContain("inflates past");
      expect(refusalOf(row(1, [hero, cel(1, 1, new Uint8Array(999))]))?.message).toContain("inflates past");
      expect(refusalOf(holding(30_000, packed.subarray(0, 60_000)))?.message).toContain("cut short");
    });
  });

  it("refuse the work of many links to a large cel, and of many layers of large tiles", () => {
    const blank = new Uint8Array(512 * 512);
    const links = Array(2000).fill(frame([linkedCel(0)]));
    const linked = file(512, 512, [frame([hero, cel(512, 512, blank)]), ...links], { depth: 8 });
    const cels = Array.from({ length: 9 }, (_, at) => tileCel(16, 16, Array(256).fill(0), { layer: at }));
    const tiled = file(8192, 8192, [frame([tileset(512, 512, 1, blank), ...cels.map(() => map), ...cels])], {
      depth: 8,
    });
    expect([refusalOf(linked)?.code, refusalOf(tiled)?.code]).toEqual(["pixel-limit", "pixel-limit"]);
  });

  it("refuse groups that nest too deep", () => {
    const groups = [0, 1, 2, 3].map((level) => layer({ type: 1, level }));
    expect(refusalOf(row(1, groups), { elementDepth: 2 })?.code).toBe("depth-limit");
  });
});
