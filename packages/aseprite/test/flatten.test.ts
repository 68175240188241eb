import { describe, expect, it } from "vitest";
import { BLUE, CLEAR, GREEN, pixelsOf, RED, read, row } from "./reading.js";
import {
  cel,
  chunk,
  dwords,
  file,
  frame,
  layer,
  linkedCel,
  MASKS,
  palette,
  rawCel,
  tileCel,
  tileset,
  words,
} from "./write-chunks.js";

const dot = (colour: number[], at: number, fields = {}) => cel(1, 1, colour, { layer: at, ...fields });
const only = (chunks: Uint8Array[], header = {}) => pixelsOf(row(1, chunks, header))[0];
const group = (fields = {}) => layer({ type: 1, ...fields });

describe("layers", () => {
  it("blend with whole numbers, cut toward the colour behind", () => {
    const chunks = [
      layer(),
      layer({ opacity: 200 }),
      dot([200, 10, 0, 100], 0),
      dot([0, 255, 7, 150], 1, { opacity: 128 }),
    ];
    // The opacity is 100, the upper alpha 59, and both together 136.
    expect(only(chunks)).toEqual([114, 116, 3, 136]);
  });

  it("have an opacity only if the header says so, and never as a background", () => {
    expect(only([layer({ opacity: 51 }), dot(RED, 0)])).toEqual([255, 0, 0, 51]);
    expect(only([layer({ opacity: 0 }), dot(RED, 0)], { flags: 0 })).toEqual(RED);
    expect(only([layer({ opacity: 0, flags: 9 }), dot(RED, 0)])).toEqual(RED);
  });

  it("are left out if hidden, in a hidden group, or references", () => {
    const layers = [
      layer(),
      layer({ flags: 2 }),
      layer({ flags: 65 }),
      group({ flags: 0 }),
      group({ level: 1 }),
      layer({ level: 2 }),
      layer(),
    ];
    const cels = [dot(RED, 0), dot(BLUE, 1), dot(BLUE, 2), dot(BLUE, 5), dot(GREEN, 6, { x: 1 })];
    expect(pixelsOf(row(2, [...layers, ...cels]))).toEqual([RED, GREEN]);
  });

  it("in a group are flattened before its opacity applies, if the header says so", () => {
    const layers = [
      group({ opacity: 128 }),
      layer({ level: 1 }),
      group({ level: 1, opacity: 51 }),
      layer({ level: 2 }),
    ];
    const chunks = [...layers, dot(RED, 1, { x: 1 }), cel(2, 1, [...BLUE, ...BLUE], { layer: 3, x: 1 })];
    expect(pixelsOf(row(3, chunks, { flags: 3 }))).toEqual([CLEAR, [204, 0, 51, 128], [0, 0, 255, 26]]);
    expect(pixelsOf(row(3, chunks))).toEqual([CLEAR, BLUE, BLUE]);
  });

  it("with another blend mode are drawn as normal, with one warning for each that shows", () => {
    const layers = [
      layer(),
      layer({ name: "Shade", blend: 1 }),
      layer({ blend: 2, flags: 0 }),
      group({ name: "Glow", blend: 2 }),
    ];
    const frames = [frame([...layers, dot(RED, 0), dot(BLUE, 1)]), frame([dot(BLUE, 1)])];
    expect(pixelsOf(file(1, 1, frames))).toEqual([BLUE]);
    expect(read(file(1, 1, frames)).warnings).toEqual([
      'the layer "Shade" has the blend mode multiply, and is drawn as normal',
    ]);
    expect(read(file(1, 1, frames, { flags: 3 })).warnings[1]).toContain('"Glow" has the blend mode screen');
  });

  it("may end with a UUID, among chunks that are not known", () => {
    const chunks = [
      chunk(0x7777, [1, 2, 3]),
      layer({ tail: new Uint8Array(16).fill(9) }),
      chunk(0x2020, dwords(0)),
      dot(RED, 0),
    ];
    expect(only(chunks, { flags: 5 })).toEqual(RED);
  });
});

describe("cels", () => {
  it("are cut to the canvas, raw or compressed", () => {
    const pixels = [RED, GREEN, BLUE, RED].flat();
    const cels = [
      rawCel(2, 2, pixels, { x: -1, y: -1 }),
      cel(2, 2, pixels, { layer: 1, x: 1, y: 1 }),
      dot(BLUE, 2, { x: 2 }),
    ];
    expect(pixelsOf(file(2, 2, [frame([layer(), layer(), layer(), ...cels])]))).toEqual([RED, CLEAR, CLEAR, RED]);
  });

  it("that are linked share pixels, and have their own place and opacity", () => {
    const frames = [frame([layer(), dot(RED, 0)]), frame([linkedCel(0)]), frame([linkedCel(1, { x: 1, opacity: 9 })])];
    expect(pixelsOf(file(2, 1, frames), 2)).toEqual([CLEAR, [255, 0, 0, 9]]);
  });

  it("move by their z-index, past hidden layers and groups too, but never behind the background", () => {
    const layers = [layer(), group(), layer({ flags: 0, level: 1 }), layer()];
    expect(only([...layers, dot(RED, 0, { z: 2 }), dot(BLUE, 3)])).toEqual(BLUE);
    expect(only([...layers, dot(RED, 0, { z: 3 }), dot(BLUE, 3)])).toEqual(RED);
    expect(only([...layers, dot(RED, 0), dot(BLUE, 3, { z: -3 })])).toEqual(RED);
    expect(only([layer({ flags: 9 }), layer(), dot(RED, 0), dot(BLUE, 1, { z: -5 })])).toEqual(BLUE);
  });

  it("stay inside a group that is composed, whatever their z-index", () => {
    const chunks = [group(), layer({ level: 1 }), layer(), dot(RED, 1, { z: 9 }), dot(BLUE, 2)];
    expect([only(chunks), only(chunks, { flags: 3 })]).toEqual([RED, BLUE]);
  });
});

describe("colour", () => {
  const indexed = { depth: 8, transparent: 1 };
  const colours = palette([RED, GREEN, [0, 0, 255, 80]], { name: "named" });

  it("may be grey", () => {
    expect(only([layer(), layer(), dot([100, 255], 0), dot([200, 51], 1)], { depth: 16 })).toEqual([
      120, 120, 120, 255,
    ]);
  });

  it("may be indexed, with an index that is transparent except over a background", () => {
    const pixels = cel(4, 1, [0, 1, 2, 3]);
    expect(pixelsOf(row(4, [colours, layer(), pixels], indexed))).toEqual([RED, CLEAR, [0, 0, 255, 80], CLEAR]);
    expect(pixelsOf(row(4, [colours, layer({ flags: 9 }), pixels], indexed))[1]).toEqual(GREEN);
  });

  it("that is indexed is never mixed", () => {
    expect(only([colours, layer(), layer({ opacity: 9 }), dot([0], 0), dot([2], 1)], indexed)).toEqual([0, 0, 255, 80]);
  });

  it("follows a palette that changes between frames", () => {
    const link = linkedCel(0);
    const frames = [frame([colours, layer(), dot([2], 0)]), frame([palette([RED], { first: 2 }), link]), frame([link])];
    expect([0, 1, 2].flatMap((at) => pixelsOf(file(1, 1, frames, indexed), at))).toEqual([[0, 0, 255, 80], RED, RED]);
  });

  it("comes from an old palette of 8 or 6 bits, unless there is a new one", () => {
    const old = (type: number) => chunk(type, words(1), [2, 1, 63, 32, 0]);
    const rest = [layer(), dot([2], 0)];
    expect(only([old(0x04), ...rest], indexed)).toEqual([63, 32, 0, 255]);
    expect(only([old(0x11), ...rest], indexed)).toEqual([255, 130, 0, 255]);
    expect(only([colours, old(0x04), ...rest], indexed)).toEqual([0, 0, 255, 80]);
  });
});

describe("a tilemap", () => {
  const [, X, Y, D] = MASKS;
  const map = layer({ type: 2, tail: dwords(7) });
  const grey = (values: number[]) => values.flatMap((value) => [value, value ? 255 : 0]);
  const square = tileset(2, 2, 2, grey([0, 0, 0, 0, 1, 2, 3, 4]), { id: 7 });
  const drawn = (width: number, height: number, tiles: Uint8Array, set = square) =>
    pixelsOf(file(width, height, [frame([set, map, tiles])], { depth: 16 }))
      .map(([value]) => value)
      .join("");

  it("flips its tiles in all eight ways", () => {
    const ways = [0, X, Y, X + Y, D, D + X, D + Y, D + X + Y].map((flips) => drawn(2, 2, tileCel(1, 1, [1 + flips])));
    expect(ways).toEqual(["1234", "2143", "3412", "4321", "1324", "3142", "2413", "4231"]);
  });

  it("is cut to the canvas in the middle of a tile", () => {
    expect(drawn(4, 2, tileCel(3, 2, [1, 0, 1 + X, 1 + D, 1 + Y, 1], { x: -1, y: -1 }))).toBe("4004" + "3341");
  });

  it("reads its cells by the file's own masks and size", () => {
    expect(drawn(4, 2, tileCel(2, 1, [0x11, 0x12], { bits: 8, masks: [0xf0, 1, 2, 0] }))).toBe("2134" + "4312");
  });

  it("flips only a square of an oblong tile along the diagonal", () => {
    const oblong = tileset(3, 2, 2, grey([0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6]), { id: 7 });
    expect(drawn(6, 2, tileCel(2, 1, [1 + D, 1 + D + X]), oblong)).toBe("140041" + "250052");
  });

  it("draws tile 0 in a file from before that was the empty one", () => {
    const old = tileset(1, 1, 1, grey([5]), { id: 7, flags: 2 });
    expect(drawn(2, 1, tileCel(2, 1, [0xffffffff, 0]), old)).toBe("05");
  });
});
