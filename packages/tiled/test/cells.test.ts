import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { box, gidBytes, layer, objects, packed, read, shown, tileset, tmx, X, ZSTD } from "./reading.js";

const GIDS = [1, 0, 4 + X, 2];

describe("tile data", () => {
  test.each([
    ["csv", layer(`\n1,0,\r\n${4 + X},2\n`)],
    ["csv with signed numbers and a last comma", layer(`1, 0, ${4 - X}, 2,`)],
    ["elements", layer(`<tile gid="1"/> <tile/> <tile gid="${4 + X}"/><tile gid="2"/>`, "")],
    ["base64", layer(`\n  ${gidBytes(GIDS).toString("base64").replace(/.{8}/g, "$&\n")}`, 'encoding="base64"')],
    ["zlib", packed(deflateSync(gidBytes(GIDS)), "zlib")],
    ["gzip", packed(gzipSync(gidBytes(GIDS)), "gzip")],
  ])("is read as %s", async (_, written) => {
    const map = await read(tmx(written));
    expect(shown(map)).toEqual([1, 0, 4, 2]);
    expect(map.tiles.map(({ flipsX }) => flipsX)).toEqual([undefined, true, undefined]);
    expect(map).toMatchObject({ width: 20, height: 20, layers: [{ grid: { ...box(0, 0), columns: 2, rows: 2 } }] });
  });

  test.each([
    ["zstd", ZSTD.bytes],
    ["zlib", deflateSync(gidBytes(ZSTD.gids), { level: 0 })],
    ["gzip", gzipSync(gidBytes(ZSTD.gids), { level: 0 })],
  ])("is read from several blocks of %s, but not from half of them", async (name, bytes) => {
    const map = (data) => tmx(packed(data, name), tileset(), "", [200, 200]);
    expect(shown(await read(map(bytes))).join()).toBe(ZSTD.gids.join());
    await expect(read(map(bytes.subarray(0, bytes.length >> 1)))).rejects.toThrow(/layer "a": .*cut short/);
  });

  test("is read from several frames of zstd", async () => {
    const map = await read(tmx(packed(Buffer.concat([ZSTD.bytes, ZSTD.bytes]), "zstd"), tileset(), "", [200, 400]));
    expect(shown(map).join()).toBe([ZSTD.gids, ZSTD.gids].join());
  });

  test("ignores the flag that turns hexagons, and flags on no tile", async () => {
    expect(shown(await read(tmx(layer([2 ** 28 + 3, X, 0, 0]))))).toEqual([3, 0, 0, 0]);
  });

  test("keeps the order of drawing", async () => {
    const { layers } = await read(tmx(layer(GIDS), tileset(), 'renderorder="left-up"'));
    expect(layers[0].grid).toMatchObject({ runsLeft: true, runsUp: true });
    expect((await read(tmx("", "", 'renderorder="spiral"'))).warnings).toEqual([
      'its renderorder "spiral" is not known, and is taken as right-down',
    ]);
  });
});

describe("an infinite map", () => {
  const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="2" height="1">${gids}</chunk>`;

  test("starts at the least x and y of all its chunks, and its objects and origin move with them", async () => {
    const layers = layer(chunk(0, 0, [1, 2]) + chunk(-2, 1, [3, 4])) + layer(chunk(0, -3, [0, 0])) + layer("");
    const map = await read(tmx(layers + objects('<object x="1" y="2"/>'), tileset(), 'infinite="1"'));
    expect(map).toMatchObject({ width: 40, height: 50, origin: { x: 20, y: 30 } });
    expect(map.layers[0].grid).toMatchObject({ x: 0, y: 30, columns: 4, rows: 2 });
    expect(shown(map)).toEqual([0, 0, 1, 2, 3, 4, 0, 0]);
    expect(map.layers[3].things[0].box).toEqual(box(21, 32, 0, 0));
  });

  test("keeps nothing between chunks that are far apart", async () => {
    const chunks = chunk(1e6, 1e6, [1, 0]) + chunk(1e6, 0, [0, 2]) + chunk(0, 0, [2, 0]);
    const more = 'infinite="1" renderorder="right-up"';
    const [{ grid, things }] = (await read(tmx(layer(chunks), tileset('<tile id="1" type="coin"/>'), more))).layers;
    expect(grid).toBeUndefined();
    expect(things).toMatchObject([
      { stamp: box(0, 0), kind: "coin", rank: 1 },
      { stamp: box(1e7 + 10, 0), kind: "coin", rank: 2 },
      { stamp: box(1e7, 1e7), kind: undefined, rank: 0 },
    ]);
  });
});
