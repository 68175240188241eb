import { readFileSync } from "node:fs";
import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { expect, test } from "vitest";

const [intro, ...recipes] = readFileSync(new URL("../../../docs/recipes.md", import.meta.url), "utf8").split(/^## /m);
const [WINDOW] = /<window .*?\/>/.exec(intro);

/** Starts the recipe under that heading, as the page tells its reader to. */
async function start(heading) {
  const [, xml] = /```xml\n(.*?)```/s.exec(recipes.find((text) => text.startsWith(`${heading}\n`)));
  const game = createGame((await loadGame(`<tagcade>${WINDOW}${xml}</tagcade>`)).definition);
  game.watch((news) => expect(news.type).not.toBe("fault"));
  return game;
}

function wait(game, frames) {
  for (let frame = 0; frame < frames; frame++) game.step();
}

function tap(game, ...keys) {
  for (const key of keys) {
    game.press(key);
    game.release(key);
    game.step();
  }
}

const inPlay = (game, name) => game.findAll(name).filter((object) => object.inPlay);

/** The frames, of so many, in which one more of `name` came into play. */
function arrivals(game, name, frames, play = () => game.step()) {
  const found = [];
  while (game.frame < frames) {
    const before = inPlay(game, name).length;
    play();
    if (inPlay(game, name).length > before) found.push(game.frame);
  }
  return found;
}

test("a grid move goes a tile at a time, and never into a wall", async () => {
  const game = await start("A grid move");
  const tiles = ["up", "left", "right", "down", "right", "right", "down", "left", "up"].map((key) => {
    tap(game, key);
    return `${game.find("pawn").x / 32},${game.find("pawn").y / 32}`;
  });
  expect(tiles.join(" ")).toBe("1,1 1,1 2,1 2,1 3,1 3,1 3,2 3,2 3,1");
});

test("a cooldown lets a shot go every half second, whether Space is held or tapped", async () => {
  const [held, tapped] = [await start("A cooldown"), await start("A cooldown")];
  held.press("space");
  expect(arrivals(held, "shots", 80)).toEqual([1, 31, 61]);
  expect(arrivals(tapped, "shots", 80, () => tap(tapped, "space"))).toEqual([1, 31, 61]);
});

test("a knock-back outranks a held key for a quarter of a second", async () => {
  const game = await start("A knock-back that gives control back");
  game.press("right");
  const speeds = Array.from({ length: 70 }, () => {
    game.step();
    return game.find("hero").vx;
  });
  expect(speeds).toEqual([...Array(41).fill(2), ...Array(15).fill(-5), ...Array(14).fill(2)]);
});

test("waves grow and quicken, and each waits for the last to go", async () => {
  const game = await start("A wave of foes");
  const waves = [[], [], []];
  let [before, lastSeen] = [0, 0];
  while (game.frame < 1500) {
    game.step();
    const foes = inPlay(game, "foes");
    const wave = waves[game.variables.wave - 1];
    if (foes.length > before) {
      if (wave.length > 0) expect(game.frame - wave.at(-1).frame).toBe(15);
      else if (lastSeen > 0) expect((game.frame - lastSeen) / 60).toBeCloseTo(1, 1);
      wave.push({ frame: game.frame, speed: foes[0].vy });
    }
    before = foes.length;
    if (before > 0) lastSeen = game.frame;
  }
  expect(waves.map((wave) => [wave.length, wave[0].speed]).join(" ")).toBe("3,1 5,1.5 8,2");
});

test("a cut scene holds the hero still until it ends, or is skipped", async () => {
  const game = await start("A cut scene");
  game.press("right");
  wait(game, 60);
  expect(game.find("speech").inPlay).toBe(false);
  game.step();
  expect([game.find("king").x, game.find("speech").inPlay]).toEqual([160, true]);
  wait(game, 119);
  expect([game.state, game.find("hero").x]).toEqual(["opening", 100]);
  wait(game, 2);
  expect(game.state).toBe("playing");
  expect(game.find("hero").x).toBeGreaterThan(100);

  const skipped = await start("A cut scene");
  tap(skipped, "space");
  expect(skipped.state).toBe("playing");
});

test.each([
  [[], 140, 5],
  [["down"], 172, 3],
  [["up"], 204, 1],
  [["down", "down", "down"], 140, 5],
])("a menu after %j has its cursor at %i, and gives %i lives", async (keys, y, lives) => {
  const game = await start("A menu");
  tap(game, ...keys);
  expect(game.find("cursor").y).toBe(y);
  tap(game, "enter");
  expect([game.state, game.variables.lives]).toEqual(["playing", lives]);
});

test("undo takes back the last 100 moves in turn, and no more", async () => {
  const game = await start("Undo");
  const places = Array.from({ length: 130 }, (_, move) => {
    const { x } = game.find("pawn");
    tap(game, move % 3 ? "right" : "left");
    return x;
  });
  for (let undone = 1; undone <= 105; undone++) {
    tap(game, "z");
    expect(game.find("pawn").x).toBe(places.at(-Math.min(undone, 100)));
  }
});
