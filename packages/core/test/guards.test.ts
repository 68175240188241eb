import { loadWorld } from "@tagcade/loader";
import { objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { limitsFrom } from "../src/collisions/budget.js";
import { createGame, createWorld, FormatError, PlayError } from "../src/index.js";
import { define, rule, run, start } from "./support/play.js";

const json = <T>(value: T) => JSON.parse(JSON.stringify(value));
const pond = () => define([objectXml("frog", { at: [5, 6], variables: { score: 2 } })], { globals: { lives: 3 } });

test("a reader takes the names that set takes, and stays live", async () => {
  const game = createGame(await pond());
  const readers = ["frog.score", "frog.x", "frog.inPlay", "lives"].map((name) => game.reader(name));
  expect(readers.map((read) => read?.())).toEqual([2, 5, 1, 3]);
  game.set("frog.score", 40);
  expect(readers[0]?.()).toBe(40);
  for (const name of ["frog.lives", "toad.score", "frog.", ".score", "frog"]) expect(game.reader(name)).toBeUndefined();
});

test("a dotted name reaches a member, and a group's first", async () => {
  const member = objectXml("logs", { at: [7, 0] })
    .replace("<object", "<group")
    .replace("</object>", "<member><count>2</count></member></group>");
  const game = await start([member]);
  const second = game.findAll("logs")[1].name;
  game.set(`${second}.x`, 30);
  expect([game.reader("logs.x")?.(), game.reader(`${second}.x`)?.()]).toEqual([7, 30]);
});

test("a snapshot whose queue was changed is refused, and changes nothing", async () => {
  const game = createGame(await pond());
  const stored = json(run(game, 0, "+a").snapshot());
  const hash = run(game, 2).hash();
  const [press] = stored.state.queue;
  for (const queue of [undefined, [], [{ ...press, key: "b" }], [{ ...press, type: "release" }], [press, press]]) {
    const restore = () => game.restore({ ...stored, state: { ...stored.state, queue } });
    expect(restore).toThrow(FormatError);
    expect(restore).toThrow(/queue/);
  }
  expect(game.hash()).toBe(hash);
});

test("a limit that is undefined keeps its default, and only Infinity lifts it", () => {
  expect(limitsFrom({ touches: undefined, nearbyPairs: undefined, pairTests: undefined })).toEqual(
    limitsFrom(undefined),
  );
  expect(limitsFrom({ touches: Infinity })).toEqual({ ...limitsFrom(undefined), touches: Infinity });
});

test("a crowd is stopped at the default limit when its own is undefined", async () => {
  const crowd = objectXml("crowd", { velocity: [1, 0], rules: rule('object="crowd"', '<inc variable="n"/>') })
    .replace("<object", "<group")
    .replace("</object>", "<member><count>700</count></member></group>");
  const game = await start([crowd], { globals: { n: 0 } }, { limits: { touches: undefined } });
  expect(() => game.step()).toThrow(PlayError);
  expect(() => game.step()).toThrow(/limit of 100,000 touches/);
});

test.each([-1, Number.NaN, "many", "5", true])("a limit of %j is the program's fault", async (touches) => {
  const definition = await pond();
  expect(() => createGame(definition, { limits: { touches: touches as number } })).toThrow(
    expect.objectContaining({ name: "RangeError", message: expect.stringContaining('The limit "touches"') }),
  );
});

test.each([
  [[null], /plugins\[0\] is null/],
  [[{ name: "fine" }, "wind"], /plugins\[1\] is wind/],
  [{ name: "wind" }, /must be a list/],
  [[{ name: "wind", verbs: [null] }], /plug-in "wind"/],
  [[{ name: "wind", verbs: {} }], /plug-in "wind"/],
  [[{ name: "wind", behaviours: [{ type: "gust" }] }], /plug-in "wind"/],
])("the plug-ins %j are blamed, and not the definition", async (plugins, message) => {
  const [game, world] = [await pond(), (await loadWorld("<world/>")).definition];
  const blame = expect.objectContaining({ name: "RangeError", message: expect.stringMatching(message) });
  expect(() => createGame(game, json({ plugins }))).toThrow(blame);
  expect(() => createWorld(world, json({ plugins }))).toThrow(blame);
});
