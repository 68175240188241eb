import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";

async function start() {
  const ball = objectXml("ball", {
    at: [300, 0],
    velocity: [20, 0],
    rules: '<collision edge="right"><inc variable="score"/><dec variable="self.lives"/><die/></collision>',
    variables: { lives: 3 },
  });
  return createGame((await loadGame(gameXml([ball], { globals: { score: 7 } }))).definition);
}

test("a reader follows a global, a variable, a field or being in play, through steps and restores", async () => {
  const game = await start();
  const readers = [game.reader("score"), ...["lives", "x", "inPlay"].map((name) => game.reader(name, "ball"))];
  const saved = game.snapshot();
  game.step();
  game.step();
  expect(readers.map((read) => read())).toEqual([8, 2, 320, 0]);
  game.restore(saved);
  expect(readers.map((read) => read())).toEqual([7, 3, 300, 1]);
});

test("there is no reader of a value that the game lacks", async () => {
  const game = await start();
  for (const names of [["lives"], ["score", "ball"], ["x", "bat"]]) expect(game.reader(...names)).toBeUndefined();
});
