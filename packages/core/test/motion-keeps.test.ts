// What motion must keep: its height, its keys, its dash and its aim.

import { objectXml, pair, rectangle, stateXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { named, rule, run, start, trigger } from "./support/play.js";

const move = (direction: string, speed = 2) => `<move direction="${direction}">${speed}</move>`;
const GRAVITY = pair("acceleration", [0, 0.4]);

test("a ball under gravity never rises above where it was dropped", async () => {
  const ball = objectXml("ball", { at: [50, 101], traits: GRAVITY, rules: rule('edge="bottom"', "<bounce/>") });
  const game = await start([ball]);
  const heights = Array.from({ length: 2000 }, () => run(game, 1).findAll("ball")[0].y);
  expect(Math.min(...heights)).toBeGreaterThan(100.9);
  expect(Math.min(...heights.slice(-200))).toBeLessThan(103);
});

test("a key that goes down and up between two frames holds for one", async () => {
  const game = await start([objectXml("a", { actions: { go: move("right") } })], { keys: { d: trigger("a", "go") } });
  expect(run(game, 5, "d").find("a")).toMatchObject({ x: 2, vx: 0 });
});

const dasher = objectXml("a", { actions: { go: move("right"), dash: '<set variable="self.vx">9</set>' } });
const KEYS = { d: trigger("a", "go"), x: trigger("a", "dash") };

test("a dash goes on after a pause", async () => {
  const game = await start([dasher], {
    keys: { ...KEYS, p: '<push state="paused"/>' },
    states: [stateXml("paused", { keys: { p: "<pop/>" } })],
  });
  run(game, 1, "+d x");
  run(game, 3, "p");
  expect(run(game, 1, "p").find("a")).toMatchObject({ x: 18, vx: 9 });
  expect(run(game, 1, "-d").find("a")).toMatchObject({ x: 18, vx: 0 });
});

test("a dash goes on when another object is reset", async () => {
  const game = await start([dasher, objectXml("b", { at: [0, 99] })], { keys: { ...KEYS, r: '<reset object="b"/>' } });
  run(game, 1, "+d x");
  expect(run(game, 1, "r").find("a")).toMatchObject({ x: 18, vx: 9 });
});

test("a shot goes the way of the key that is still held, and turns that way", async () => {
  const shot = objectXml("shot", {
    velocity: [0, -5],
    traits: "<heading>0</heading><hidden>true</hidden>",
    enabled: false,
  });
  const gunner = objectXml("a", {
    at: [100, 100],
    traits: "<facing>up</facing>",
    actions: { left: move("left"), down: move("down"), fire: '<fire object="shot"/>' },
  });
  const keys = { a: trigger("a", "left"), s: trigger("a", "down"), f: trigger("a", "fire") };
  const game = await start([gunner, shot], { keys });
  run(game, 1, "+a +s");
  run(game, 1, "-s");
  expect(run(game, 1, "f").find("shot")).toMatchObject({ vx: -5, vy: 0, heading: 270 });
});

test("a hop and a jump in one frame cannot leave the area together", async () => {
  const leap = '<hop direction="left">20</hop><jump direction="left"><distance>20</distance></jump>';
  const game = await start([objectXml("a", { at: [30, 0], actions: { leap } })], { keys: { j: trigger("a", "leap") } });
  expect(run(game, 30, "j").find("a")?.x).toBe(10);
});

test("a hero that crouches keeps its feet on the ground, and stands up where there is room", async () => {
  const hero = objectXml("a", {
    sprite: named("tall", rectangle(10, 30)) + named("low", rectangle(10, 12)),
    at: [0, 70],
    traits: GRAVITY,
    rules: rule('object="ledge"', "<stick/>"),
  });
  const ledge = objectXml("ledge", { sprite: rectangle(100, 2), at: [0, 100] });
  const keys = { s: '<become object="a" sprite="low"/>', w: '<become object="a" sprite="tall"/>' };
  const game = run(await start([hero, ledge], { keys }), 2);
  expect(run(game, 1, "s").find("a")).toMatchObject({ y: 88, height: 12 });
  expect(run(game, 1, "w").find("a")).toMatchObject({ y: 70, height: 30 });
});
