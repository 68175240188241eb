import { createGame, type Game } from "@tagcade/core";
import { expect, test } from "vitest";
import { load, replayOf } from "./shipped.js";

const { definition } = await load("russet.xml");

const read = (game: Game, name: string): number => game.reader(name)();

function wait(game: Game, frames: number): void {
  for (let frame = 0; frame < frames; frame++) game.step();
}

function waitUntil(game: Game, isDone: () => unknown): void {
  for (let frame = 0; frame < 300 && !isDone(); frame++) game.step();
  expect(isDone()).toBeTruthy();
}

/** Starts a game, and puts the hero at a place. */
function startedAt(x: number, y: number): Game {
  const game = createGame(definition);
  game.press("enter");
  game.step();
  game.set("hero.x", x);
  game.set("hero.y", y);
  wait(game, 2);
  return game;
}

test("the replay gathers every star with no tumble", () => {
  const replay = replayOf("russet");
  const game = createGame(definition, { replay });
  wait(game, replay.frames);
  expect(game.findAll("stars")).toHaveLength(48);
  expect(game.variables).toMatchObject({ score: 48, tumbles: 0, night: 1 });
});

test("a tap of 120 ms, as a terminal gives, clears two tiles, and a hold three", () => {
  const [hop, tap, hold] = [1, 7, 20].map((frames) => {
    const game = startedAt(147, 363);
    game.press("space");
    wait(game, frames);
    game.release("space");
    let top = 363;
    for (let frame = 0; frame < 20; frame++) {
      top = Math.min(top, read(game, "hero.y"));
      game.step();
    }
    return Math.floor((363 - top) / 36);
  });
  expect([hop, tap, hold]).toEqual([1, 2, 3]);
});

test.each([
  [4, true],
  [10, false],
])("a press %i frames past the brink jumps: %s", (late, jumps) => {
  const game = startedAt(560, 327);
  game.press("right");
  waitUntil(game, () => !read(game, "hero.blocked.bottom"));
  wait(game, late);
  game.press("space");
  game.step();
  expect(read(game, "hero.vy") < 0).toBe(jumps);
});

test("a press just before landing jumps", () => {
  const game = startedAt(147, 300);
  waitUntil(game, () => read(game, "hero.y") > 340);
  game.press("space");
  wait(game, 8);
  expect(read(game, "hero.vy")).toBeLessThan(0);
});

test("a fall in the river leads back to the last lantern, where no beetle comes", () => {
  const game = startedAt(95 * 36, 147);
  game.set("hero.x", 17.5 * 36);
  waitUntil(game, () => game.state === "hurt");
  waitUntil(game, () => game.state === "playing");
  wait(game, 600);
  expect([read(game, "hero.x"), game.variables.tumbles]).toEqual([95 * 36, 1]);
});
