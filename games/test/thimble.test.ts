import { createGame, type Game } from "@tagcade/core";
import { expect, test } from "vitest";
import { load, replayOf } from "./shipped.js";

const { definition } = await load("thimble.xml");

const read = (game: Game, name: string): number => game.reader(name)();
const inPlay = (game: Game, name: string): number => game.findAll(name).filter((object) => object.inPlay).length;

function wait(game: Game, frames: number): void {
  for (let frame = 0; frame < frames; frame++) game.step();
}

function hold(game: Game, key: string, frames: number): void {
  game.press(key);
  wait(game, frames);
  game.release(key);
  game.step();
}

/** Takes the hero to a tile of a map, as a door does. */
function travel(game: Game, bound: number, column: number, row: number): Game {
  for (const [name, value] of Object.entries({ bound, column, row })) game.set(name, value);
  wait(game, 15);
  return game;
}

function started(): Game {
  const game = createGame(definition);
  hold(game, "space", 1);
  return game;
}

test("the replay opens every lock, finds the locket and hears each place's music, with no faint", () => {
  const replay = replayOf("thimble");
  const game = createGame(definition, { replay });
  const heard = new Set<unknown>();
  while (game.frame < replay.frames) {
    game.step();
    heard.add(game.music);
  }
  expect(game.variables).toMatchObject({ rung: 1, full: 5, keys: 0, faints: 0 });
  expect([...heard]).toEqual(["village", "wood", "cellars", "duel", "peal"]);
});

test("a lock needs a key, takes one, and stays open", () => {
  const game = travel(started(), 3, 10, 4);
  hold(game, "up", 10);
  expect([inPlay(game, "locks"), game.variables.talking]).toEqual([2, 1]);
  game.set("talking", 0);
  game.set("keys", 1);
  hold(game, "up", 10);
  travel(travel(game, 1, 12, 9), 3, 10, 4);
  expect([inPlay(game, "locks"), game.variables.keys]).toEqual([1, 0]);
});

test("the hero slides into a doorway that he meets with one shoulder", () => {
  const game = travel(started(), 3, 10.4, 4);
  game.set("keys", 2);
  hold(game, "up", 70);
  expect(game.state).toBe("duel");
});

test("the King cannot be hurt until he is dizzy", () => {
  const game = travel(started(), 6, 9.5, 6);
  hold(game, "space", 15);
  expect([read(game, "king.health"), game.variables.hearts]).toEqual([12, 4]);
  while (game.find("king")?.look !== "dizzy" && game.frame < 300) game.step();
  hold(game, "space", 5);
  expect([read(game, "king.health"), game.variables.hearts]).toEqual([11, 3]);
});

test("a faint leads back to the room's door, with every heart and key", () => {
  const game = travel(started(), 2, 1, 15);
  hold(game, "right", 20);
  game.set("keys", 1);
  game.set("hearts", 0);
  wait(game, 70);
  expect(game.variables).toMatchObject({ hearts: 4, keys: 1, faints: 1 });
  expect([game.state, Math.round(read(game, "hero.cx"))]).toEqual(["wood", 24]);
});
