import { circle, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { createGame } from "../src/index.js";
import { define, every, faultsOf, run, start } from "./support/play.js";

const random = '<random min="200" max="10"/>';
const number = (value: string) => `<sprite><text><number>${value}</number><size>10</size></text></sprite>`;

test("a reset draws a random again, and an object reset after it reads the new draw", async () => {
  const objects = [objectXml("shadow", { at: ["lead.x + 1", 0] }), objectXml("lead", { at: [random, 0] })];
  const game = await start(objects, { keys: { a: '<reset object="lead"/>', b: '<reset object="shadow"/>' } });
  const xs = () => game.findAll().map(({ x }) => x);
  const [shadow, lead] = xs();
  expect(shadow).toBe(lead + 1);
  run(game, 1, "a");
  expect(xs()[0]).toBe(shadow);
  expect(xs()[1]).not.toBe(lead);
  run(game, 1, "b");
  expect(xs()[0]).toBe(xs()[1] + 1);
});

test("globals and sizes are drawn once a game", async () => {
  const game = await start([objectXml("a", { sprite: circle(random), at: ["self.width", "g"] })], {
    globals: { g: random },
    keys: { r: "<reset/>" },
  });
  const before = game.find("a");
  expect(before).toMatchObject({ x: before?.width, y: game.variables.g });
  expect(run(game, 1, "r").find("a")).toEqual(before);
});

test("a snapshot brings its seed's sizes into a game of another seed", async () => {
  const definition = await define([objectXml("a", { sprite: circle(random) })]);
  const [one, two] = [1, 2].map((seed) => createGame(definition, { seed }));
  expect(two.draw()).not.toEqual(one.draw());
  two.restore(one.snapshot());
  expect([two.seed, two.draw()]).toEqual([1, one.draw()]);
});

test("a chain of 20,000 starting values needs no deep stack", async () => {
  const chain = Array.from({ length: 20_000 }, (_, n) =>
    objectXml(`o${n}`, { at: [n === 19_999 ? random : `o${n + 1}.x + 1`, 0] }),
  );
  const game = await start(chain, { shows: [] });
  expect(game.find("o0")?.x).toBeCloseTo((game.find("o19999")?.x ?? 0) + 19_999, 6);
});

test("a label follows the width of a number, after a reset by name too", async () => {
  const objects = [objectXml("score", { sprite: number("n / 8") }), objectXml("label", { at: ["score.width + 3", 0] })];
  const game = await start(objects, { globals: { n: 0 }, keys: { r: '<reset object="label"/>' } });
  game.set("n", 99);
  expect(game.findAll()).toMatchObject([{ text: "12.38", width: 25 }, { x: 28 }]);
  expect(run(game, 1, "r").find("label")?.x).toBe(28);
});

test("a result that is not finite skips its command alone, and is reported once with its line", async () => {
  const timers = every(1, '<set variable="self.n">1 / self.n</set><inc variable="self.m"/>');
  const game = await start([objectXml("first"), objectXml("a", { variables: { n: 0, m: 0 }, timers })]);
  const faults = faultsOf(game);
  expect(run(game, 5).find("a")?.variables).toEqual({ n: 0, m: 5 });
  expect(faults).toMatchObject([{ code: "not-finite", severity: "warning", line: 5 }]);
});

test("a global whose draw is not finite starts at 0, and is reported at its own line", async () => {
  const game = await start([objectXml("a")], {
    globals: { coin: '<random min="0" max="1"/>', odds: "1 / floor(coin)" },
  });
  const faults = faultsOf(game);
  expect(run(game, 1).variables.odds).toBe(0);
  expect(faults).toMatchObject([{ line: 2, message: expect.stringContaining('"odds"') }]);
});

test("an object that runs away is taken out of play, with one diagnostic", async () => {
  const game = await start([objectXml("a", { velocity: ["4 * 10 ^ 8", 0] })]);
  const faults = faultsOf(game);
  expect(run(game, 9).find("a")).toMatchObject({ inPlay: false, x: 1e9 });
  expect(faults).toMatchObject([{ code: "runaway", message: expect.stringContaining('"a"') }]);
});

test("a lone object that runs away in a crowd's grid is taken out of play too", async () => {
  const crowd = Array.from({ length: 20 }, (_, n) =>
    objectXml(`o${n}`, { at: [0, n * 20], velocity: ["6 * 10 ^ 8", 0], rules: "<collision><bounce/></collision>" }),
  );
  expect(
    run(await start(crowd), 3)
      .findAll()
      .some(({ inPlay }) => inPlay),
  ).toBe(false);
});

test("set writes each selected object, and find gives copies", async () => {
  const game = await start([objectXml("a.b", { variables: { "c.d": 1 } })]);
  game.set("a.b.c.d", 5);
  Object.assign(game.find("a.b")?.variables ?? {}, { "c.d": 9 });
  expect(game.find("a.b")?.variables).toEqual({ "c.d": 5 });
  expect(() => game.set("a.b.nothing", 1)).toThrow(RangeError);
  expect(() => game.set("a.b.c.d", Number.NaN)).toThrow(RangeError);
  expect([game.find("nobody"), game.findAll("nobody")]).toEqual([undefined, []]);
});
