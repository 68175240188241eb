import { circle, objectXml, pair, rectangle } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";
import { PlayError } from "../src/index.js";
import { bitmap, named, pool, rule, run, start, touchesOf, trigger } from "./support/play.js";

const bounce = rule("", "<bounce/>");
const count = rule("", '<inc variable="self.n"/>');

describe("boxes", () => {
  test("a bullet faster than a wall is thick still hits it", async () => {
    const game = await start([
      objectXml("shot", { velocity: [290, 0], rules: rule("", "<die/>") }),
      objectXml("wall", { sprite: rectangle(0.5, 40), at: [155, 0] }),
    ]);
    expect(run(game, 1).find("shot")).toMatchObject({ x: 145, inPlay: false });
  });

  test("arriving flush at the end of a frame is a touch, and leaving is not", async () => {
    const game = await start([objectXml("a", { velocity: [5, 0], rules: bounce }), objectXml("b", { at: [20, 0] })]);
    const touches = touchesOf(game);
    expect(run(game, 2).find("a")).toMatchObject({ x: 10, vx: -5 });
    run(game, 1);
    expect(touches).toEqual(["a right b"]);
  });

  test("an exact corner is top or bottom, and comes after a side at the same moment", async () => {
    const game = await start([
      objectXml("a", { velocity: [10, 10], variables: { n: 0 }, rules: count }),
      objectXml("corner", { at: [15, 15] }),
      objectXml("side", { at: [15, 3] }),
    ]);
    const touches = touchesOf(game);
    run(game, 1);
    expect(touches).toEqual(["a right side", "a bottom corner"]);
  });

  test("pairs that overlap at the start go first, in order, on the side of least depth", async () => {
    const game = await start([
      objectXml("a", { at: [50, 50], velocity: [1, 0], variables: { n: 0 }, rules: count }),
      objectXml("flush", { at: [60, 50] }),
      objectXml("above", { at: [52, 41] }),
      objectXml("left", { at: [41, 52] }),
    ]);
    const touches = touchesOf(game);
    run(game, 1);
    expect(touches).toEqual(["a top above", "a left left", "a right flush"]);
  });

  test("a pair touches at most 16 times a frame", async () => {
    const game = await start([
      objectXml("a", { at: [20.5, 0], velocity: [100, 0], rules: bounce }),
      objectXml("l", { at: [10, 0] }),
      objectXml("r", { at: [31, 0] }),
    ]);
    const touches = touchesOf(game);
    run(game, 1);
    expect(touches.filter((touch) => touch === "a right r")).toHaveLength(16);
  });

  test("a bounce out of an overlap counts once in its frame", async () => {
    const game = await start([
      objectXml("a", { at: [2, 0], velocity: [1, 0], variables: { n: 0 }, rules: bounce + count }),
      objectXml("b", { at: [10, 0] }),
    ]);
    expect(run(game, 1).find("a")).toMatchObject({ x: 1, variables: { n: 1 } });
  });

  test("the later object's rules run although the earlier one died", async () => {
    const die = rule("", "<die/>");
    const game = await start([
      objectXml("a", { velocity: [9, 0], rules: die }),
      objectXml("b", { at: [15, 0], rules: die }),
    ]);
    expect(run(game, 1).findAll()).toMatchObject([{ inPlay: false }, { inPlay: false }]);
  });

  test("what a touch brings into play touches nothing until the next frame", async () => {
    const rock = objectXml("rock", { at: [15, 0], rules: rule('object="shot"', '<release object="bits"/><die/>') });
    const game = await start([
      objectXml("shot", { velocity: [9, 0] }),
      rock,
      pool("bits", 1, [0, 0], rule("", "<die/>")),
    ]);
    expect(run(game, 1).find("bits")?.inPlay).toBe(true);
    expect(run(game, 1).find("bits")?.inPlay).toBe(false);
  });
});

describe("filters", () => {
  const river = (logAt: number) => [
    objectXml("frog", {
      at: [50, 60],
      rules: rule('class="water" unless="log"', "<die/>") + rule('class="log"', "<carry/>"),
      actions: { up: '<hop direction="up">20</hop>' },
    }),
    objectXml("water", { class: "water", sprite: rectangle(320, 20), at: [0, 35] }),
    objectXml("log", { class: "log", sprite: rectangle(40, 10), at: [logAt, 40], velocity: [2, 0] }),
  ];

  test("a log shelters and carries a frog, whose own velocity stays zero", async () => {
    const game = await start(river(40), { keys: { w: trigger("frog", "up") } });
    expect(run(game, 5, "w").find("frog")).toMatchObject({ x: 60, y: 40, vx: 0, inPlay: true });
  });

  test("a hop beside the log drowns it", async () => {
    expect(run(await start(river(100), { keys: { w: trigger("frog", "up") } }), 1, "w").find("frog")?.inPlay).toBe(
      false,
    );
  });

  test("speed is read once, before the object's rules run", async () => {
    const rules = rule("", "<faster>2</faster><stop/>") + rule("", "<slower>2</slower><die/>");
    const game = await start([objectXml("a", { velocity: [2, 0], rules }), objectXml("b", { at: [11, 0] })]);
    expect(run(game, 1).find("a")).toMatchObject({ x: 1, vx: 0, inPlay: true });
  });

  test("a look is read at each rule's turn", async () => {
    const sprite = named("new", rectangle(10, 10)) + named("worn", rectangle(10, 4));
    const rules = rule('sprite="new"', '<become sprite="worn"/>') + rule('sprite="worn"', "<stop/>");
    const game = await start([objectXml("a", { sprite, velocity: [2, 0], rules }), objectXml("b", { at: [11, 0] })]);
    expect(run(game, 1).find("a")).toMatchObject({ look: "worn", height: 4, vx: 0 });
  });
});

describe("circles", () => {
  test("two circles touch when their middles are two radii apart", async () => {
    const game = await start([
      objectXml("a", { sprite: circle(5), velocity: [40, 0], rules: rule("", "<stop/>") }),
      objectXml("b", { sprite: circle(5), at: [30, 6] }),
    ]);
    expect(run(game, 1).find("a")?.x).toBeCloseTo(22, 9);
  });

  test("a ball rolls flush over the seam of two tiles untouched", async () => {
    const game = await start([
      objectXml("ball", { sprite: circle(5), velocity: [0.7, 0], rules: bounce }),
      objectXml("t1", { at: [0, 10] }),
      objectXml("t2", { at: [10, 10] }),
    ]);
    expect(run(game, 20).find("ball")).toMatchObject({ vx: 0.7, vy: 0 });
  });

  test("deflect keeps the speed, and leans by the place of the hit", async () => {
    const ball = objectXml("ball", {
      sprite: circle(2),
      at: [30, 8],
      velocity: [-5, 0],
      rules: rule("", "<deflect>60</deflect>"),
    });
    const { vx, vy } =
      run(await start([ball, objectXml("bat", { sprite: rectangle(4, 40), at: [20, 0] })]), 2).find("ball") ?? {};
    expect(vx).toBeCloseTo(5 * Math.cos(Math.PI / 6), 9);
    expect(vy).toBeCloseTo(-2.5, 9);
  });
});

describe("pixels", () => {
  const arch = objectXml("arch", {
    sprite: bitmap(["***", "*.*", "*.*"], 10),
    at: [100, 100],
    rules: "<type>pixel</type>",
  });

  test("a shot goes in through a gap, and stops at the first solid pixel", async () => {
    const game = await start([
      objectXml("shot", { sprite: rectangle(2, 2), at: [114, 200], velocity: [0, -37], rules: rule("", "<stop/>") }),
      arch,
    ]);
    expect(Math.abs((run(game, 4).find("shot")?.y ?? 0) - 110)).toBeLessThanOrEqual(0.5);
  });

  test("a line a million pixels long is as cheap as any", async () => {
    const sprite = "<sprite><line><from><x>0</x><y>0</y></from><to><x>1000000</x><y>1000000</y></to></line></sprite>";
    const shot = objectXml("shot", {
      sprite: rectangle(1, 1),
      at: [50, 0],
      velocity: [0, 99],
      rules: rule("", "<stop/>"),
    });
    expect(
      run(await start([shot, objectXml("slope", { sprite, rules: "<type>pixel</type>" })]), 1).find("shot")?.y,
    ).toBe(49.5);
  });

  test("a slow ball bounces off pixels once, and does not burrow in", async () => {
    const game = await start([
      objectXml("ball", { sprite: rectangle(2, 2), at: [114, 120], velocity: [0, -1], rules: bounce }),
      arch,
    ]);
    const touches = touchesOf(game);
    run(game, 40);
    expect(touches).toEqual(["ball top arch"]);
  });

  test.each([
    [0, false],
    [90, true],
  ])("a bar of lines at heading %d is in the way: %s", async (heading, hit) => {
    const sprite = "<sprite><line><from><x>0</x><y>0</y></from><to><x>40</x><y>0</y></to></line></sprite>";
    const bar = objectXml("bar", {
      sprite,
      at: [100, 100],
      traits: `<heading>${heading}</heading>`,
      rules: "<type>pixel</type>",
    });
    const game = await start([
      objectXml("shot", { sprite: rectangle(2, 2), at: [0, 105], velocity: [200, 0], rules: rule("", "<die/>") }),
      bar,
    ]);
    expect(run(game, 1).find("shot")?.inPlay).toBe(!hit);
  });
});

describe("limits", () => {
  const crowd = (size: number, rules: string) =>
    `<group name="crowd">${rectangle(4, 4)}<position><x>9</x><y>9</y></position><velocity><x>1</x><y>0</y></velocity><collisions><enabled>true</enabled>${rules}</collisions><member><count>${size}</count></member></group>`;

  test.each([
    [{ touches: 1000 }, /limit of 1,000 touches, at "crowd\.\d+"/],
    [{ nearbyPairs: 1000 }, /limit of 1,000 nearby pairs/],
    [{ pairTests: 1000 }, /limit of 1,000 pair tests/],
  ])("a crowd on one spot stops the game at %o, until a restore", async (limits, message) => {
    const game = await start([crowd(100, bounce)], {}, { limits });
    const before = game.snapshot();
    const hash = game.hash();
    expect(() => game.step()).toThrow(message);
    expect(() => game.step()).toThrow(PlayError);
    game.restore(before);
    expect(game.hash()).toBe(hash);
    expect(() => game.step()).toThrow(message);
  });

  test("a huge bouncer over a crowd touches each of them once, however often they turn it", async () => {
    const small = `<group name="small">${rectangle(2, 2)}${pair("position", ['<random min="20" max="200"/>', '<random min="20" max="200"/>'])}${pair("velocity", ['<random min="-2" max="2"/>', '<random min="-2" max="2"/>'])}<collisions><enabled>true</enabled></collisions><member><count>500</count></member></group>`;
    const game = await start(
      [objectXml("huge", { sprite: rectangle(230, 230), velocity: [3, 3], rules: bounce }), small],
      {},
      { limits: { pairTests: 10_000 } },
    );
    const touches = touchesOf(game);
    run(game, 1);
    expect(touches).toHaveLength(500);
  });

  test("a crowd with no rules about itself costs no pairs", async () => {
    const game = await start(
      [crowd(3000, rule('object="wall"', "<bounce/>")), objectXml("wall", { at: [20, 9] })],
      {},
      { limits: { nearbyPairs: 3000, pairTests: 30_000 } },
    );
    expect(run(game, 10).find("crowd.3000")).toMatchObject({ x: 13, vx: -1 });
  });
});

test("lines that are compared by pixels count toward the limit on pair tests for what they cost", async () => {
  const line = (y: number) => `<line>${pair("from", [0, y])}${pair("to", [900, y])}</line>`;
  const comb = `<sprite>${Array.from({ length: 200 }, (_, at) => line(12 * at)).join("")}</sprite>`;
  const game = await start([
    objectXml("a", { sprite: comb, velocity: [0.1, 0], rules: `<type>pixel</type>${rule("", "<bounce/>")}` }),
    objectXml("b", { sprite: comb, at: [0, 6], rules: "<type>pixel</type>" }),
  ]);
  expect(() => game.step()).toThrow(/pair tests/);
});
