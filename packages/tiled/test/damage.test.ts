import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  gidBytes,
  layer,
  objects,
  packed,
  properties,
  Refusal,
  read,
  readFiles,
  tileset,
  tmx,
  ZSTD,
} from "./reading.js";

const FULL = layer([1, 2, 3, 4]);
const animated = '<tile id="0"><animation><frame tileid="9" duration="1"/></animation></tile>';

test.each([
  ["", /it is empty/],
  ["\x89PNG", /neither XML nor/],
  [tmx(FULL).slice(0, -25), /inside "a": .*cut short/],
  ['{"layers": [', /JSON is not well formed/],
  [tileset(), /no Tiled map, but a "tileset"/],
  [{ maps: [] }, /world of Tiled's/],
  [tmx(FULL, tileset(), 'orientation="staggered"'), /"staggered"/],
  [tmx(layer([1, 2, 3])), /layer "a": its data is cut short: it has 3 of 4 tiles/],
  [tmx(layer([1, 2, 3, 4, 1])), /layer "a": .*more than the 4 tiles/],
  [tmx(layer("1,2x,3,4")), /layer "a": entry 2 of its data is "2x"/],
  [tmx(layer([1, 1, 1, 77])), /layer "a", cell 1, 1: no tileset has the tile 77/],
  [tmx(layer('<chunk x="-16" y="0" width="2" height="2">1</chunk>')), /layer "a", chunk at -16, 0: .*cut short/],
  [tmx(layer("!", 'encoding="base64"')), /layer "a": .*not base64/],
  [tmx(packed([1], "lzma")), /layer "a": .*"lzma"/],
  [tmx(objects('<object id="4" gid="9"/>')), /layer "o", object 4: no tileset has the tile 9/],
  [tmx(objects('<object id="4" x="1e99"/>')), /object 4: its x must be a number/],
  [tmx(objects('<object id="4" template="gone.tx"/>')), /gone.tx \(named by layer "o", object 4\)/],
  [tmx(FULL, '<tileset firstgid="1" source="gone.tsx"/>'), /gone.tsx/],
  [tmx(FULL, tileset("", "", undefined, "gone.png")), /gone.png \(named by tileset "t"\)/],
  [tmx(FULL, tileset("", "", [0, 10])), /tileset "t": its tilewidth must be/],
  [tmx(FULL, tileset(animated)), /tileset "t", tile 0: its animation shows tile 9/],
  [tmx('<imagelayer name="i"><image><data>AA</data></image></imagelayer>'), /layer "i": its picture is inside/],
  [tmx(FULL, tileset(), "", [1e9, 1e9]), /pixels, and the limit is/],
  [tmx(FULL, tileset(), "", [1e6, 1e6]), /cut short/],
  [tmx("<group>".repeat(1e4)), /nest deeper/],
  [`{"layers":${"[".repeat(1e4)}`, /nest deeper/],
  [`<!DOCTYPE map [<!ENTITY e "1">]>${tmx(layer("&e;,1,1,1"))}`, /not well formed/],
])("bad file %# is refused with its place", async (map, message) => {
  await expect(read(map)).rejects.toThrow(message);
});

test("a world is refused by its name", async () => {
  await expect(readFiles({ "a.world": "{}" })).rejects.toThrow(/world of Tiled's/);
});

test("a circle of templates is refused", async () => {
  const template = (next) => `<template><object template="${next}"/></template>`;
  const reading = read(tmx(objects('<object template="a.tx"/>')), {
    "a.tx": template("b.tx"),
    "b.tx": template("a.tx"),
  });
  await expect(reading).rejects.toThrow(/b.tx: .*"a.tx" leads back to itself/);
});

test("what all the layers inflate to counts toward the limit", async () => {
  const one = packed(deflateSync(Buffer.alloc(40_000)), "zlib");
  const layers = (count) => read(tmx(one.repeat(count), tileset(), "", [100, 100]), {}, { fileBytes: 100_000 });
  expect((await layers(2)).layers).toHaveLength(2);
  await expect(layers(3)).rejects.toMatchObject({ code: "file-limit" });
});

/** A frame that asks for a window of a gigabyte. */
const zstdFrame = (...blocks) => Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, ...blocks.flat()]);

test.each([
  ["zlib", deflateSync(Buffer.alloc(2 ** 25))],
  ["gzip", gzipSync(Buffer.alloc(2 ** 20))],
  // Runs of 128 KB, which come to 4 GB.
  [
    "zstd",
    zstdFrame(
      Array(2 ** 15)
        .fill([2, 0, 16, 0])
        .flat(),
      [3, 0, 16, 0],
    ),
  ],
  // One block of 98,047 copies, each of 64 KB.
  ["zstd", zstdFrame([(9 << 3) | 5, 0, 0], [0, 255, 255, 255, 0x54, 0, 0, 52, 1])],
])("%s data that outgrows its layer is stopped", async (name, bytes) => {
  await expect(read(tmx(packed(bytes, name), tileset(), "", [200, 200]))).rejects.toThrow(/layer "a": .*more than/);
});

const TILE = `<tile id="1" type="coin">${properties({ worth: 2 })}${objects('<object x="1" width="2" height="3"/>')}
  <animation><frame tileid="2" duration="50"/></animation></tile>`;
const FILES = {
  "m.tmx": tmx(
    `<group name="g" opacity="0.5" tintcolor="#ff0000" parallaxx="2">${packed(deflateSync(gidBytes([1, 2, 3, 4])), "zlib")}</group>
    ${layer('<chunk x="-2" y="4" width="2" height="1">1,2</chunk>')}<imagelayer repeatx="1"><image source="3x3.png"/></imagelayer>
    ${objects('<object template="t.tj" x="3" rotation="20"/><object><polygon points="0,0 1,2"/></object>')}`,
    tileset(TILE, 'margin="0" spacing="0"'),
    'infinite="1"',
  ),
  "t.tj": JSON.stringify({ tileset: { firstgid: 1, source: "s.tsj" }, object: { gid: 1, width: 4, height: 4 } }),
  "s.tsj": JSON.stringify({
    tileoffset: { x: 1 },
    tiles: [{ id: 0, image: "4x4.png", x: 1, properties: [{ name: "a", value: 1 }] }],
  }),
};

async function expectClean(reading) {
  const map = await reading.catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));
  const unsound: string[] = [];
  JSON.stringify(map?.layers.concat(map.tiles), (key, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) unsound.push(key);
    if (key !== "cells") return value;
    if (value.some((cell) => cell > map.tiles.length)) unsound.push(key);
    return undefined;
  });
  expect(unsound).toEqual([]);
}

test("a file with some words changed gives a sound map or a clean error", async () => {
  expect((await readFiles(FILES)).layers).toHaveLength(4);
  const words = [
    "",
    "0",
    "-1",
    "0.5",
    "1e9",
    "1e999",
    "4294967295",
    "null",
    "[]",
    "{}",
    "[null]",
    "true",
    "<",
    '"',
    "__proto__",
    "layers",
    "data",
    "object",
    "tile",
  ];
  const edit = fc.tuple(
    fc.constantFrom("m.tmx", ...Object.keys(FILES)),
    fc.noBias(fc.nat(9999)),
    fc.constantFrom(...words),
  );
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 2 }), async (edits) => {
    const files = { ...FILES };
    for (const [name, at, word] of edits) {
      const pieces = files[name].split(/([\w.]+)/);
      files[name] = pieces.with((2 * at + 1) % (pieces.length - 1), word).join("");
    }
    await expectClean(readFiles(files));
  });
  await fc.assert(property, { seed: 18, numRuns: Number(process.env.PROPERTY_RUNS ?? 800) });
});

test.each([
  ["zstd", ZSTD.bytes],
  ["gzip", gzipSync(gidBytes(ZSTD.gids))],
])("%s data with a byte changed gives a sound map or a clean error", async (name, bytes) => {
  const property = fc.asyncProperty(fc.noBias(fc.nat(bytes.length - 1)), fc.nat(255), (at, byte) =>
    expectClean(read(tmx(packed(Uint8Array.from(bytes).with(at, byte), name), tileset(), "", [200, 200]))),
  );
  await fc.assert(property, { seed: 18, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) });
});
