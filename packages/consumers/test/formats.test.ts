// The second promise: what a release stored opens in every later version, and plays to the same objects and variables.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGame, createWorld, FormatError } from "@tagcade/core";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";
import { readers } from "@tagcade/readers";
import { describe, expect, test } from "vitest";
import { digestOf } from "../scripts/digest.mjs";

const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const json = (value) => JSON.parse(JSON.stringify(value));

function playTo(played, frame) {
  while (played.frame < frame) played.step();
  return played;
}

function expectRefusal(open, words) {
  expect(open).toThrow(FormatError);
  expect(open).toThrow(words);
}

describe.each([1, 2])("format %d", (format) => {
  const stored = (name) => JSON.parse(readFileSync(pathOf(`format-${format}/${name}.json`), "utf8"));
  const replay = stored("fair.replay");

  describe.each([
    { name: "fair", file: "fair.xml", load: loadGameFile, start: (definition) => createGame(definition, { replay }) },
    {
      name: "yard",
      file: "yard.world",
      load: loadWorldFile,
      start: (definition) => createWorld(definition, { seed: 7 }),
    },
  ])("$file", ({ name, file, load, start }) => {
    const [definition, snapshot, digests, hashes] = ["definition", "snapshot", "digests", "hashes"].map((form) =>
      stored(`${name}.${form}`),
    );

    /** Plays on to the last frame that was stored. Format 1's hashes were of its memory, and went with it. */
    function expectSameRun(played) {
      const ahead = Object.keys(digests).filter((frame) => Number(frame) >= played.frame);
      expect(ahead.length).toBeGreaterThan(4);
      for (const frame of ahead) {
        expect(digestOf(playTo(played, Number(frame))), `at frame ${frame}`).toBe(digests[frame]);
        if (format > 1) expect(played.hash(), `at frame ${frame}`).toBe(hashes[frame]);
      }
    }

    describe.each([
      ["its stored definition", () => definition],
      ["the file as it loads today", async () => (await load(pathOf(`format-1/${file}`))).definition],
    ])("%s", (_, open) => {
      test("plays as it did", async () => {
        expectSameRun(start(await open()));
      });

      test("goes on from the stored snapshot", async () => {
        const played = start(await open());
        played.restore(snapshot);
        expect(played.frame).toBe(150);
        expect(played.draw().items.map(({ kind }) => kind)).toContain("picture");
        expectSameRun(played);
      });
    });

    test("a later definition or snapshot is refused as later", () => {
      expectRefusal(() => start({ ...definition, format: 2 }), /definition is in format 2.*Update Tagcade/);
      expectRefusal(() => start(definition).restore({ ...snapshot, format: 3 }), /snapshot is in format 3.*Update/);
    });

    test("a damaged snapshot is refused as damaged, and changes nothing", () => {
      const played = start(definition);
      const before = played.hash();
      const changes =
        format === 1
          ? [undefined, snapshot.numbers.slice(1), snapshot.numbers.with(0, 12_345)].map((numbers) => ({ numbers }))
          : [{ state: undefined }, { state: { ...snapshot.state, clock: {} } }, { seed: 8 }];
      for (const change of changes)
        expectRefusal(() => played.restore({ ...snapshot, ...change }), /snapshot is damaged/);
      expect(played.hash()).toBe(before);
    });
  });

  test.each(readdirSync(pathOf(`format-${format}/shipped`)))("the shipped %s", async (name) => {
    const {
      file,
      plugins: modules,
      frames,
      halfway,
      end,
      snapshot,
      replay,
    } = stored(`shipped/${name.replace(".json", "")}`);
    const plugins = await Promise.all(
      modules.map(async (module) => (await import(pathOf(`../../games/${module}`))).default),
    );
    const { definition } = await (replay ? loadGameFile : loadWorldFile)(pathOf(`../../games/${file}`), {
      plugins: [readers, ...plugins],
    });
    const start = (seed) => (replay ? createGame(definition, { replay }) : createWorld(definition, { seed, plugins }));
    const [straight, restored] = [playTo(start(7), frames >> 1), start(1)];
    restored.restore(snapshot);
    expect([digestOf(straight), digestOf(restored)]).toEqual([halfway, halfway]);
    expect(json(restored.snapshot())).toEqual(json(straight.snapshot()));
    expect(digestOf(playTo(restored, frames))).toBe(end);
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
    expectRefusal(opening({ format: 3 }), /replay is in format 3.*Update Tagcade/);
    expectRefusal(opening({ events: replay.events.toReversed() }), /replay is damaged/);
    expectRefusal(opening({ definition: stored("yard.snapshot").definition }), /replay is of another definition/);
  });
});
