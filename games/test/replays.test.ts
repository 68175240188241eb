import { createGame } from "@tagcade/core";
import { describe, expect, test } from "vitest";
import { load, replayOf, SHIPPED } from "./shipped.js";

/** The sum of every global and object variable whose name ends in "score". */
const scoreOf = (game) =>
  [game.variables, ...game.findAll().map((object) => object.variables)]
    .flatMap(Object.entries)
    .reduce((sum, [name, value]) => (name.endsWith("score") ? sum + value : sum), 0);

describe.each(SHIPPED)("$name", ({ name, file }) => {
  test("loads with no warning", async () => {
    expect((await load(file)).warnings).toEqual([]);
  });

  test("waits on its title until Space is pressed", async () => {
    const game = createGame((await load(file)).definition);
    const title = game.state;
    while (game.frame < 120) game.step();
    expect(game.state).toBe(title);
    game.press("space");
    game.step();
    expect(game.state).not.toBe(title);
  });

  test("is won by the input of its replay or, if it has no win, scores for 30 seconds", async () => {
    const { definition } = await load(file);
    const replay = replayOf(name);
    const game = createGame(definition, { replay });
    const scoreAtStart = scoreOf(game);
    const faults = [];
    game.watch((event) => event.type === "fault" && faults.push(event.diagnostic));
    while (game.frame < replay.frames) game.step();

    expect(faults).toEqual([]);
    if (definition.states.some((state) => state.name === "won")) {
      expect(game.state).toBe("won");
    } else {
      expect(game.frame).toBeGreaterThanOrEqual(30 * game.framerate);
      expect(scoreOf(game)).toBeGreaterThan(scoreAtStart);
    }
  });
});

test("Frogger is won by keys alone", () => {
  expect(new Set(replayOf("frogger").events.map(({ type }) => type))).toEqual(new Set(["press", "release"]));
});
