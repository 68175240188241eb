import { describe, expect, test } from "vitest";
import { box, layer, objects, properties, read, readFiles, tileset, tmx } from "./reading.js";

const valuesOf = ({ values }) => Object.fromEntries(values ?? []);
const SHEET = { name: "t", tilewidth: 10, tileheight: 10, image: "40x10.png" };
const json = (tiles, more = {}) => ({
  ...{ width: 2, height: 2, tilewidth: 10, tileheight: 10, ...more },
  tilesets: [{ firstgid: 1, ...SHEET, ...tiles }],
  layers: [{ type: "tilelayer", name: "a", data: [2, 0, 0, 1] }],
});

describe("one map", () => {
  const coin = `<tile id="1" class="coin">${properties({ worth: 5, shiny: true, code: "7" })}</tile>`;
  const xml = tmx(layer([2, 0, 0, 1]), tileset(coin));
  const list = [
    { name: "worth", type: "int", value: 5 },
    { name: "shiny", type: "bool", value: true },
    { name: "code", type: "string", value: "7" },
    { name: "door", type: "object", value: 3 },
  ];
  const old = { tiles: { 1: { type: "coin" } }, tileproperties: { 1: { worth: "5", shiny: "true" } } };
  const typed = {
    tileproperties: { 1: { worth: 5, shiny: true, code: "7" } },
    tilepropertytypes: { 1: { code: "string" } },
  };
  const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>`;

  test.each([
    ["JSON", json({ tiles: [{ id: 1, type: "coin", properties: list }] })],
    ["old JSON with no types", json(old, { version: 1 })],
    ["old JSON with types", json({ ...old, ...typed })],
    ["old XML with no types", xml.replace(/type="\w+"|<property name="code".*?>/g, "")],
    ["UTF-8 with a mark", `\ufeff${xml}`],
    ["UTF-16", Buffer.from(`\ufeff${declared("UTF-16")}${xml}`, "utf16le")],
    ["XML with a DOCTYPE", `\n${declared("UTF-8")}<!DOCTYPE map SYSTEM "map.dtd"><!-- hello -->${xml}`],
    ["XML with unknown parts", xml.replace("<layer", '<novelty a="1"><layer/></novelty><layer b="2"')],
  ])("is the same as %s", async (_, written) => {
    const map = await read(written);
    expect(map).toEqual(await read(xml));
    expect([map.tiles[0].kind, valuesOf(map.tiles[0])]).toEqual(["coin", { worth: 5, shiny: 1 }]);
  });

  test.each([
    ["ISO-8859-1", "\xe9", "é"],
    ["Shift_JIS", "\x82\xa0", "あ"],
  ])("is read in %s", async (encoding, bytes, name) => {
    const written = Buffer.from(declared(encoding) + tmx(`<group name="${bytes}"/>`), "latin1");
    expect((await read(written)).layers[0].names).toEqual([name]);
  });
});

describe("a template", () => {
  const tile = `<tile id="1" type="coin">${properties({ a: 1, b: 1, c: 1, d: 1 })}</tile>`;
  const object = {
    gid: 8,
    width: 20,
    height: 30,
    visible: false,
    properties: [
      { name: "b", type: "int", value: 2 },
      { name: "c", type: "int", value: 2 },
    ],
  };
  const files = {
    "sets/t.tsx": tileset(tile, "", undefined, "../art/40x10.png"),
    "kit/j.tj": { type: "template", tileset: { firstgid: 7, source: "../sets/t.tsx" }, object },
    "kit/x.tx": '<template><object type="zone"><polyline points="0,0 4,-6"/></object></template>',
  };
  const placed = (inside) => readFiles({ "maps/m.tmx": tmx(objects(inside)), ...files });

  test("has its own tileset, and its properties lie between the object's and the tile's", async () => {
    const { layers, tiles } = await placed(
      `<object template="../kit/j.tj" y="30" visible="1">${properties({ c: 3, d: "no" })}</object>`,
    );
    const [thing] = layers[0].things;
    expect(thing).toMatchObject({ kind: "coin", stamp: box(0, 0, 20, 30) });
    expect(valuesOf(thing)).toEqual({ a: 1, b: 2, c: 3 });
    expect(tiles[thing.stamp.tile].frames[0]).toMatchObject({ picture: { file: "art/40x10.png" }, crop: box(10, 0) });
  });

  test("gives only what the object leaves out", async () => {
    const { layers } = await placed(`<object template="../kit/j.tj" gid="1" width="5" height="5"/>
      <object template="../kit/x.tx" x="1"/><object template="../kit/x.tx" class="spot"><point/></object>`);
    expect(layers[0].things).toEqual([
      { box: box(0, -5, 5, 5), values: expect.any(Map), rank: 0 },
      { box: box(1, -6, 4, 6), kind: "zone", rank: 0 },
      { box: box(0, 0, 0, 0), kind: "spot", rank: 0 },
    ]);
  });
});
