import { expect, test } from "vitest";
import { createGame, FormatError, record } from "../src/index.js";
import { defineShort, input, run, square } from "./support/play.js";

const definition = await defineShort(`
  <kept best="1"/><variables goal="best + 1" n="0"/>
  <object name="bar" x="best" y="0"><rectangle width="best" height="2"/></object>
  <state name="on">${square("a")}${input("z", '<inc best="5" n="1"/>')}${input("r", "<reset/>")}</state>`);

const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

test("a game starts with the kept values that it is given, and starting values read them", () => {
  const game = createGame(definition, { kept: { best: 120, n: 7, stranger: 1 } });
  expect([game.kept, game.variables]).toEqual([{ best: 120 }, { best: 120, goal: 121, n: 0 }]);
  expect(game.find("bar")).toMatchObject({ x: 120, width: 120 });
  expect(createGame(definition).kept).toEqual({ best: 1 });
});

test("a kept value that is no number is refused by name", () => {
  expect(() => createGame(definition, { kept: { best: Number.NaN } })).toThrow(/"best" must be a finite number/);
});

test("a reset leaves a kept value, and starting values go on reading what it began at", () => {
  const game = run(createGame(definition, { kept: { best: 10 } }), 1, "z");
  expect(run(game, 1, "r").variables).toEqual({ best: 15, goal: 11, n: 0 });
});

test("a restart is a new game with the present kept values, or with those given", () => {
  const game = run(createGame(definition), 1, "z");
  game.restart();
  expect(game.hash()).toBe(createGame(definition, { kept: { best: 6 } }).hash());
  expect(game.find("bar")?.width).toBe(6);
  game.restart({ kept: {} });
  expect(game.hash()).toBe(createGame(definition).hash());
});

test("a replay brings the values that it started with", () => {
  const game = createGame(definition, { kept: { best: 10 } });
  const recording = record(game);
  run(game, 3, "z");
  const replay = stored(recording.replay());
  expect(replay.kept).toEqual({ best: 10 });
  const again = createGame(definition, { replay, kept: { best: 99 } });
  expect(run(again, 3).hash()).toBe(game.hash());
  again.restart();
  expect(run(again, 3).hash()).toBe(game.hash());
  expect(() => createGame(definition, { replay: { ...replay, kept: { best: Number.NaN } } })).toThrow(FormatError);
});

test.each([
  ["in memory", <T>(snapshot: T) => snapshot],
  ["as JSON", stored],
  ["from a worker", structuredClone],
])("a snapshot %s opens in a game that started with other values", (_, pass) => {
  const game = run(createGame(definition, { kept: { best: 10 } }), 1, "z");
  const other = createGame(definition, { kept: { best: 50 } });
  other.restore(pass(game.snapshot()));
  expect(other.find("bar")?.width).toBe(10);
  expect(run(other, 1, "r").hash()).toBe(run(game, 1, "r").hash());
});

test("a snapshot whose kept values were changed is refused, and changes nothing", () => {
  const game = run(createGame(definition, { kept: { best: 10 } }), 1, "z");
  const hash = game.hash();
  expect(() => game.restore({ ...game.snapshot().toJSON(), kept: { best: 11 } })).toThrow(FormatError);
  expect(game.hash()).toBe(hash);
});

test("a game with no kept values stores none", async () => {
  const game = createGame(await defineShort(square("a")), { kept: { best: 1 } });
  expect(game.kept).toEqual({});
  expect({ ...record(game).replay(), ...game.snapshot().toJSON() }).not.toHaveProperty("kept");
});
