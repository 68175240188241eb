import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGame } from "../src/index.js";
import { featuresOf } from "../src/lean.js";
import { box, defineMapped, dot, grid, level, picturesOf, shown, startMapped, thing } from "./support/maps.js";
import { defineShort, input, run, square } from "./support/play.js";
import { runs } from "./support/runs.js";

/** A state whose view has that corner. */
const viewAt = (x: number, y: number, shows = "level") =>
  `<state name="play" shows="${shows}"><camera position="${x}, ${y}"/></state>`;
const redsOf = ({ picture }) => [...picture.pixels].filter((_, at) => at % 4 === 0);
const scenery = (stamp) => ({ isScenery: true, box: stamp, stamp });

describe("a map", () => {
  test("is drawn from its group's position, as pictures that scroll", async () => {
    const game = await startMapped(level("", 1, 'position="30, 20"') + viewAt(5, 7), {
      layers: [{ opacity: 0.5, grid: grid(2, [1, 0, 0, 2]) }],
    });
    const each = { kind: "picture", name: "level", opacity: 0.5, scroll: { x: 5, y: 7 } };
    expect(game.draw().items).toMatchObject([
      { ...each, ...box(25, 13) },
      { ...each, ...box(35, 23) },
    ]);
    expect(picturesOf(game)[0].picture).toBe(picturesOf(game)[0].picture);
  });

  test("swaps a tile's axes and then flips it, clears one colour and multiplies by its tint", async () => {
    const frames = [{ crop: box(0, 0, 3, 2), seconds: 0 }];
    const ways = [{ flipsX: true }, { flipsY: true }, { isTransposed: true }, { isTransposed: true, flipsX: true }];
    const game = await startMapped(level(), {
      tiles: [...ways, { clear: "#14c800" }].map((way) => ({ frames, ...way })),
      layers: [{ grid: grid(4, [1, 2, 3, 4]) }, { tint: "#ff8000", grid: grid(1, [5]) }],
    });
    const items = picturesOf(game);
    expect(items.slice(0, 4).map(redsOf)).toEqual([
      [30, 20, 10, 60, 50, 40],
      [40, 50, 60, 10, 20, 30],
      [10, 40, 20, 50, 30, 60],
      [40, 10, 50, 20, 60, 30],
    ]);
    expect([...items[4].picture.pixels.slice(0, 8)]).toEqual([10, 100, 0, 255, 0, 0, 0, 0]);
  });

  test("animates by the time since the last restart, which a snapshot holds", async () => {
    const game = await startMapped(`${level()}<state name="play" shows="level">${input("r", "<restart/>")}</state>`, {
      tiles: [{ frames: [dot(1, 0.1), dot(2, 0.2), dot(3, 0.05)] }],
      layers: [{ grid: grid(1, [1]) }],
    });
    const seen = [5, 1, 11, 1, 2, 1, 6].map((frames) => shown(run(game, frames)).at(-1));
    expect(seen.join("")).toBe("1223312");
    const snapshot = JSON.parse(JSON.stringify(game.snapshot()));
    expect(shown(run(game, 1, "r"))).toBe("level:1");
    game.restore(snapshot);
    expect(shown(game)).toBe("level:2");
  });

  test("has its parallax from the view's middle, and so have the members that look like its tiles", async () => {
    const game = await startMapped(
      level('<group name="coins" kind="coin"/>', 1, 'position="100, 0"') + viewAt(950, 0),
      {
        origin: { x: 500, y: 0 },
        layers: [{ parallax: { x: 0.5, y: 0 }, grid: grid(1, [1], { x: 700 }), things: [thing("coin", 660, 5, 1)] }],
      },
    );
    expect(game.draw().items).toMatchObject([box(50, 40), box(10, 45)]);
  });

  test("repeats a stamp across the view, with few items even if it is tiny", async () => {
    const withStamp = async (stamp) =>
      picturesOf(await startMapped(level() + viewAt(1000, 0), { layers: [{ things: [scenery(stamp)] }] }));
    expect(await withStamp({ ...box(10, 5, 60, 10), tile: 0, repeats: "horizontal" })).toMatchObject([
      box(-30, 5, 60, 10),
      box(30, 5, 60, 10),
      box(90, 5, 60, 10),
    ]);
    expect(await withStamp({ ...box(0, 0, 1, 1), tile: 0, repeats: "all" })).toMatchObject([
      { ...box(0, 0, 100, 80), picture: { width: 100, height: 80 } },
    ]);
  });

  test("draws just what a look at every cell and stamp would, in that order", async () => {
    const boxes = (far: number) =>
      fc.tuple(fc.integer({ min: -far, max: far }), fc.integer({ min: -far, max: far }), fc.nat(far), fc.nat(far));
    const sizes = fc.oneof(boxes(12), boxes(200)).map(([x, y, width, height]) => box(x, y, width + 1, height + 1));
    const property = fc.asyncProperty(
      fc.array(sizes, { minLength: 3, maxLength: 3 }),
      fc.array(fc.nat(3), { minLength: 600, maxLength: 600 }),
      fc.record({ runsLeft: fc.boolean(), runsUp: fc.boolean() }),
      fc.array(sizes, { maxLength: 300, size: "max" }),
      fc.tuple(fc.nat(350), fc.nat(250)),
      async (tiles, cells, order, stamps, [left, top]) => {
        const game = await startMapped(level() + viewAt(left, top), {
          tiles: tiles.map((each) => ({ frames: [dot(1)], box: each })),
          layers: [{ grid: grid(30, cells, order), things: stamps.map((each) => scenery({ ...each, tile: 0 })) }],
        });
        const inCells = cells.flatMap((_, turn) => {
          const column = order.runsLeft ? 29 - (turn % 30) : turn % 30;
          const row = order.runsUp ? 19 - Math.floor(turn / 30) : Math.floor(turn / 30);
          const tile = tiles[cells[row * 30 + column] - 1];
          return tile ? { ...tile, x: tile.x + 10 * column, y: tile.y + 10 * row } : [];
        });
        const wanted = [...inCells, ...stamps]
          .map(({ x, y, width, height }) => box(x - left, y - top, width, height))
          .filter(({ x, y, width, height }) => x < 100 && y < 80 && x + width > 0 && y + height > 0);
        expect(picturesOf(game).map(({ x, y, width, height }) => box(x, y, width, height))).toEqual(wanted);
      },
    );
    await fc.assert(property, runs(20));
  });

  test("adds nothing to a snapshot, and its feature is in no other game", async () => {
    const sizeWith = async (cells: number[]) =>
      JSON.stringify((await startMapped(level(), { layers: [{ grid: grid(1, cells) }] })).snapshot()).length;
    expect(await sizeWith(Array(5000).fill(1))).toBe(await sizeWith([1]));
    expect(featuresOf(await defineShort(square("a")))).not.toContain("maps");
  });
});

describe("the order of drawing", () => {
  const layers = [
    { grid: grid(1, [1]), things: [thing("coin", 0, 0, 4), thing("hero", 0, 0)] },
    { depth: 1, grid: grid(1, [2]), things: [thing("coin", 0, 0, 5)] },
    { grid: grid(1, [3]) },
  ];

  test("has a map first in its group, and each member just in front of its layer", async () => {
    const inside = `${square("guest")}${square("hero", 'kind="hero"')}<group name="coins" kind="coin"/>`;
    const game = await startMapped(square("sky") + level(inside) + square("score"), { layers });
    expect(shown(game)).toBe("sky level:1 hero coins.1:5 level:3 guest score level:2 coins.2:6");
  });

  test("lets a member's own depth outrank its layer's", async () => {
    const game = await startMapped(level('<group name="coins" kind="coin"><draw depth="-1"/></group>'), { layers });
    expect(shown(game)).toBe("coins.1:5 coins.2:6 level:1 level:3 level:2");
  });

  test("has an outer group's map before an inner one's", async () => {
    const sketches = [1, 2].map((tile) => ({ layers: [{ grid: grid(1, [tile]) }] }));
    const game = await startMapped(level('<group name="inner"><map path="1.level"/></group>'), ...sketches);
    expect(shown(game)).toBe("level:1 inner:2");
  });
});

describe("a member", () => {
  test("is drawn in its layer's style with <draw> on top, even while its box is out of view", async () => {
    const coin = { ...thing("coin", 60, 0), stamp: { ...box(60, 0, 400, 10), tile: 0, opacity: 0.5 } };
    const game = await startMapped(
      level('<group name="coins" kind="coin"><draw opacity="0.5" offset="0, 3"/></group>') + viewAt(400, 0),
      { layers: [{ opacity: 0.5, tint: "#00ffff", things: [coin] }] },
    );
    expect(game.draw().items).toMatchObject([{ name: "coins.1", ...box(-340, 3, 400, 10), opacity: 0.125 }]);
    expect(redsOf(picturesOf(game)[0])).toEqual([0]);
  });

  const rooms = [
    { layers: [{ grid: grid(1, [1]), things: [thing("coin", 10, 0, 2, { worth: 5 })] }] },
    {
      layers: [
        { grid: grid(1, [2]), things: [{ ...thing("coin", 30, 0, 3, { worth: 7 }), box: box(30, 0, 20, 20) }] },
        { things: [thing("coin", 50, 0, 4)] },
      ],
    },
  ];
  const keys = input("n", '<load object="level">2</load>') + input("r", "<restart/>");
  const withRooms = (inside: string) =>
    startMapped(
      `${level(`<group name="coins" kind="coin">${inside}</group>`, 2)}<state name="play" shows="level">${keys}</state>`,
      ...rooms,
    );

  test("has the place, look, box and variables of the present map", async () => {
    const game = await withRooms('<variables worth="1" twice="2 * self.worth"/>');
    const first = { x: 10, width: 10, variables: { worth: 5, twice: 10 } };
    expect([shown(game), game.findAll("coins")]).toMatchObject(["level:1 coins.1:3", [first, { inPlay: false }]]);
    expect([shown(run(game, 1, "n")), game.findAll("coins")]).toMatchObject([
      "level:2 coins.1:4 coins.2:5",
      [
        { x: 30, width: 20, variables: { worth: 7, twice: 14 } },
        { x: 50, variables: { worth: 1, twice: 2 } },
      ],
    ]);
    const other = createGame(game.definition);
    other.restore(JSON.parse(JSON.stringify(game.snapshot())));
    expect([other.draw(), other.hash()]).toEqual([game.draw(), game.hash()]);
    expect([shown(run(game, 1, "r")), game.find("coins")]).toMatchObject(["level:1 coins.1:3", first]);
  });

  test.each([
    ['<rectangle width="self.worth" height="2"/>', 7],
    ['<rectangle width="20" height="2"/><hitbox size="self.worth, 2" offset="self.worth, 0"/>', 20],
  ])("has the size that its variables give it in the present map: %s", async (shape, drawn) => {
    const game = await withRooms(`<variables worth="1"/>${shape}`);
    const [start, saved] = [game.draw(), game.snapshot()];
    expect([game.find("coins")?.width, run(game, 1, "n").find("coins")?.width]).toEqual([5, 7]);
    expect(game.draw().items[1]).toMatchObject({ name: "coins.1", x: 30, width: drawn });
    const other = createGame(game.definition);
    other.restore(JSON.parse(JSON.stringify(game.snapshot())));
    expect([other.draw(), other.hash()]).toEqual([game.draw(), game.hash()]);
    game.restore(saved);
    other.restart({ seed: 9 });
    expect([game.draw(), other.draw()]).toEqual([start, start]);
  });
});

test("a placeholder never comes into play, and is in no report", async () => {
  const commands = '<reset object="level"/><reveal object="level"/><spawn object="level"/><set n="count(level)"/>';
  const spares = ["a", "b"].map((name) => square(name, 'hidden="true"')).join("");
  const game = await startMapped(
    `<variables n="0"/>${level(`<group name="coins" kind="coin"/>${spares}`)}
     <state name="play" shows="level">${input("x", commands)}</state>`,
    { layers: [] },
  );
  expect([run(game, 1, "x").variables.n, shown(game)]).toEqual([2, "a b"]);
  expect([game.find("coins"), game.findAll("coins"), game.find("level")?.name]).toEqual([undefined, [], "a"]);
  expect(game.findAll().map(({ name }) => name)).toEqual(["a", "b"]);
});

test("each duration of a look lasts whole frames, and at least one", async () => {
  const definition = await defineMapped(
    '<sheet name="art" path="any.sheet"/><object name="a"><image sheet="art" tag="all"/></object>',
  );
  const game = createGame(definition);
  const reds = Array.from({ length: 8 }, (_, frame) => redsOf(picturesOf(run(game, frame && 1))[0]));
  expect(reds.join("")).toBe("11123311");
});
