import { loadGame, loadWorld } from "@tagcade/loader";
import { objectXml, rectangle } from "@tagcade/testing/xml";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, createWorld, record } from "../src/index.js";
import { arbitraryKeys, BOTH_FORMS, stepWith } from "./support/arbitrary-games.js";
import { define, run, trigger } from "./support/play.js";
import { runs } from "./support/runs.js";

const random = (max: number | string) => `<random min="1" max="${max}"/>`;
const json = <T>(value: T) => JSON.parse(JSON.stringify(value));

const chancy = await define(
  [
    objectXml("a", {
      sprite: rectangle(random(9), "n"),
      at: [random(99), 0],
      actions: { go: '<move direction="down">1</move>' },
    }),
    objectXml("score", {
      sprite: "<sprite><text><number>n * 50</number><size>8</size></text></sprite>",
      enabled: false,
    }),
    objectXml("b", { at: ["score.width", "a.width"] }),
  ],
  { globals: { n: random(9) }, keys: { s: trigger("a", "go") } },
);

test("a restart is a new game with that seed, sizes and placements included", () => {
  const game = run(createGame(chancy), 5, "+s");
  for (const seed of [2, 3, 3, 1]) {
    const fresh = createGame(chancy, { seed });
    game.restart({ seed });
    expect([game.seed, game.hash(), game.draw()]).toEqual([seed, fresh.hash(), fresh.draw()]);
    expect(run(game, 3, "+s").hash()).toBe(run(fresh, 3, "+s").hash());
  }
});

test.each(BOTH_FORMS)("in a %s, any game goes on from a restart as a new one does", async (_, games) => {
  await fc.assert(
    fc.asyncProperty(games, arbitraryKeys, async (xml, keys) => {
      const { definition } = await loadGame(xml);
      const [game, fresh] = [createGame(definition), createGame(definition, { seed: 8 })];
      for (const key of keys) stepWith(game, key);
      game.restart({ seed: 8 });
      for (const key of keys) for (const each of [game, fresh]) stepWith(each, key);
      expect(game.hash()).toBe(fresh.hash());
    }),
    runs(25),
  );
});

test("a snapshot from before a restart is still stored whole", () => {
  const game = run(createGame(chancy, { seed: 4 }), 5, "+s");
  const [saved, hash] = [game.snapshot(), game.hash()];
  game.restart({ seed: 5 });
  game.restart({ seed: 6 });
  game.restore(json(saved));
  expect([game.seed, game.hash()]).toEqual([4, hash]);
});

test("a recording starts over with the game", () => {
  const game = createGame(chancy);
  const recording = record(game);
  run(game, 9, "+s").restart({ seed: 2 });
  run(run(game, 2), 2, "s");
  expect(recording.replay()).toMatchObject({ seed: 2, frames: 4, events: [{ frame: 3 }, { frame: 3 }] });
  expect(run(createGame(chancy, { replay: recording.replay() }), 4).hash()).toBe(game.hash());
});

test("a restart plays a replay again, unless it takes another seed", () => {
  const first = createGame(chancy);
  const recording = record(first);
  run(first, 4, "+s");
  const game = run(createGame(chancy, { replay: recording.replay() }), 2);
  game.restart();
  expect(run(game, 4).hash()).toBe(first.hash());
  game.restart({ seed: 2 });
  expect(run(game, 4).find("a")?.y).toBe(0);
  expect(() => game.restart({ seed: 0.5 })).toThrow(RangeError);
});

test("a restart makes the calls of a replay that has no frames", () => {
  const first = createGame(chancy);
  const recording = record(first);
  first.set("n", 77);
  const game = createGame(chancy, { replay: recording.replay() });
  game.restart();
  expect(game.variables.n).toBe(77);
});

test("a behaviour that starts by chance follows a world to another seed", async () => {
  const plugins = [
    {
      name: "sway",
      builders: [{ type: "odd-sway", under: ["world"], socket: {} }],
      behaviours: [
        {
          type: "odd-sway",
          start(_, world) {
            const pace = world.random();
            return { state: { phase: world.random(), gone: 0 }, step: (state) => (state.gone += pace) };
          },
        },
      ],
    },
  ];
  const { definition } = await loadWorld("<world><odd-sway/></world>", { plugins });
  const [fresh, restarted, restored] = [2, 3, 4].map((seed) => createWorld(definition, { seed, plugins }));
  restarted.restart({ seed: 2 });
  restored.restore(json(fresh.snapshot()));
  for (const world of [fresh, restarted, restored]) world.step();
  expect([restarted.hash(), restored.hash()]).toEqual([fresh.hash(), fresh.hash()]);
});
