// The first promise: what was stored in format 1 opens in every later version, and plays to the same hash.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGame, createWorld, FormatError } from "@tagcade/core";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";
import { describe, expect, test } from "vitest";

const pathOf = (name) => fileURLToPath(new URL(`../format-1/${name}`, import.meta.url));
const stored = (name) => JSON.parse(readFileSync(pathOf(`${name}.json`), "utf8"));

const replay = stored("fair.replay");
const KINDS = [
  { name: "fair", file: "fair.xml", load: loadGameFile, start: (definition) => createGame(definition, { replay }) },
  {
    name: "yard",
    file: "yard.world",
    load: loadWorldFile,
    start: (definition) => createWorld(definition, { seed: 7 }),
  },
];

/** Plays on to the last frame that has a stored hash. */
function expectHashes(played, hashes) {
  const ahead = Object.entries(hashes).filter(([frame]) => Number(frame) >= played.frame);
  expect(ahead.length).toBeGreaterThan(4);
  for (const [frame, hash] of ahead) {
    while (played.frame < Number(frame)) played.step();
    expect(played.hash(), `at frame ${frame}`).toBe(hash);
  }
}

function expectRefusal(open, words) {
  expect(open).toThrow(FormatError);
  expect(open).toThrow(words);
}

describe.each(KINDS)("$file", ({ name, file, load, start }) => {
  const [definition, snapshot, hashes] = ["definition", "snapshot", "hashes"].map((form) => stored(`${name}.${form}`));
  const loaded = async () => (await load(pathOf(file))).definition;

  describe.each([
    ["its stored definition", () => definition],
    ["the file as it loads today", loaded],
  ])("%s", (_, open) => {
    test("plays to the stored hashes", async () => {
      expectHashes(start(await open()), hashes);
    });

    test("goes on from the stored snapshot", async () => {
      const played = start(await open());
      played.restore(snapshot);
      expect(played.frame).toBe(150);
      expect(played.draw().items.map(({ kind }) => kind)).toContain("picture");
      expectHashes(played, hashes);
    });
  });

  test("a later definition or snapshot is refused as later", () => {
    expectRefusal(() => start({ ...definition, format: 2 }), /definition is in format 2.*Update Tagcade/);
    expectRefusal(() => start(definition).restore({ ...snapshot, format: 2 }), /snapshot is in format 2.*Update/);
  });

  test("a damaged snapshot is refused as damaged, and changes nothing", () => {
    const played = start(definition);
    const before = played.hash();
    for (const numbers of [undefined, snapshot.numbers.slice(1), snapshot.numbers.with(0, 12_345)]) {
      expectRefusal(() => played.restore({ ...snapshot, numbers }), /snapshot is damaged/);
    }
    expect(played.hash()).toBe(before);
  });
});

test.each([
  ["fair", createGame, ["format", "window", "objects", "roles", "states"]],
  ["yard", createWorld, ["format", "parts"]],
])("%s's definition is refused as damaged when it loses a part", (name, create, parts) => {
  for (const part of parts) {
    expectRefusal(() => create({ ...stored(`${name}.definition`), [part]: undefined }), /definition is damaged/);
  }
});

test("a replay that is later, damaged or of another game is refused as that", () => {
  const opening = (change) => () => createGame(stored("fair.definition"), { replay: { ...replay, ...change } });
  expectRefusal(opening({ format: 2 }), /replay is in format 2.*Update Tagcade/);
  expectRefusal(opening({ events: replay.events.toReversed() }), /replay is damaged/);
  expectRefusal(opening({ definition: stored("yard.snapshot").definition }), /replay is of another definition/);
});
