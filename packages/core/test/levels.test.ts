import { circle, objectXml, pair, rectangle } from "@tagcade/testing/xml";
import { describe, expect, test, vi } from "vitest";
import { type InputEvent, play } from "../src/index.js";
import { every, faultsOf, named, rule, run, start, tiles, trigger } from "./support/play.js";

const solid = rule('class="solid"', "<stick/>");
const gravity = pair("acceleration", [0, 1]);
const ground = objectXml("ground", { class: "solid", sprite: rectangle(320, 10), at: [0, 50] });
const when = (value: string, commands: string) => `<if><value>${value}</value><atleast>1</atleast>${commands}</if>`;

describe("values", () => {
  test("other reads and writes what is touched, and a variable that it lacks skips the command", async () => {
    const rules = rule("", '<inc variable="purse">other.worth</inc><set variable="other.vy">3</set>');
    const objects = [
      objectXml("a", { velocity: [30, 0], rules }),
      objectXml("rock", { at: [15, 0] }),
      objectXml("coin", { at: [30, 0], variables: { worth: 5 } }),
    ];
    const game = await start(objects, { globals: { purse: 0 } });
    const faults = faultsOf(game);
    expect(run(game, 1).variables.purse).toBe(5);
    expect(game.findAll().map(({ vy }) => vy)).toEqual([0, 3, 3]);
    expect(faults).toMatchObject([{ line: 4, message: expect.stringContaining('"rock" has no variable "worth"') }]);
  });

  test("a game's own object called other keeps its name", async () => {
    const objects = [
      objectXml("other", { at: [0, 99], variables: { n: 1 } }),
      objectXml("a", { velocity: [9, 0], rules: rule("", '<inc variable="other.n">other.n</inc>') }),
      objectXml("b", { at: [15, 0] }),
    ];
    expect(run(await start(objects), 1).find("other")?.variables).toEqual({ n: 2 });
  });

  test("an if whose value is not finite runs neither branch", async () => {
    const game = await start([objectXml("a")], {
      globals: { n: 0 },
      keys: { a: when("1 / n", '<inc variable="n"/><else><dec variable="n"/></else>') },
    });
    expect(run(game, 1, "a").variables.n).toBe(0);
  });

  test("a key that is down takes up a trigger inside an if, and none of the rest", async () => {
    const keys = { d: when("1", `${trigger("a", "go")}<inc variable="n"/>`), r: '<reset object="a"/>' };
    const game = await start([objectXml("a", { actions: { go: '<move direction="right">2</move>' } })], {
      globals: { n: 0 },
      keys,
    });
    run(game, 1, "+d r");
    expect([game.find("a")?.vx, game.variables.n]).toEqual([2, 1]);
  });
});

describe("solids", () => {
  const watcher = (side: string) => every(1, `<set variable="seen">self.blocked.${side}</set>`);

  test("a side reads as blocked for just the frame after stick held it, at an edge too", async () => {
    const game = await start(
      [
        objectXml("a", {
          at: [3, 0],
          velocity: [-2, 0],
          rules: rule('edge="all"', "<stick/>"),
          timers: watcher("left"),
        }),
      ],
      { globals: { seen: 0 } },
    );
    expect([1, 2, 3, 4].map(() => run(game, 1).variables.seen)).toEqual([0, 0, 1, 0]);
  });

  test("what is squeezed reads as blocked on both sides", async () => {
    const press = objectXml("press", { class: "solid", at: [0, 29], velocity: [0, 3] });
    const timers = every(1, '<set variable="seen">self.blocked.top + self.blocked.bottom</set>');
    expect(
      run(
        await start([objectXml("a", { at: [0, 40], rules: solid, timers }), ground, press], { globals: { seen: 0 } }),
        2,
      ).variables.seen,
    ).toBe(2);
  });

  test.each(["low high lift", "high low lift", "lift low high"])(
    "stacked crates ride a rising lift, in the file order %s",
    async (order) => {
      const crate = (name: string, y: number) =>
        objectXml(name, { class: "solid", at: [0, y], traits: gravity, rules: solid });
      const parts = {
        low: crate("low", 190),
        high: crate("high", 180),
        lift: objectXml("lift", { class: "solid", at: [0, 200], velocity: [0, -2] }),
      };
      const game = run(await start(order.split(" ").map((name) => parts[name])), 30);
      expect(["high", "low", "lift"].map((name) => game.find(name)?.y)).toEqual([120, 130, 140]);
    },
  );

  test.each([0.7, -0.7])("a walker at %d whose look keeps growing into the floor catches on no seam", async (pace) => {
    const sprite = `${named("a", rectangle(10, 10))}${named("b", rectangle(10, 13))}<animation><interval>2 / 60</interval><frame sprite="a"/><frame sprite="b"/></animation>`;
    const walker = objectXml("a", {
      sprite,
      at: [100, 0],
      velocity: [pace, 0],
      traits: pair("acceleration", [0, 3]),
      rules: solid,
    });
    expect(run(await start([walker, tiles([".", "#".repeat(20)], 10)]), 100).find("a")?.x).toBeCloseTo(
      100 + 100 * pace,
      6,
    );
  });

  test("a leap from the ground is set once, and keys get their axis back after a wall", async () => {
    const actions = {
      run: '<move direction="right">3</move>',
      leap: when("self.blocked.bottom", '<set variable="self.vy">-8</set>'),
    };
    const objects = [
      objectXml("a", { at: [0, 40], traits: gravity, rules: solid, actions }),
      ground,
      objectXml("step", { class: "solid", sprite: rectangle(200, 10), at: [20, 40] }),
    ];
    const game = await start(objects, { keys: { d: trigger("a", "run"), w: trigger("a", "leap") } });
    expect(run(game, 9, "+d").find("a")).toMatchObject({ x: 10, y: 40, vx: 0 });
    expect(run(game, 30, "w").find("a")).toMatchObject({ y: 30, vx: 3 });
  });
});

describe("steering", () => {
  const maze = tiles(["#####", "#...#", "#.#.#", "#...#", "#####"], 10);
  const steerer = (commands: string, parts = {}) =>
    objectXml("a", { at: [10, 10], rules: solid, actions: { go: commands }, ...parts });
  const keys = { g: trigger("a", "go") };

  test.each([3, 5])(
    "a runaway at %d keeps going round a block, and never turns back while it need not",
    async (pace) => {
      const game = await start(
        [
          steerer(`<steer away="bait">${pace}</steer>`, { sprite: circle(5) }),
          maze,
          objectXml("bait", { at: [10, 0] }),
        ],
        { keys },
      );
      const velocities = Array.from({ length: 81 / pace + 2 }, (_, n) => run(game, 1, n ? "" : "g").findAll("a")[0]);
      const ways = velocities.map(({ vx, vy }) => `${Math.sign(vx)},${Math.sign(vy)}`).filter((way) => way !== "0,0");
      expect(ways.filter((way, n) => way !== ways[n - 1])).toEqual(["0,1", "1,0", "0,-1", "-1,0", "0,1"]);
    },
  );

  test("with no clear step a chaser stands still", async () => {
    const game = await start(
      [
        steerer('<steer toward="bait">2</steer>', { velocity: [1, 0] }),
        tiles(["###", "#.#", "###"], 10),
        objectXml("bait", { at: [99, 0] }),
      ],
      { keys },
    );
    expect(run(game, 3, "g").find("a")).toMatchObject({ x: 10, y: 10, vx: 0, vy: 0 });
  });

  test("a fast turn is not made by shifting through a wall", async () => {
    const game = await start([steerer('<steer direction="down">40</steer>'), tiles(["###.", "#.#.", "###."], 10)], {
      keys,
    });
    expect(run(game, 3, "g").find("a")).toMatchObject({ x: 10, y: 10 });
  });
});

describe("the camera", () => {
  const level = () =>
    start(
      [
        objectXml("hero", { at: [1000, 0], velocity: [100, 0] }),
        tiles(["#".repeat(400)], 10),
        objectXml("hud", { at: [5, 5], traits: "<fixed>true</fixed>" }),
      ],
      {
        area: [4000, 240],
        camera: "hero",
        globals: { aim: 0 },
        keys: { click: '<set variable="aim">pointer.x</set>' },
      },
    );

  test("a scene holds what is in view, in window pixels, after moves and after a restore", async () => {
    const game = await level();
    const saved = game.snapshot();
    const seen = () => game.draw().items.map((item) => `${item.name} ${"x" in item && item.x}`);
    const first = seen();
    expect([first.length, first[0], first[1], first.at(-1)]).toEqual([35, "hero 155", "tiles.85.1 -5", "hud 5"]);
    game.set("tiles.1.1.x", 3900);
    run(game, 29);
    expect([game.camera, seen().slice(0, 3)]).toEqual([
      { x: 3680, y: 0 },
      ["hero 220", "tiles.1.1 220", "tiles.369.1 0"],
    ]);
    game.restore(saved);
    expect(seen()).toEqual(first);
  });

  test("a player's pointer stays where it is on the screen while the view moves", async () => {
    const game = await level();
    const input = { listen: vi.fn((_: (event: InputEvent) => void) => () => {}), bind() {}, dispose() {} };
    const session = play(game, { input, clock: { start: () => () => {} } });
    const [send] = input.listen.mock.calls[0];
    send({ type: "point", x: 20.7, y: 9 });
    session.step();
    send({ type: "press", key: "click" });
    session.step();
    expect(game.variables.aim).toBe(945 + 20);
  });
});
