import { createGame } from "@tagcade/core";
import { expect, test } from "vitest";
import { load, replayOf } from "./shipped.js";

const { definition } = await load("corona.xml");

test("the replay meets three phases and hundreds of sparks at once, and keeps its score", () => {
  const replay = replayOf("corona");
  const game = createGame(definition, { replay });
  const most = [0, 0, 0, 0];
  while (game.frame < replay.frames) {
    game.step();
    if (game.frame % 60 > 0) continue;
    const { phase } = game.variables;
    most[phase] = Math.max(most[phase], game.findAll("sparks").filter(({ inPlay }) => inPlay).length);
  }
  expect(most[1]).toBeGreaterThan(50);
  expect(most[2]).toBeGreaterThan(most[1]);
  expect(most[3]).toBeGreaterThan(200);
  expect(game.kept).toEqual({ best: game.variables.score });
});

test("a ship that never moves is lost", () => {
  const game = createGame(definition);
  game.press("enter");
  while (game.state !== "lost" && game.frame < 3600) game.step();
  expect(game.state).toBe("lost");
});
