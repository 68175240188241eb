import { objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import type { Game, GameEvent, Snapshot } from "../src/index.js";
import { rule, run, start, trigger } from "./support/play.js";

/** The ball meets the wall in frame 2, and the bystander moves all along. */
const court = () =>
  start(
    [
      objectXml("ball", {
        at: [10, 50],
        velocity: [7, 0],
        rules: rule('object="wall"', '<bounce/><inc variable="hits"/>'),
      }),
      objectXml("wall", { at: [30, 50] }),
      objectXml("bystander", { at: [100, 100], velocity: [1, 1], actions: { halt: '<move direction="up">1</move>' } }),
    ],
    { globals: { hits: 0, bonus: 0 }, keys: { w: trigger("bystander", "halt") } },
  );

const onRule = (game: Game, listener: () => unknown) => game.watch((event) => event.type === "rule" && listener());

function fail(message: string): never {
  throw new Error(message);
}

test("a listener hears of a rule before its commands run", async () => {
  const game = await court();
  const seen: number[][] = [];
  onRule(game, () => seen.push([game.frame, game.variables.hits]));
  expect(run(game, 2).variables.hits).toBe(1);
  expect(seen).toEqual([[2, 0]]);
});

test("what a listener throws comes out of step, once the frame is whole and the others have heard", async () => {
  const [game, unwatched] = [await court(), await court()];
  let heard = 0;
  onRule(game, () => fail("first"));
  onRule(game, () => fail("second"));
  onRule(game, () => heard++);
  expect(() => run(game, 2)).toThrow("first");
  expect([heard, game.hash()]).toEqual([1, run(unwatched, 2).hash()]);
  expect(run(game, 5).hash()).toBe(run(unwatched, 5).hash());
});

test("a listener that throws at a key loses none of the frame's input", async () => {
  const [game, unwatched] = [await court(), await court()];
  const stop = game.watch(() => fail("deaf"));
  expect(() => run(game, 1, "a +w")).toThrow("deaf");
  stop();
  expect(run(game, 3).hash()).toBe(run(unwatched, 4, "a +w").hash());
});

test("a throw at a set or a restore comes out of that call, which has done its work", async () => {
  const game = await court();
  const saved = game.snapshot();
  const stop = game.watch(({ type }) => fail(type));
  expect(() => game.set("bonus", 3)).toThrow("set");
  expect(game.variables.bonus).toBe(3);
  expect(() => game.restore(saved)).toThrow("restore");
  stop();
  expect(run(game, 1).variables.bonus).toBe(0);
});

test("a snapshot that a listener takes is of the end of the frame, even if the listener throws", async () => {
  const game = await court();
  const old = game.snapshot();
  const taken: Snapshot[] = [];
  onRule(game, () => taken.push(game.snapshot(), game.snapshot(old)) && fail("late"));
  expect(() => run(game, 2)).toThrow("late");
  const whole = game.snapshot().toJSON();
  run(game, 3);
  expect(taken.map((snapshot) => snapshot.toJSON())).toEqual([whole, whole]);
  expect(taken[1]).toBe(old);
});

test.each<[string, (game: Game, other: Game) => unknown, RegExp]>([
  ["step", (game) => game.step(), /cannot step/],
  ["restore", (game, other) => game.restore(other.snapshot()), /cannot restore/],
  ["store its snapshot", (game) => JSON.stringify(game.snapshot()), /not whole/],
  ["give its snapshot to another game", (game, other) => other.restore(game.snapshot()), /not whole/],
])("a listener cannot %s in the midst of a frame", async (_, attempt, message) => {
  const [game, other] = [await court(), await court()];
  onRule(game, () => attempt(game, other));
  expect(() => run(game, 2)).toThrow(
    expect.objectContaining({ name: "RangeError", message: expect.stringMatching(message) }),
  );
  expect(game.hash()).toBe(run(other, 2).hash());
});

test("each set is an event, which says whether it came in the midst of a frame", async () => {
  const game = await court();
  const sets: GameEvent[] = [];
  game.watch((event) => event.type === "set" && sets.push(event));
  onRule(game, () => game.set("bonus", 5));
  run(game, 1).set("bystander.x", 9);
  expect(() => game.set("nothing", 1)).toThrow(RangeError);
  expect(() => game.set("bonus", Number.NaN)).toThrow(RangeError);
  run(game, 1);
  expect(sets).toEqual([
    { type: "set", frame: 1, name: "bystander.x", value: 9, isInFrame: false },
    { type: "set", frame: 2, name: "bonus", value: 5, isInFrame: true },
  ]);
});
