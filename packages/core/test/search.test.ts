import { loadGame } from "@tagcade/loader";
import { objectXml, pair, rectangle } from "@tagcade/testing/xml";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Collisions } from "../src/collisions/collisions.js";
import { featuresUsedBy } from "../src/game/all-features.js";
import { assemble } from "../src/game/assemble.js";
import { RunningGame } from "../src/game/running-game.js";
import { createGame, type Game } from "../src/index.js";
import { CACHED, CARD } from "../src/search/fields.js";
import { Grid } from "../src/search/grid.js";
import { HeapSearch } from "../src/search/heap-search.js";
import { arbitraryGame, arbitraryKeys, stepWith } from "./support/arbitrary-games.js";
import { createOracle } from "./support/oracle.js";
import { define, every, rule, run, start, trigger } from "./support/play.js";
import { runs } from "./support/runs.js";

const random = (min: number, max: number) => `<random min="${min}" max="${max}"/>`;

const BOUNCE = rule('edge="all"', "<bounce/>") + rule('class="solid"', "<bounce/>");

/** Boxes of 6 by 4 all over the window. `more` holds their traits. */
const crowd = (name: string, count: number, speed: number, rules = BOUNCE, more = "") =>
  `<group name="${name}" class="solid">${rectangle(6, 4)}${pair("position", [random(0, 300), random(0, 230)])}${pair("velocity", [random(-speed, speed), random(-speed, speed)])}
    ${more}<collisions><enabled>true</enabled>${rules}</collisions><member><count>${count}</count></member></group>`;

const hashAfter = (game: Game, frames: number) => run(game, frames).hash();

test.each([
  ["few", 3],
  ["many", 16],
])("%s slow movers agree with the oracle for longer than anything is foreseen", async (_, count) => {
  const bounce = rule('object="wrappers"', "<bounce/>");
  const definition = await define([
    crowd("wrappers", count, 0.5, rule('edge="all"', "<wrap/>") + bounce),
    crowd("bouncers", count, 0.5, rule('edge="horizontal"', "<bounce/>") + bounce),
  ]);
  expect(hashAfter(createGame(definition), 1200)).toBe(hashAfter(createOracle(definition), 1200));
});

test.each([
  ["few", 3],
  ["many", 15],
])("%s that fall, slow down or are stopped agree with the oracle", async (_, count) => {
  const jolts = `<timers>${every(11, '<set variable="self.vx">1</set>')}${every(12, '<set variable="self.vx">1.2</set>')}${every(13, "<stop/>")}</timers>`;
  const definition = await define([
    crowd("falling", count, 2, BOUNCE, pair("acceleration", [0, 0.05])),
    crowd("slowing", count, 4, BOUNCE, "<drag>0.02</drag>"),
    crowd("jolted", count, 1, BOUNCE, jolts),
  ]);
  expect(hashAfter(createGame(definition), 500)).toBe(hashAfter(createOracle(definition), 500));
});

class Forgetful extends HeapSearch {
  constructor(collisions: Collisions) {
    super(collisions, 20);
  }
}

test("a game so large that its paths end in bands agrees with the oracle, even if its counts run out", async () => {
  const dust = `<group name="dust">${rectangle(1, 1)}${pair("position", [0, 0])}${pair("velocity", [0.1, 0])}
    <collisions><enabled>false</enabled></collisions><member><count>${CACHED / 2}</count></member></group>`;
  const definition = await define([
    crowd("first", 40, 2),
    dust,
    crowd("second", 10, 5),
    dust.replace("dust", "moreDust"),
    crowd("third", 5, 1, BOUNCE, pair("acceleration", [0, 0.1])),
  ]);
  const expected = hashAfter(createOracle(definition), 300);
  expect(hashAfter(createGame(definition), 300)).toBe(expected);
  expect(
    hashAfter(new RunningGame(assemble(definition, featuresUsedBy(definition), { seed: 1, Search: Forgetful })), 300),
  ).toBe(expected);
});

test.each([
  ["comes at once", ["", "h"]],
  ["stops a short run", ["", "+m", "-m h"]],
])("what falls asleep after a hop that %s is still hit much later", async (_, presses) => {
  const actions = { run: '<move direction="right">3</move>', hop: '<hop direction="right">1</hop>' };
  const game = await start(
    [
      objectXml("hero", { at: [100, 200], rules: rule("", "<die/>"), actions }),
      objectXml("shot", { at: [100, 0], velocity: [0, 2] }),
    ],
    { keys: { m: trigger("hero", "run"), h: trigger("hero", "hop") } },
  );
  for (const keys of presses) run(game, 1, keys);
  expect(run(game, 100).find("hero")?.inPlay).toBe(false);
});

test("a game that jumps about between its snapshots agrees with the oracle", async () => {
  const jumps = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 2, 9, 40)), { minLength: 8, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(arbitraryGame, arbitraryKeys, jumps, async (xml, keys, list) => {
      const { definition } = await loadGame(xml);
      const [game, oracle] = [createGame(definition), createOracle(definition)];
      const saved = [game.snapshot()];
      for (const [choice, frames] of list) {
        for (const each of [game, oracle]) {
          each.restore(saved[choice % saved.length]);
          for (let frame = 0; frame < frames; frame++) stepWith(each, keys[(choice + frame) % keys.length]);
        }
        expect(game.hash()).toBe(oracle.hash());
        saved.push(game.snapshot());
      }
    }),
    runs(30),
  );
});

test("a move that was cut short leaves no pair out after a restore", async () => {
  // The first touch starts a new leg along the old one, and the second is still to come when the listener throws.
  const game = await start([
    objectXml("shot", { at: [0, 0], velocity: [50, 0], rules: rule('object="gate"', "<reverse/><reverse/>") }),
    objectXml("gate", { at: [20, 0] }),
    objectXml("target", { at: [35, 0], rules: rule("", "<die/>") }),
  ]);
  const before = game.snapshot();
  const stop = game.watch((event) => {
    if (event.type === "rule" && event.object === "target") throw new Error("cut short");
  });
  expect(() => game.step()).toThrow("cut short");
  stop();
  game.restore(before);
  expect(run(game, 1).find("target")?.inPlay).toBe(false);
});

test("a box so wide that its middle is rounded is touched just when the oracle touches it", async () => {
  const sprite = `<sprite><text><content>${"#".repeat(300_000)}</content><size>1000000000</size></text></sprite>`;
  const ball = objectXml("ball", { at: [50.299, 10], velocity: [1, 0], rules: rule("", "<stop/>") });
  for (const x of [100.29, 100.295, 100.298]) {
    const definition = await define([ball, objectXml("wall", { sprite, at: [x, 0] })]);
    const game = createGame(definition);
    expect(hashAfter(game, 45)).toBe(hashAfter(createOracle(definition), 45));
    expect(game.find("ball")?.x).toBeCloseTo(x - 10, 6);
  }
});

test("a crowd so fast that all are near each other stops at that limit, though few meet", async () => {
  const game = await start([crowd("flung", 100, 1e7)], {}, { limits: { nearbyPairs: 1000 } });
  expect(() => game.step()).toThrow("limit of 1,000 nearby pairs");
});

test("pairs that will meet only in later frames do not fill the limit on nearby pairs", async () => {
  const sparks = Array.from({ length: 200 }, (_, index) => {
    const [x, y] = [Math.cos, Math.sin].map((of) => of(index * 2.4) * Math.sqrt(index + 1) * 4);
    return `<member><x>${160 + x}</x><y>${120 + y}</y>${pair("velocity", [-x / 30, -y / 30])}</member>`;
  });
  const definition = await define([
    `<group name="sparks">${rectangle(1, 1)}<collisions><enabled>true</enabled>${rule("", "<die/>")}</collisions>${sparks.join("")}</group>`,
  ]);
  const game = createGame(definition, { limits: { nearbyPairs: 4000 } });
  expect(hashAfter(game, 40)).toBe(hashAfter(createOracle(definition), 40));
});

test.each(["", "<drag>0.02</drag>"])(
  "a dense crowd of grains needs few tests each, also after a restore: %s",
  async (drag) => {
    const grains = crowd("grains", 3000, 0.3, BOUNCE, drag).replace(rectangle(6, 4), rectangle(1, 1));
    const game = await start([grains], {}, { limits: { pairTests: 3000 * 100, nearbyPairs: 3000 } });
    const first = game.snapshot();
    const later = run(game, 10).snapshot();
    const expected = hashAfter(game, 1);
    game.restore(first);
    run(game, 1).restore(later);
    expect(hashAfter(game, 1)).toBe(expected);
  },
);

test("a grid finds each box that meets the one sought, once, whatever was added and removed", () => {
  const place = fc.oneof(fc.constant(5), fc.integer({ min: -300, max: 300 }), fc.constantFrom(-1e9, 1e9, 2 ** 33));
  const size = fc.oneof({ weight: 20, arbitrary: fc.nat(20) }, fc.constantFrom(90, 700, 1e12));
  const box = fc.tuple(place, place, size, size).map(([x, y, width, height]) => [x, y, x + width, y + height]);
  const turns = fc.array(fc.tuple(fc.nat(59), box), { minLength: 200, maxLength: 200 });
  fc.assert(
    fc.property(fc.constantFrom(0, 10, 500), turns, (capacity, list) => {
      const commons = {
        cards: new Int32Array(60 * CARD),
        box: new Float64Array(4),
        found: new Int32Array(60),
        compared: 0,
      };
      const grid = new Grid(commons, 11, capacity);
      const kept = new Map<number, number[]>();
      for (const [object, sought] of list) {
        commons.box.set(sought);
        const found = [...commons.found.subarray(0, grid.collect(0))];
        const meeting = [...kept].filter(
          ([, at]) => at[0] <= sought[2] && at[2] >= sought[0] && at[1] <= sought[3] && at[3] >= sought[1],
        );
        expect(meeting.filter(([owner]) => !found.includes(owner))).toEqual([]);
        expect([...new Set(found)].filter((owner) => kept.has(owner))).toEqual(found);
        if (kept.delete(object)) grid.remove(object);
        else {
          kept.set(object, sought);
          grid.add(object);
        }
      }
    }),
    runs(30),
  );
});
