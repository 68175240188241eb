import { createGame } from "@tagcade/core";
import { describe, expect, test } from "vitest";
import { load } from "./shipped.js";

function wait(game, frames) {
  for (let frame = 0; frame < frames; frame++) game.step();
}

function tap(game, key, frames = 1) {
  game.press(key);
  game.step();
  game.release(key);
  wait(game, frames);
}

async function started(name, key = "space") {
  const game = createGame((await load(`${name}.xml`)).definition);
  tap(game, key);
  return game;
}

describe.each(["frogger", "spacerace", "pong", "breakout"])("%s", (name) => {
  test("stands still while paused, and then goes on", async () => {
    const game = await started(name);
    tap(game, "up", 100);
    const { state } = game;
    tap(game, "p");
    const before = [game.variables, game.findAll()];
    wait(game, 120);
    expect(game.state).toBe("paused");
    expect([game.variables, game.findAll()]).toEqual(before);
    tap(game, "p");
    expect(game.state).toBe(state);
  });

  test("is lost by a player who never steers, and Space starts it afresh", async () => {
    const game = await started(name);
    const { state, variables } = game;
    while (game.state !== "lost" && game.frame < 5 * 60 * game.framerate) {
      if (game.state === "serving") tap(game, "up");
      game.step();
    }
    expect(game.state).toBe("lost");
    tap(game, "space", 60);
    expect(game.state).toBe(state);
    for (const { variables: own } of game.findAll()) expect(own).toMatchObject("score" in own ? { score: 0 } : {});
    expect(game.variables["orange.score"]).toBe(variables["orange.score"]);
  });
});

test.each(["spacerace", "pong"])(
  "with two players, orange in %s obeys the arrows and not the machine",
  async (name) => {
    const game = await started(name, "num2");
    const [cyan, orange] = [game.find("cyan").y, game.find("orange").y];
    wait(game, 120);
    expect(game.find("orange").y).toBe(orange);
    tap(game, "up");
    expect(game.find("orange").y).toBeLessThan(orange);
    expect(game.find("cyan").y).toBe(cyan);
  },
);
