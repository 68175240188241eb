import { objectXml } from "@tagcade/testing/xml";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, FormatError, type Game, type Recording, record, type Snapshot } from "../src/index.js";
import { define, every, pool, run, trigger } from "./support/play.js";
import { runs } from "./support/runs.js";

const definition = await define(
  [
    objectXml("frog", { variables: { score: 0 }, actions: { go: '<move direction="down">1</move>' } }),
    pool("logs", 2),
    objectXml("ship", { traits: "<heading>0</heading>" }),
  ],
  { globals: { lives: 3 }, keys: { s: trigger("frog", "go") }, timers: every(2, '<inc variable="lives"/>') },
);
const json = <T>(value: T) => JSON.parse(JSON.stringify(value));

function begin(): [Game, Recording] {
  const game = createGame(definition);
  return [game, record(game)];
}

function playBack(recording: Recording) {
  const replay = json(recording.replay());
  return run(createGame(definition, { replay }), replay.frames);
}

test("a replay repeats sets before its first frame, between two, and after its last", () => {
  const [game, recording] = begin();
  game.set("lives", 9);
  run(game, 3, "+s").set("frog.vx", 2);
  run(game, 4).set("frog.score", 50);
  expect(recording.replay().calls).toEqual([
    { frame: 0, name: "lives", value: 9 },
    { frame: 3, name: "frog.vx", value: 2 },
    { frame: 7, name: "frog.score", value: 50 },
  ]);
  expect(playBack(recording).hash()).toBe(game.hash());
});

test("a replay of no frames has its sets, and one with no sets has no list of them", () => {
  const [game, recording] = begin();
  expect(recording.replay()).not.toHaveProperty("calls");
  game.set("lives", 9);
  expect(playBack(recording).variables.lives).toBe(9);
});

test("a recording has the sets that came before it began", () => {
  const game = createGame(definition);
  game.set("lives", 9);
  const saved = game.snapshot();
  game.set("frog.score", 1);
  run(game, 2).restore(saved);
  game.set("frog.x", 4);
  const recording = record(game);
  run(game, 2);
  expect(recording.replay().calls?.map(({ name }) => name)).toEqual(["lives", "frog.x"]);
  expect(playBack(recording).hash()).toBe(game.hash());
});

test("a restore keeps a set whose value cannot be read back", () => {
  const [game, recording] = begin();
  run(game, 1).set("ship.heading", 370);
  game.set("logs.x", 5);
  game.set("logs.1.x", 6);
  game.restore(game.snapshot());
  expect(playBack(recording).hash()).toBe(game.hash());
  expect(() => game.restore({ ...json(game.snapshot()), calls: -1 })).toThrow(FormatError);
});

test.each([0, 3])("a recording of a replay of %d frames is that replay", (frames) => {
  const [game, recording] = begin();
  game.set("lives", 9);
  run(game, frames).set("frog.x", 4);
  const again = createGame(definition, { replay: recording.replay() });
  const second = record(again);
  run(again, frames);
  expect(second.replay()).toEqual(recording.replay());
});

test("a set in the midst of a frame spoils the recording, until a restore undoes that frame", () => {
  const [game, recording] = begin();
  const saved = run(game, 2).snapshot();
  game.watch((event) => event.type === "input" && game.set("lives", 0));
  run(game, 2, "+s");
  expect(() => recording.replay()).toThrow(RangeError);
  expect(() => recording.replay()).toThrow(/set or send in the midst of frame 3/);
  game.restore(saved);
  run(game, 2);
  expect(playBack(recording).hash()).toBe(game.hash());
});

test("a restore forgets the sets after its snapshot, and keeps those before it in the same frame", () => {
  const [game, recording] = begin();
  run(game, 2).set("lives", 7);
  const saved = game.snapshot();
  game.set("lives", 8);
  run(game, 2).set("frog.score", 1);
  game.restore(saved);
  run(game, 1);
  expect(recording.replay().calls).toEqual([{ frame: 2, name: "lives", value: 7 }]);
  expect(playBack(recording).hash()).toBe(game.hash());
});

test("any run of steps, keys, sets and restores to its own past plays back the same", () => {
  const move = fc.oneof(
    fc.constantFrom("step", "+s", "-s", "save", "load"),
    fc.tuple(
      fc.constantFrom("lives", "frog.score", "frog.vy", "logs.x", "logs.1.x", "ship.heading"),
      fc.integer({ min: -1, max: 2 }),
    ),
  );
  const property = fc.property(fc.array(move, { maxLength: 30, size: "max" }), (moves) => {
    const [game, recording] = begin();
    let saved: Snapshot = game.snapshot();
    for (const each of moves) {
      if (Array.isArray(each)) game.set(...each);
      else if (each === "save") saved = json(game.snapshot());
      else if (each === "load") game.restore(saved);
      else run(game, 1, each === "step" ? "" : each);
    }
    expect(playBack(recording).hash()).toBe(game.hash());
  });
  fc.assert(property, { ...runs(500), endOnFailure: false });
});

test.each([
  ["none", /no list of calls/],
  [[null], /call 1 is neither/],
  [[{ frame: 0, name: "lives", value: null }], /call 1 is neither/],
  [[2, 1].map((frame) => ({ frame, name: "lives", value: 1 })), /call 2 is out of order/],
  [[{ frame: 0, name: "toad.x", value: 1 }], /sets "toad.x", which the game does not have/],
])("a replay whose calls are %j is refused at once", (calls, message) => {
  const replay = json({ ...begin()[1].replay(), calls });
  expect(() => createGame(definition, { replay })).toThrow(message);
  expect(() => createGame(definition, { replay })).toThrow(FormatError);
});
