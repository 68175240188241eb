import { describe, expect, test } from "vitest";
import { box, D, layer, objects, properties, read, tileset, tmx, X, Y } from "./reading.js";

const TALL = [[10, 30], "40x30.png"] as const;
const SOLID = '<tile id="0"><objectgroup><object x="1" y="2" width="3" height="4"/></objectgroup></tile>';
const tileOf = async (gid, set) => (await read(tmx(layer([gid, 0, 0, 0]), set))).tiles[0];
const thingsOf = async (inside, set = tileset()) => (await read(tmx(objects(inside), set))).layers[0].things;

describe("a tile in a grid", () => {
  test("is cut by the picture's true size, with its margin and spacing", async () => {
    const set = tileset("", 'margin="1" spacing="2" columns="9" tilecount="1"', [10, 10], "23x23.png");
    expect((await tileOf(4, set)).frames[0].crop).toEqual(box(13, 13));
  });

  test.each([
    [0, box(3, -21, 10, 30), box(4, -19, 3, 4)],
    [X, box(3, -21, 10, 30), box(9, -19, 3, 4)],
    [Y, box(3, -21, 10, 30), box(4, 3, 3, 4)],
    [D, box(3, -1, 30, 10), box(5, 0, 4, 3)],
    [D + X, box(3, -1, 30, 10), box(27, 0, 4, 3)],
  ])("stands on its cell's bottom left corner, and turns its collision rectangle: %i", async (flags, drawn, solid) => {
    const set = tileset(`<tileoffset x="3" y="-1"/>${SOLID}`, "", ...TALL);
    expect(await tileOf(1 + flags, set)).toMatchObject({ box: drawn, solid });
  });

  test("may fill its cell, or fit in the middle of it", async () => {
    const sized = (more) => tileOf(1, tileset(SOLID, `tilerendersize="grid" ${more}`, [20, 40], "20x40.png"));
    expect(await sized("")).toMatchObject({ box: box(0, 0), solid: box(0.5, 0.5, 1.5, 1) });
    expect((await sized('fillmode="preserve-aspect-fit"')).box).toEqual(box(2.5, 0, 5, 10));
  });

  test.each(['<object width="3" height="3"><ellipse/></object>', '<object width="3" height="3"/>'.repeat(2)])(
    "has no solid part for %s",
    async (shapes) => {
      expect((await tileOf(1, tileset(`<tile id="0">${objects(shapes)}</tile>`))).solid).toBeUndefined();
    },
  );

  test("may be a part of a picture in a collection", async () => {
    const set = `<tileset firstgid="5"><tile id="70" x="2" y="3" width="4" height="5"><image source="9x9.png"/></tile></tileset>`;
    expect(await tileOf(75, set)).toMatchObject({ frames: [{ crop: box(2, 3, 4, 5) }], box: box(0, 5, 4, 5) });
  });

  test("is animated, up to a frame that lasts no time", async () => {
    const frames = [250, 0, 100].map((duration, id) => `<frame tileid="${id + 1}" duration="${duration}"/>`);
    expect(
      (await tileOf(1, tileset(`<tile id="0"><animation>${frames.join("")}</animation></tile>`))).frames,
    ).toMatchObject([
      { crop: box(10, 0), seconds: 0.25 },
      { crop: box(20, 0), seconds: 1e9 },
    ]);
  });
});

describe("an object", () => {
  test("has the bounds of its shape, however it is turned", async () => {
    const shapes = ["", "<ellipse/>", "<text>Hi</text>", "<point/>", '<polygon points="0,0 -3,4 5,-1.5"/>'];
    const things = await thingsOf(
      shapes.map((each) => `<object x="9" y="8" width="7" height="6" rotation="45">${each}</object>`).join(""),
    );
    const whole = box(9, 8, 7, 6);
    expect(things.map((thing) => thing.box)).toEqual([whole, whole, whole, box(9, 8, 0, 0), box(6, 6.5, 8, 5.5)]);
    expect(things.filter(({ stamp }) => stamp)).toEqual([]);
  });

  test.each([
    ["unspecified", 50, 40],
    ["topleft", 50, 50],
    ["center", 45, 45],
    ["right", 40, 45],
    ["bottom", 45, 40],
  ])("with a tile is aligned %s", async (alignment, x, y) => {
    const [thing] = await thingsOf('<object gid="1" x="50" y="50"/>', tileset("", `objectalignment="${alignment}"`));
    expect(thing.box).toEqual(box(x, y));
  });

  test("stretches and flips its tile, and turns it about its place but not its box", async () => {
    const written = `<object gid="${1 + X}" x="50" y="50" width="40" height="20" rotation="90"/>`;
    expect(await thingsOf(written, tileset(SOLID))).toMatchObject([
      { box: box(50, 30, 40, 20), solid: box(74, 34, 12, 8), stamp: { ...box(40, 60, 40, 20), angle: 90 } },
    ]);
  });

  test("is ranked by its y, unless its layer is drawn by index", async () => {
    const { layers } = await read(tmx(objects('<object y="7"/>') + objects('<object y="7"/>', 'draworder="index"')));
    expect(layers.map(({ things }) => things[0].rank)).toEqual([7, undefined]);
  });
});

describe("a layer", () => {
  test("takes on all that its groups have", async () => {
    const style = 'offsetx="3" opacity="0.5" parallaxy="0.5" tintcolor="#33ff8000"';
    const inside = layer([1, 0, 0, 0], undefined, style) + objects(properties({ depth: -1 }), 'visible="0"');
    const { layers } = await read(
      tmx(`<group name="g" ${style}>${properties({ depth: 4 })}${inside}</group><group name="e"/>`),
    );
    expect(layers).toMatchObject([
      { names: ["g", "a"], depth: 4, tint: "#ff4000", parallax: { x: 1, y: 0.25 }, grid: { x: 6 }, isHidden: false },
      { names: ["g", "o"], depth: -1, isHidden: true },
      { names: ["e"], depth: 0, opacity: 1 },
    ]);
    expect(layers[0].opacity).toBeCloseTo(0.01);
  });

  test("may be a picture that repeats, placed in the old way or the new", async () => {
    const image = '<image source="7x5.png" trans="FF00ff"/>';
    const written = `<imagelayer x="4" repeatx="1">${image}</imagelayer><imagelayer offsety="2">${image}</imagelayer><imagelayer/>`;
    const { layers, tiles } = await read(tmx(written));
    expect(layers.map(({ things }) => things)).toMatchObject([
      [{ isScenery: true, stamp: { ...box(4, 0, 7, 5), repeats: "horizontal" } }],
      [{ stamp: box(0, 2, 7, 5) }],
      [],
    ]);
    expect(tiles[0].clear).toBe("#ff00ff");
  });

  test("warns of a blend mode", async () => {
    expect((await read(tmx(objects("", 'mode="add"')))).warnings).toEqual([
      'layer "o": its blend mode "add" is drawn as normal',
    ]);
  });
});
