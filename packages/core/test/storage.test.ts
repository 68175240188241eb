import { loadGame } from "@tagcade/loader";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { createGame, FormatError, record } from "../src/index.js";
import { run, trigger } from "./support/play.js";

const xml = gameXml(
  [objectXml("a", { at: ['<random min="0" max="99"/>', 0], actions: { go: '<move direction="down">1</move>' } })],
  { keys: { s: trigger("a", "go") } },
);
const load = async (text: string) => (await loadGame(text)).definition;
const json = <T>(value: T) => JSON.parse(JSON.stringify(value));

test("a snapshot holds input that is still queued, and can be written over", async () => {
  const game = createGame(await load(xml));
  const saved = game.snapshot();
  game.press("s");
  expect(game.snapshot(saved)).toBe(saved);
  const hash = run(game, 5).hash();
  game.restore(json(saved));
  expect(run(game, 5).hash()).toBe(hash);
  expect(game.find("a")?.y).toBe(5);
});

test("a replay gives the same hash after a comment is edited, and ignores other input until it ends", async () => {
  const game = createGame(await load(xml), { seed: 77 });
  const recording = record(game);
  run(run(game, 3, "+s"), 4, "-s");
  const again = createGame(json(await load(`<!-- new -->\n\n${xml}`)), { replay: json(recording.replay()) });
  expect(run(again, 7, "+s").hash()).toBe(game.hash());
  expect(run(again, 2, "+s").find("a")?.y).toBe(5);
});

test("a recording forgets the input of frames that a restore undid", async () => {
  const game = createGame(await load(xml));
  const recording = record(game);
  const saved = run(game, 2, "+s").snapshot();
  run(game, 2, "-s").restore(saved);
  run(game, 9);
  expect(recording.replay()).toMatchObject({ frames: 11, events: [{ frame: 1, type: "press", key: "s" }] });
  expect(() => record(game)).toThrow(/frame 0/);
});

test("a recording follows a restore back and then forward again, from a cloned snapshot too", async () => {
  const game = createGame(await load(xml));
  const recording = record(game);
  const start = game.snapshot();
  const end = structuredClone(run(game, 3, "+s").snapshot());
  game.restore(start);
  expect(recording.replay().events).toEqual([]);
  game.restore(end);
  expect(run(createGame(game.definition, { replay: recording.replay() }), 3).hash()).toBe(game.hash());
});

test("what is of another definition, later or damaged is refused, and changes nothing", async () => {
  const definition = await load(xml);
  const other = await load(xml.replace('"99"', '"98"'));
  const game = createGame(definition);
  const replay = record(game).replay();
  const stored = json(run(game, 2).snapshot());
  const hash = run(game, 2).hash();
  const refusals: [() => unknown, RegExp][] = [
    [() => createGame(other, { replay }), /replay is of another definition/],
    [() => createGame(definition, { replay: json({ ...replay, format: 3 }) }), /format 3.*Update/],
    [() => createGame(definition, { replay: json({ ...replay, events: [null] }) }), /damaged: event 1/],
    [() => createGame(definition, { replay: json(null) }), /replay is damaged/],
    [() => createGame(json({ ...definition, format: 2 })), /definition is in format 2/],
    [() => createGame(json({ ...definition, roles: undefined })), /definition is damaged/],
    [() => game.restore(createGame(other).snapshot()), /snapshot is of another definition/],
    [() => game.restore({ ...stored, state: {} }), /does not match its hash/],
    [() => game.restore({ ...stored, state: { keys: "none" } }), /"keys" is not a list/],
  ];
  for (const [attempt, message] of refusals) {
    expect(attempt).toThrow(message);
    expect(attempt).toThrow(FormatError);
  }
  expect(game.hash()).toBe(hash);
});
