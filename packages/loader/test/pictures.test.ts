import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import jpeg from "jpeg-js";
import { expect, test } from "vitest";
import { type Limits, loadGame } from "../src/index.js";
import { refusal } from "./loading.js";

const [WIDTH, HEIGHT] = [11, 5];
/** Which of an interlaced PNG's seven passes holds each pixel of an 8 by 8 block. */
const PASS = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

function chunk(type: string, body: Uint8Array) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(body.length);
  return Buffer.concat([length, Buffer.from(type), body, Buffer.alloc(4)]);
}

function png(
  width: number,
  height: number,
  [depth, type, interlace]: number[],
  data: Uint8Array,
  ...extra: Uint8Array[]
) {
  const header = Buffer.from([
    0,
    0,
    width >> 8,
    width,
    0,
    0,
    height >> 8,
    height,
    depth ?? 8,
    type ?? 0,
    0,
    0,
    interlace ?? 0,
  ]);
  const signature = Buffer.from("89504e470d0a1a0a", "hex");
  return Buffer.concat([
    signature,
    chunk("IHDR", header),
    ...extra,
    chunk("IDAT", deflateSync(data)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

function scanlines(depth: number, interlace: number, samples: (x: number, y: number) => number[]) {
  const bytes: number[] = [];
  for (const pass of interlace ? "1234567" : "0") {
    for (let y = 0; y < HEIGHT; y++) {
      const xs = [...Array(WIDTH).keys()].filter((x) => !interlace || PASS[y % 8]?.[x % 8] === pass);
      const bits = xs
        .flatMap((x) => samples(x, y))
        .map((sample) => sample.toString(2).padStart(depth, "0"))
        .join("");
      if (xs.length > 0)
        bytes.push(0, ...(bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2)));
    }
  }
  return Buffer.from(bytes);
}

function load(files: Record<string, Uint8Array>, paths = Object.keys(files), limits: Partial<Limits> = {}) {
  const objects = paths.map((path, i) =>
    objectXml(`o${i}`, { sprite: `<sprite><image><path>${path}</path></image></sprite>`, at: ["self.width", 0] }),
  );
  return loadGame(gameXml(objects), { read: async (path) => files[path], limits });
}

const pixelsOf = async (bytes: Uint8Array) => [
  ...Buffer.from((await load({ a: bytes })).definition.pictures[0]?.pixels ?? "", "base64"),
];

const KINDS = Object.entries({ 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] }).flatMap(
  ([type, depths]) => depths.flatMap((depth) => [0, 1].map((interlace) => [Number(type), depth, interlace] as const)),
);

test.each(KINDS)(
  "a PNG of colour type %d, depth %d and interlace %d comes out as RGBA",
  async (type, depth, interlace) => {
    const most = 2 ** depth - 1;
    const channels = [1, 0, 3, 1, 2, 0, 4][type] ?? 0;
    const samples = (x: number, y: number) =>
      Array.from({ length: channels }, (_, channel) => (x * 4099 + y * 777 + channel * 91) % (most + 1));
    const palette = Array.from({ length: 3 * (most + 1) }, (_, index) => (index * 7) % 256);
    const clear = samples(1, 1);
    const key = chunk("tRNS", Buffer.from(clear.flatMap((sample) => [sample >> 8, sample & 255])));
    const extra =
      type === 3 ? [chunk("PLTE", Buffer.from(palette)), chunk("tRNS", Buffer.of(9))] : type < 3 ? [key] : [];
    const expected = Array.from({ length: WIDTH * HEIGHT }, (_, index) => {
      const raw = samples(index % WIDTH, Math.floor(index / WIDTH));
      const [entry = 0] = raw;
      if (type === 3) return [...palette.slice(3 * entry, 3 * entry + 3), entry === 0 ? 9 : 255];
      const scaled = raw.map((sample) => Math.round((sample * 255) / most));
      const alpha = type > 3 ? scaled.pop() : `${raw}` === `${clear}` ? 0 : 255;
      return [...(scaled.length === 1 ? [...scaled, ...scaled, ...scaled] : scaled), alpha];
    });
    expect(
      await pixelsOf(png(WIDTH, HEIGHT, [depth, type, interlace], scanlines(depth, interlace, samples), ...extra)),
    ).toEqual(expected.flat());
  },
);

test("a JPEG comes out as opaque RGBA", async () => {
  const data = Buffer.alloc(4 * WIDTH * HEIGHT, Buffer.of(200, 100, 50, 255));
  const pixels = await pixelsOf(jpeg.encode({ width: WIDTH, height: HEIGHT, data }, 100).data);
  expect(pixels).toEqual([...data].map((value) => expect.closeTo(value, -1)));
});

test("a progressive JPEG does too", async () => {
  // 16 by 8, all of one colour.
  const pixels = await pixelsOf(readFileSync(new URL("fixtures/progressive.jpg", import.meta.url)));
  const expected = Buffer.alloc(4 * 16 * 8, Buffer.of(200, 100, 50, 255));
  expect(pixels).toEqual([...expected].map((value) => expect.closeTo(value, -1)));
});

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}.jpg`, import.meta.url));

// Each is 24 by 24, red above row 16 and blue from there on, saved by cjpeg with `-quality 100` and these options.
test.each([
  ["-rgb", fixture("rgb")],
  ["-rgb, less Adobe's segment", Buffer.concat([fixture("rgb").subarray(0, 2), fixture("rgb").subarray(18)])],
  ["-progressive -restart 2", fixture("restarts")],
])("a JPEG saved with %s has its colours", async (_, bytes) => {
  const expected = Array.from({ length: 24 * 24 }, (_, at) => (at < 24 * 16 ? [255, 0, 0, 255] : [0, 0, 255, 255]));
  expect(await pixelsOf(bytes)).toEqual(expected.flat().map((value) => expect.closeTo(value, -1)));
});

test("an ordinary JPEG keeps the very pixels that stored replays have hashed", async () => {
  // Saved by cjpeg with no options.
  const digest = createHash("sha1").update(Buffer.from(await pixelsOf(fixture("gradient"))));
  expect(digest.digest("hex")).toBe("dfb02777a975b5ea00fd592ea5b733101e42fafc");
});

test("a JPEG of a rare kind is named as that", async () => {
  const withFrame = (marker: number, bits: number) => {
    const bytes = fixture("gradient");
    bytes.set([marker, 0, 17, bits], bytes.indexOf("ffc0", 0, "hex") + 1);
    return { a: bytes };
  };
  expect((await refusal(load(withFrame(0xc9, 8)))).message).toContain("a JPEG with arithmetic coding");
  expect((await load(withFrame(0xc1, 12))).warnings).toMatchObject([{ code: "misread-picture" }]);
});

const dot = png(2, 1, [], Buffer.of(0, 1, 2));

test("a file used twice is one picture, and gives its objects their size", async () => {
  const { pictures, objects } = (await load({ a: dot }, ["a", "./a"])).definition;
  expect(pictures).toHaveLength(1);
  expect(objects[1]).toMatchObject({ position: { x: 2 }, sprites: [{ picture: 0 }] });
});

test.each<[string, string, Record<string, Uint8Array>]>([
  ["no picture", "bad-picture", { a: Buffer.alloc(99) }],
  ["cut off", "bad-picture", { a: dot.subarray(0, 45) }],
  ["short of pixels", "bad-picture", { a: png(9, 9, [], Buffer.alloc(20)) }],
  ["far more than its size", "bad-picture", { a: png(1, 1, [], Buffer.alloc(1e6)) }],
  ["too wide", "size-limit", { a: png(8193, 1, [], Buffer.of()) }],
  ["too large together", "pixel-limit", { a: png(6000, 6000, [], Buffer.of()), b: png(6000, 6000, [], Buffer.of()) }],
])("a file that is %s gives %s", async (_, code, files) => {
  expect((await refusal(load(files))).diagnostics).toMatchObject([{ code }]);
});
