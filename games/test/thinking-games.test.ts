import { createGame } from "@tagcade/core";
import { expect, test } from "vitest";
import { load } from "./shipped.js";

function tap(game, key, frames = 1) {
  game.press(key);
  game.step();
  game.release(key);
  for (let frame = 0; frame < frames; frame++) game.step();
}

async function started(name) {
  const game = createGame((await load(`${name}.xml`)).definition);
  tap(game, "space");
  return game;
}

test.each(["curling", "cairn", "fourfold"])("%s shows the game, standing still, under its pause", async (name) => {
  const game = await started(name);
  tap(game, "p");
  const { items } = game.draw();
  tap(game, "left", 60);
  expect(game.state).toBe("paused");
  expect(game.draw().items).toEqual(items);
  expect(items.some((item) => item.name.startsWith("hud"))).toBe(true);
  tap(game, "p");
  expect(game.state).toBe("playing");
});

test("undo in curling takes back every move, even those made in mid-glide", async () => {
  const game = await started("curling");
  const places = () => game.findAll("pieces").map(({ x, y }) => [x, y]);
  const before = places();
  for (const key of "left up right right down down left left up right".split(" ")) tap(game, key);
  expect(game.variables.moves).toBeGreaterThan(3);
  for (let undone = 0; undone < 12; undone++) tap(game, "z", 30);
  expect(game.variables.moves).toBe(0);
  expect(places()).toEqual(before);
});

test("cairn topples under a player who only drops, and keeps the score as the best", async () => {
  const game = await started("cairn");
  while (game.state === "playing" && game.frame < 600) tap(game, "space", 3);
  expect(game.state).toBe("lost");
  const { score } = game.variables;
  expect(score).toBeGreaterThan(0);
  tap(game, "left", 60);
  tap(game, "space");
  expect([game.state, game.variables.score, game.kept.best]).toEqual(["playing", 0, score]);
});

test("the weakest rival in fourfold blocks a line of three", async () => {
  const game = await started("fourfold");
  for (let disc = 0; disc < 4; disc++) {
    while (game.variables.turn === 1 && game.variables.column !== 0) tap(game, "left");
    tap(game, "space", 70);
  }
  expect(game.variables.played).toBeGreaterThanOrEqual(7);
  expect(game.variables.winner).not.toBe(1);
});
