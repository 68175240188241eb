// Moving solids, stacks and changing looks, in every direction and file order, held to the oracle.

import { objectXml, pair, rectangle } from "@tagcade/testing/xml";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, type Game } from "../src/index.js";
import { createOracle } from "./support/oracle.js";
import { define, every, named, rule } from "./support/play.js";
import { runs } from "./support/runs.js";

type Pair = [number, number];

const STICK = rule('class="solid"', "<stick/>");
const RIDE = rule('class="solid"', "<stick/><carry/>");

/** A scene is written as if down were down, and then turned so that down is one of the four ways. */
function turnedTo(upright: boolean, sign: number) {
  const swap = ([a, b]: Pair): Pair => (upright ? [a, b] : [b, a]);
  const vector = ([x, y]: Pair) => swap([x, sign * y]);
  return {
    vector,
    [fc.toStringMethod]: () => `turnedTo(${upright}, ${sign})`,
    sprite: (size: Pair) => rectangle(...swap(size)),
    place: ([x, y]: Pair, [, height]: Pair) => swap([x, sign > 0 ? y : -y - height]),
    read(game: Game, name: string) {
      const [found] = game.findAll(name);
      const [x, y] = swap([found.x, found.y]);
      const [, height] = swap([found.width, found.height]);
      const top = sign > 0 ? y : -y - height;
      return { x, top, bottom: top + height };
    },
  };
}
type Turn = ReturnType<typeof turnedTo>;

const turn = fc.tuple(fc.boolean(), fc.constantFrom(1, -1)).map((way) => turnedTo(...way));
const odd = (min: number, max: number) => fc.integer({ min: min * 37, max: max * 37 }).map((n) => n / 37);
const heights = fc.array(odd(2, 30), { minLength: 1, maxLength: 5 });
const order = fc.array(fc.nat(), { minLength: 8, maxLength: 8 });

const box = (way: Turn, name: string, at: Pair, size: Pair, parts = {}) =>
  objectXml(name, { class: "solid", sprite: way.sprite(size), at: way.place(at, size), ...parts });

/** Crates that stand on each other, from a floor at 0. */
function stack(way: Turn, sizes: number[], rules: string, gravity: number) {
  let top = 0;
  return sizes.map((height, index) => {
    top -= height;
    return box(way, `c${index}`, [0, top], [20, height], {
      rules,
      traits: pair("acceleration", way.vector([0, gravity])),
    });
  });
}

async function play(objects: string[], ranks: number[], frames: number, check: (game: Game) => void) {
  const shuffled = objects.map((xml, at) => ({ xml, rank: ranks[at] })).sort((a, b) => a.rank - b.rank);
  const definition = await define(shuffled.map(({ xml }) => xml));
  const [game, oracle] = [createGame(definition), createOracle(definition)];
  for (let frame = 0; frame < frames; frame++) {
    game.step();
    oracle.step();
    check(game);
  }
  expect(game.hash()).toBe(oracle.hash());
}

test("a press never drives a stack through the floor", async () => {
  await fc.assert(
    fc.asyncProperty(turn, heights, odd(1, 60), odd(0, 1), order, (way, sizes, speed, gravity, ranks) => {
      const press = box(way, "press", [-10, -200], [40, 40], { velocity: way.vector([0, speed]) });
      const objects = [box(way, "floor", [-50, 0], [120, 2]), press, ...stack(way, sizes, STICK, gravity)];
      return play(objects, ranks, Math.ceil(260 / speed), (game) => {
        for (const at of sizes.keys()) expect(way.read(game, `c${at}`).bottom).toBeLessThan(1e-5);
      });
    }),
    runs(60),
  );
});

test("a stack keeps its place on a lift that turns, whichever way that goes", async () => {
  const motion = fc.tuple(odd(-6, 6), odd(-6, 6));
  const period = fc.integer({ min: 3, max: 9 });
  await fc.assert(
    fc.asyncProperty(turn, heights, motion, period, odd(1, 2), order, (way, sizes, velocity, frames, weight, ranks) => {
      const lift = box(way, "lift", [-500, 0], [1000, 4], {
        velocity: way.vector([velocity[0], -Math.abs(velocity[1])]),
        timers: every(frames, "<reverse/>"),
      });
      return play([lift, ...stack(way, sizes, RIDE, weight / 4)], ranks, 30, (game) => {
        let under = way.read(game, "lift");
        const { x } = under;
        for (const at of sizes.keys()) {
          const crate = way.read(game, `c${at}`);
          expect(crate.bottom).toBeCloseTo(under.top, 5);
          expect(crate.x - x).toBeCloseTo(500, 5);
          under = crate;
        }
      });
    }),
    runs(60),
  );
});

test("no change of look leads through a floor or a ceiling", async () => {
  const size = fc.tuple(odd(2, 40), odd(2, 60));
  await fc.assert(
    fc.asyncProperty(turn, size, odd(10, 70), odd(0, 2), order, (way, other, room, gravity, ranks) => {
      const hero = box(way, "hero", [0, -10], [10, 10], {
        sprite: named("a", way.sprite([10, 10])) + named("b", way.sprite(other)),
        traits: pair("acceleration", way.vector([0, gravity])),
        rules: STICK,
        timers: every(3, '<become sprite="a"/>') + every(5, '<become sprite="b"/>'),
      });
      const slabs = [box(way, "floor", [-99, 0], [300, 1]), box(way, "roof", [-99, -room - 1], [300, 1])];
      return play([hero, ...slabs], ranks, 32, (game) => {
        const { top, bottom } = way.read(game, "hero");
        expect(bottom).toBeLessThan(1e-5);
        expect(top).toBeGreaterThan(-room - 1e-5);
      });
    }),
    runs(60),
  );
});
