import { encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { loadGame } from "../src/index.js";
import { faults } from "./loading.js";
import { BOX, expectOneError, plain, short } from "./short.js";

const box = (x, y, width = 10, height = 10) => ({ x, y, width, height });
const values = (record) => record && new Map(Object.entries(record));

/** A small format of the tests' own: JSON, whose tiles are grass, a coin worth 5, and a spike. */
const maps = {
  gives: "map",
  endings: [".level"],
  async read({ file, bytes, readPicture, warn }) {
    const { layers, picture = "tiles.png", doubts = [] } = JSON.parse(new TextDecoder().decode(bytes));
    const found = await readPicture(picture, file);
    for (const doubt of doubts) warn(doubt);
    const marks = [{}, { kind: "coin", values: values({ worth: 5 }) }, { kind: "spike", solid: box(2, 6, 6, 4) }];
    return {
      width: 300,
      height: 10,
      origin: { x: 0, y: 0 },
      tiles: marks.map((mark, at) => ({
        frames: [{ picture: found, crop: box(10 * at, 0), seconds: 0 }],
        box: box(0, 0),
        ...mark,
      })),
      layers: layers.map(({ name, cells, things = [], isHidden = false }) => ({
        names: [name],
        isHidden,
        depth: 0,
        opacity: 1,
        parallax: { x: 1, y: 1 },
        grid: cells && { ...box(0, 0), columns: cells.length, rows: 1, cells: Uint32Array.from(cells) },
        things: things.map((thing) => ({ ...thing, values: values(thing.values) })),
      })),
    };
  },
};

/** Each byte is a grey frame of one pixel, and a byte of 0 is damaged. */
const sheets = {
  gives: "sheet",
  endings: [".greys"],
  read: ({ bytes, fail }) => ({
    width: 1,
    height: 1,
    durations: [...bytes].map((grey) => grey / 100),
    tags: [{ name: "back", frames: [2, 1] }],
    paint: (frame) => Uint8Array.of(bytes[frame] || fail(`frame ${frame} is damaged`), 0, 0, 255),
  }),
};

const level = (map) => new TextEncoder().encode(JSON.stringify(map));
const hero = (x, speed) => ({ kind: "hero", box: box(x, 40, 4, 6), values: { pace: speed } });
const FILES = {
  "maps/tiles.png": encode({ width: 30, height: 10, data: new Uint8Array(1200) }),
  "maps/a.level": level({
    layers: [
      { name: "ground", cells: [1, 2, 0, 3] },
      { name: "walls", cells: [0, 1], isHidden: true },
      { name: "things", things: [hero(20, 2), { kind: "coin", box: box(5, 60), stamp: { ...box(5, 60), tile: 1 } }] },
    ],
  }),
  "maps/b.level": level({ layers: [{ name: "ground", cells: [3], things: [hero(70, 3)] }] }),
  "maps/lost.level": level({ layers: [], picture: "gone.png" }),
  "maps/odd.level": level({ layers: [], doubts: ["one", "two"] }),
  "maps/cut.level": Uint8Array.of(123),
  "hero.greys": Uint8Array.of(10, 20, 30),
  "bad.greys": Uint8Array.of(10, 0),
};
const options = { read: async (path) => FILES[path], plugins: [{ name: "test", readers: [maps, sheets] }] };
const load = (...parts) => loadGame(short(...parts), options);
const define = async (...parts) => plain((await load(...parts)).definition);
const withA = (inside = "", attributes = "") =>
  `<group name="level" ${attributes}><map path="maps/a.level"/>${inside}</group>`;
const cellsOf = ({ grid }) => [...Buffer.from(grid.cells, "base64")].filter((_, at) => at % 3 === 2);

describe("a saved map", () => {
  it("needs no members, grows the area, and keeps only what is drawn", async () => {
    const { maps, objects, window, states } = await define(withA("", 'position="7, 8"'));
    expect(maps).toMatchObject([{ name: "level", before: 0, position: { x: 7, y: 8 } }]);
    expect(maps[0].layers.map(({ grid, stamps }) => [grid?.columns, stamps.length])).toEqual([
      [4, 0],
      [undefined, 0],
      [undefined, 1],
    ]);
    expect(objects).toMatchObject([{ isPlaceholder: true, hidden: true, groups: ["level"] }]);
    expect([window.area, states[0].maps]).toEqual([{ width: 307, height: 200 }, [0]]);
  });

  it("is drawn by the states that show its group or one around it, or are over those", async () => {
    const { states } = await define(
      `<group name="all">${withA('<group name="coins" kind="coin"/>')}</group>`,
      '<state name="a" shows="all"/><state name="b" shows="coins"/><state name="c" over="a"/>',
    );
    expect(states.map(({ maps }) => maps)).toEqual([[0], undefined, [0]]);
  });

  it("gives a member for each tile and thing of a kind, which alone draws it", async () => {
    const { objects, maps } = await define(withA('<group name="coins" kind="coin"><variables worth="1"/></group>'));
    expect(objects).toMatchObject([
      { name: "coins.1", position: { x: 10, y: 0 }, variables: [{ value: 5 }], onMaps: [{ map: 0, layer: 0 }] },
      { name: "coins.2", position: { x: 5, y: 60 }, variables: [{ value: 1 }], onMaps: [{ map: 0, layer: 2 }] },
    ]);
    expect(maps[0].tiles[objects[0].sprites[0].stamp.tile].frames[0].crop.x).toBe(10);
    expect([cellsOf(maps[0].layers[0]).map(Boolean), maps[0].layers[2].stamps]).toEqual([
      [true, false, false, true],
      [],
    ]);
  });

  it("gives a member its tile's solid part for a box, and no picture in a hidden layer", async () => {
    const { objects } = await define(withA('<group name="spikes" kind="spike"/><group name="walls" layer="walls"/>'));
    expect(objects[0]).toMatchObject({
      position: { x: 32, y: 6 },
      sprites: [{ width: 6, height: 4, stamp: box(-2, -6) }],
    });
    expect(objects[1].sprites).toEqual([{ kind: "tile", width: 10, height: 10, map: 0, layer: 1 }]);
  });

  it.each([
    [BOX, { x: 20, y: 40 }],
    [`${BOX}<hitbox size="4, 2"/>`, { x: 23, y: 44 }],
    [`${BOX}<hitbox size="4, 2" offset="1, 8"/>`, { x: 21, y: 48 }],
    [`${BOX}<heading>0</heading>`, { x: 17.5, y: 37.5 }],
    ['<hitbox radius="1"/>', { x: 21, y: 42 }],
  ])("puts the corner of the look of %s on the bounds", async (inside, position) => {
    expect((await define(withA(`<object name="hero" kind="hero">${inside}</object>`))).objects[0].position).toEqual(
      position,
    );
  });

  it("gives each member its place, look and values in each map", async () => {
    const { objects, maps } = await define(
      withA(
        '<map path="maps/b.level"/><object name="hero" kind="hero" vx="self.pace"><variables pace="1"/></object><group name="floor" layer="ground"/>',
      ),
    );
    const [hero, first, second] = objects;
    expect(maps.map(({ number }) => number)).toEqual([1, 2]);
    expect(hero.layout.places).toEqual([
      { x: 20, y: 40 },
      { x: 70, y: 40 },
    ]);
    expect(hero.variables[0].value).toEqual({
      op: "if",
      args: [{ op: "<", args: [{ op: "map", level: "level" }, 2] }, 2, 3],
    });
    expect(hero.velocity.x).toEqual({ op: "object", owner: "hero", name: "pace" });
    expect(first.onMaps).toEqual([
      { map: 0, layer: 0, look: 0 },
      { map: 1, layer: 0, look: 1 },
    ]);
    expect([first.layout.places[1], second.sprites.length]).toEqual([{ x: 2, y: 6 }, 2]);
  });

  it("lets an empty group be named, and lists the kinds that there are", async () => {
    const { warnings } = await load(
      withA('<group name="keys" kind="key"><variables worth="1"/></group>'),
      '<state name="s" shows="level"><input button="z"><set keys.worth="count(keys)"/><load object="level">1</load></input></state>',
    );
    expect(warnings).toMatchObject([
      { code: "not-on-map", message: expect.stringMatching(/"key".*"coin", "spike" and "hero"/) },
    ]);
  });

  it("passes on each of a reader's warnings", async () => {
    const { warnings } = await load('<group name="level"><map path="maps/odd.level"/></group>');
    expect(warnings.map(({ message }) => message)).toEqual(['in "maps/odd.level": one', 'in "maps/odd.level": two']);
  });
});

describe("a sheet from a reader", () => {
  const SHEET = '<sheet name="s" path="hero.greys"/>';

  it("plays a tag with the file's durations, unless an interval is given", async () => {
    const { objects, pictures } = await define(
      SHEET,
      '<object name="a"><image name="x" sheet="s" tag="back"/><image name="y" sheet="s" tag="back" interval="1"/></object>',
    );
    expect(objects[0].sprites.map(({ frames, durations }) => [frames, durations])).toEqual([
      [
        [2, 1],
        [0.3, 0.2],
      ],
      [[2, 1], undefined],
    ]);
    expect([...Buffer.from(pictures[0].pixels, "base64")]).toEqual([10, 0, 0, 255, 20, 0, 0, 255, 30, 0, 0, 255]);
  });

  it("is its first frame as an image's path", async () => {
    expect((await define('<object name="a"><image path="bad.greys"/></object>')).pictures).toEqual([
      { width: 1, height: 1, pixels: "CgAA/w==" },
    ]);
  });
});

it.each([
  ['<group name="g"><map path="‸a.tmx"/></group>', "missing-reader", "install @tagcade/tiled"],
  ['<sheet name="s" path="‸a.ASE"/>', "missing-reader", "install @tagcade/aseprite"],
  ['<group name="g"><map path="‸a.ldtk"/></group>', "missing-reader", ".tmx"],
  [
    '<group name="g"><map path="‸maps/lost.level"/><group name="c" kind="coin"/></group>',
    "missing-file",
    'in "maps/lost.level": ',
  ],
  ['<group name="g"><map ‸path="maps/cut.level"/></group>', "bad-import", 'cannot read "maps/cut.level"'],
  [
    '<sheet name="s" path="‸bad.greys"/><object name="a"><image sheet="s"/></object>',
    "bad-import",
    "frame 1 is damaged",
  ],
  ['<sheet name="s" path="hero.greys" ‸cell="1, 1"/>', "conflicting-parts", "frames of its own"],
  [
    '<sheet name="s" path="hero.greys"/><object name="a"><image sheet="s" tag="‸walk"/></object>',
    "unknown-sheet-tag",
    'it has "back"',
  ],
  ['<object name="a"><image path="hero.greys" tag="‸back"/></object>', "unknown-sheet-tag", "<sheet>"],
  [`‸<object name="a" kind="coin">${BOX}</object>`, "bad-map", "<map path"],
  [withA('‸<object name="a" kind="coin"/>'), "bad-map", "has 2 of these"],
  [withA('<map ‸gap="1, 1" path="maps/b.level"/>'), "conflicting-parts", "none takes a gap"],
  [withA("", '‸x="random(0, 1)" y="0"'), "not-constant", "known at load"],
  ['‸<group name="g"/>', "missing-child", "needs <member>"],
])("refuses %s", (marked, code, words) => expectOneError(marked, code, words, options));

it("refuses more members than the limit of objects", async () => {
  const game = short(withA('<group name="floor" layer="ground"/>'));
  expect(await faults(game, { ...options, limits: { objects: 2 } })).toMatchObject([{ code: "object-limit" }]);
});
