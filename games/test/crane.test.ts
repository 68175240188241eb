import { createGame } from "@tagcade/core";
import { expect, test } from "vitest";
import { load, replayOf } from "./shipped.js";

const { definition } = await load("crane.xml");

function tap(game, key) {
  game.press(key);
  game.step();
  game.release(key);
}

function until(game, isDone) {
  while (!isDone() && game.frame < 10_000) game.step();
}

test("a toy rises in the claw, and stays there through a pause", () => {
  const replayed = createGame(definition, { replay: replayOf("crane") });
  until(replayed, () => replayed.state === "delivering");
  // A game that is playing a replay takes no keys.
  const game = createGame(definition);
  game.restore(replayed.snapshot());
  const held = game.findAll("toys").filter(({ variables }) => variables.held === 1);
  expect(held).toHaveLength(1);
  expect(held[0].y).toBeLessThan(120);
  tap(game, "p");
  const before = game.findAll("cargo");
  for (let frame = 0; frame < 30; frame++) game.step();
  expect([game.state, game.findAll("cargo")]).toEqual(["paused", before]);
  tap(game, "p");
  until(game, () => game.state === "playing");
  expect(game.variables.remaining).toBe(4);
});

test("a player who goes for the bombs loses, and Enter starts afresh", () => {
  const game = createGame(definition);
  tap(game, "space");
  const start = game.variables;
  const isComing = ({ inPlay, x }) => inPlay && Math.abs(x + 40 - game.find("crane").x) < 2;
  for (const coins of [5, 2, 0]) {
    until(game, () => game.findAll("bombs").some(isComing));
    tap(game, "space");
    until(game, () => game.state === "playing");
    expect(game.variables).toMatchObject({ coins, score: 0 });
  }
  game.step();
  expect(game.state).toBe("lost");
  tap(game, "enter");
  expect([game.state, game.variables]).toEqual(["playing", start]);
});
