// What a stored snapshot holds, and what hashes leave out.

import { loadGame } from "@tagcade/loader";
import { objectXml, stateXml } from "@tagcade/testing/xml";
import fc from "fast-check";
import { expect, test } from "vitest";
import { featuresUsedBy } from "../src/game/all-features.js";
import { createGame, FormatError, record } from "../src/index.js";
import * as lean from "../src/lean.js";
import { arbitraryKeys, BOTH_FORMS, stepWith } from "./support/arbitrary-games.js";
import { define, every, run, tiles, trigger } from "./support/play.js";
import { runs } from "./support/runs.js";

const json = <T>(value: T) => JSON.parse(JSON.stringify(value));

const hero = objectXml("hero", {
  at: [0, -20],
  actions: { go: '<move direction="right">2</move>' },
  variables: { steps: 0, lives: 3 },
  timers: every(4, '<inc variable="self.steps"/>'),
});

const level = (columns: number) =>
  define([tiles(["#".repeat(columns)], 8), hero], {
    shows: [],
    keys: { space: '<push state="playing"/>' },
    states: [stateXml("playing", { shows: ["tiles", "hero"], keys: { d: trigger("hero", "go") } })],
  });

test("a stored snapshot names what has changed, and nothing else", async () => {
  const game = run(run(createGame(await level(3)), 1, "space"), 5, "+d");
  game.release("d");
  expect(json(game.snapshot())).toMatchObject({ format: 2, seed: 1, hash: game.hash() });
  expect(json(game.snapshot()).state).toEqual({
    clock: { frame: 6 },
    stack: ["main", "playing"],
    keys: ["d"],
    queue: [{ type: "release", key: "d" }],
    holds: [{ object: "hero", action: "go", key: "d" }],
    boxes: { hero: { x: 10 } },
    motion: { hero: { vx: 2 } },
    variables: { hero: { steps: 1 } },
    timers: { hero: { 1: 2 } },
  });
});

test("tiles that nothing has changed take no room, though a later state shows them", async () => {
  const sizeWith = async (columns: number) =>
    JSON.stringify(run(createGame(await level(columns)), 9, "space").snapshot()).length;
  expect(await sizeWith(5000)).toBe(await sizeWith(1));
});

test.each([
  [{ boxes: { ghost: { x: 1 } } }, /"boxes" names "ghost"/],
  [{ variables: { hero: { mana: 1 } } }, /"variables" names "mana"/],
  [{ boxes: { hero: { x: "1" } } }, /not a number/],
  [{ stack: ["playing"] }, /does not start with the first state/],
  [{ holds: [null] }, /"holds" names/],
  [{ flags: [] }, /not an object/],
  [{ wings: {} }, /"state" names "wings"/],
  [{ boxes: { hero: { x: 1 } } }, /does not match its hash/],
])("a snapshot with %j is refused", async (state, message) => {
  const game = createGame(await level(1));
  const stored = { ...json(game.snapshot()), state };
  expect(() => game.restore(stored)).toThrow(FormatError);
  expect(() => game.restore(stored)).toThrow(message);
});

test("a definition's hash leaves out fields that say nothing", async () => {
  const definition = await level(1);
  const hashOf = (each: object) => record(createGame(json(each))).replay().definition;
  const objects = definition.objects.map((object) => ({ ...object, glows: false, effects: [] }));
  expect(hashOf({ ...definition, objects, chapters: [], music: {} })).toBe(hashOf(definition));
  expect(hashOf({ ...definition, chapters: [0] })).not.toBe(hashOf(definition));
});

test("a game has only the features that it uses", async () => {
  expect(lean.featuresOf(await define([objectXml("a")]))).toEqual([]);
  expect(lean.featuresOf(await level(1))).toEqual(["holds", "timers"]);
});

test.each(BOTH_FORMS)(
  "in a %s, no hash and no stored snapshot depends on which features are there, or on their order in memory",
  async (_, games) => {
    const all = Object.values(lean).filter((each) => typeof each === "object");
    await fc.assert(
      fc.asyncProperty(games, arbitraryKeys, async (xml, keys) => {
        const { definition } = await loadGame(xml);
        const [game, other] = [createGame(definition), lean.createLeanGame(definition, all.toReversed())];
        expect(all).toEqual(expect.arrayContaining(featuresUsedBy(definition)));
        for (const key of keys) for (const each of [game, other]) stepWith(each, key);
        expect(json(other.snapshot())).toEqual(json(game.snapshot()));
      }),
      runs(25),
    );
  },
);
