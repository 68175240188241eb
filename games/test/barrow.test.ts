import { createGame } from "@tagcade/core";
import { expect, test } from "vitest";
import { load } from "./shipped.js";

const { definition } = await load("barrow.xml");

const tilesOf = (game, name) =>
  game.findAll(name).flatMap(({ x, y, inPlay }) => (inPlay ? [(y / 32 - 1) * 20 + x / 32] : []));

function tap(game, key) {
  game.press(key);
  game.release(key);
  game.step();
}

test("each seed digs its own connected cave, with everything on an open tile of its own", () => {
  const shapes = new Set();
  for (let seed = 0; seed < 24; seed++) {
    const game = createGame(definition, { seed });
    tap(game, "space");
    const rock = new Set(tilesOf(game, "rock"));
    const reached = new Set(tilesOf(game, "hero"));
    for (const tile of reached)
      for (const next of [tile - 20, tile - 1, tile + 1, tile + 20]) if (!rock.has(next)) reached.add(next);
    const things = ["hero", "goal", "foes", "loot"].flatMap((name) => tilesOf(game, name));
    expect(reached.size + rock.size).toBe(200);
    expect(new Set(things.filter((tile) => reached.has(tile))).size).toBe(10);
    shapes.add([...rock].join());
  }
  expect(shapes.size).toBe(24);
});

test("nothing moves until the hero does", () => {
  const game = createGame(definition);
  tap(game, "space");
  const before = game.findAll("dungeon");
  while (game.frame < 120) game.step();
  expect(game.findAll("dungeon")).toEqual(before);
});
