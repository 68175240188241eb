import { objectXml, pair, rectangle } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { rule, run, start, touchesOf } from "./support/play.js";

const block = (rules: string, velocity: [number, number]) =>
  `<group name="fleet">${rectangle(10, 10)}${pair("velocity", velocity)}<collisions><enabled>true</enabled><lockstep>true</lockstep>${rules}</collisions><member><x>309</x><y>0</y><count>3</count><gap><y>5</y></gap></member></group>`;

test("edges are tried top, bottom, left, right, and only for what moves", async () => {
  const parts = { sprite: rectangle(400, 400), at: [-5, -5] as const, rules: rule('edge="all"', "<reverse/>") };
  const game = await start([objectXml("still", parts), objectXml("a", { ...parts, velocity: [1, 0] })]);
  const touches = touchesOf(game);
  run(game, 1);
  expect(touches).toEqual(["a top edge", "a bottom edge", "a left edge", "a right edge"]);
});

test("an object that died at one edge tries no other", async () => {
  const game = await start([objectXml("a", { at: [-1, -1], velocity: [1, 0], rules: rule('edge="all"', "<die/>") })]);
  const touches = touchesOf(game);
  run(game, 1);
  expect(touches).toEqual(["a top edge"]);
});

test("wrap leaves alone what is outside but heading in", async () => {
  const rules = rule('edge="horizontal"', "<wrap/>");
  const game = await start([
    objectXml("in", { at: [-50, 0], velocity: [1, 0], rules }),
    objectXml("out", { at: [-10, 0], velocity: [-1, 0], rules }),
  ]);
  expect(run(game, 1).findAll()).toMatchObject([{ x: -49 }, { x: 319 }]);
});

test("stick acts again after the move, on what stands still too", async () => {
  const rules = rule('edge="all"', "<stick/>");
  const game = await start([
    objectXml("still", { at: [-7, 300], rules }),
    objectXml("a", { at: [2, 9], velocity: [-5, 1], rules }),
  ]);
  expect(run(game, 1).findAll()).toMatchObject([
    { x: 0, y: 230 },
    { x: 0, y: 10, vx: 0, vy: 1 },
  ]);
});

test("a watcher hears of a stick that acts after the move", async () => {
  const game = await start([objectXml("a", { at: [2, 9], velocity: [-5, 0], rules: rule('edge="all"', "<stick/>") })]);
  const touches = touchesOf(game);
  run(game, 3);
  expect(touches).toEqual(["a left edge"]);
});

test("a block turns once at an edge, moves once each way, and never touches itself", async () => {
  const rules =
    rule('edge="right"', '<bounce/><move direction="down">8</move><move direction="left">100</move>') +
    rule("", "<die/>");
  expect(run(await start([block(rules, [2, 0])]), 2).findAll()).toMatchObject(
    [8, 13, 18].map((y) => ({ x: 207, y, vx: -2, inPlay: true })),
  );
});

test("a block that heads away from an edge runs no rule there", async () => {
  const game = await start([
    block(rule('edge="top"', "<die/>"), [0, 1]).replace("<y>0</y><count>", "<y>-4</y><count>"),
  ]);
  expect(run(game, 2).find("fleet")?.inPlay).toBe(true);
});
