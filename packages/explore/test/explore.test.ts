import { createGame } from "@tagcade/core";
import { explore } from "@tagcade/explore";
import { loadGame } from "@tagcade/loader";
import { gameXml, objectXml, stateXml } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";
import {
  CRATES,
  ending,
  GALLERY,
  hero,
  KEY_AND_DOOR,
  OWN_KEYS,
  push,
  RACE,
  ROUNDS,
  SURVIVAL,
  walking,
  when,
} from "./games.js";

const load = async (xml, plugins) => (await loadGame(xml, { path: "a.xml", plugins })).definition;
const reached = ({ states }) => states.filter((state) => state.reached).map(({ name }) => name);

function endOf(definition, replay) {
  const game = createGame(definition, { replay });
  while (game.frame < replay.frames) game.step();
  return [game.state, game.frame];
}

/** The rule on line 5 and the condition on line 7 cannot run, and so `heaven` cannot be reached. */
const HOPELESS = gameXml(
  [hero(""), objectXml("rock", { at: [100, 100], rules: '<collision edge="top"><inc variable="luck"/></collision>' })],
  {
    globals: { luck: 0 },
    keys: { ...walking, p: push("paused") },
    conditions: when("luck", "atleast", 1, push("heaven")),
    states: [stateXml("paused", { keys: { p: "<pop/>" } }), ending("heaven")],
  },
);

describe("it wins", () => {
  test.each([
    ["a scrolling maze with a key and a door", KEY_AND_DOOR],
    ["rounds that put everything back", ROUNDS],
    ["a game of staying alive", SURVIVAL],
    ["a game of pointing", GALLERY],
    ["a race against the clock", RACE],
    ["a game of pushing", CRATES],
    ["a game whose keys are in its objects", OWN_KEYS],
  ])("%s", async (_, xml) => {
    const definition = await load(xml);
    const { states, ended } = await explore(definition, { reach: "won", steps: 2_000_000 });
    const won = states.find(({ name }) => name === "won");
    expect(ended).toBe("done");
    expect(endOf(definition, won.replay)).toEqual(["won", won.frame]);
  });

  test("when it must forget much of what it has seen", async () => {
    const result = await explore(await load(ROUNDS), { reach: "won", steps: 1_000_000, megabytes: 3 });
    expect(reached(result)).toContain("won");
  });
});

test("each state comes with a replay that ends in it", async () => {
  const definition = await load(ROUNDS);
  const { states, neverRan, ended } = await explore(definition, { steps: 2_000_000, seed: 7 });
  expect([ended, neverRan]).toEqual(["done", []]);
  expect(states.map(({ replay }) => replay.seed)).toEqual([7, 7, 7, 7, 7]);
  expect(states.map(({ replay }) => endOf(definition, replay))).toEqual(states.map(({ name, frame }) => [name, frame]));
  expect(states[0].frame).toBe(0);
});

test("it spends exactly its steps on what it cannot reach, and lists what never ran", async () => {
  const result = await explore(await load(HOPELESS), { steps: 30_000 });
  expect(result).toMatchObject({ ended: "steps", steps: 30_000 });
  expect(reached(result)).toEqual(["main", "paused"]);
  expect(result.neverRan.map(({ kind, source }) => [kind, source.file, source.line])).toEqual([
    ["rule", "a.xml", 5],
    ["condition", "a.xml", 7],
  ]);
});

test("an edge rule that only sticks has run once it has held its object, and not when a wall has", async () => {
  const fenced = (edge) => `<collision edge="${edge}"><stick/></collision>`;
  const paddle = objectXml("hero", {
    at: [20, 0],
    rules: `${fenced("left")}\n${fenced("right")}<collision><stick/></collision>`,
    actions: { left: '<move direction="left">3</move>', right: '<move direction="right">3</move>' },
  });
  const xml = gameXml([paddle, objectXml("wall", { at: [50, 0] })], { keys: { a: walking.left, d: walking.right } });
  const { neverRan } = await explore(await load(xml), { steps: 5000 });
  expect(neverRan.map(({ source }) => [source.line, source.column])).toEqual([[5, 1]]);
});

test("the same seed gives the same result, and another seed another", async () => {
  const definition = await load(ROUNDS);
  const run = async (seed) => ({ ...(await explore(definition, { reach: "cleared", seed, steps: 1e6 })), seconds: 0 });
  const first = await run(3);
  expect(await run(3)).toEqual(first);
  expect((await run(4)).steps).not.toBe(first.steps);
  expect(structuredClone(first)).toEqual(first);
});

test("a rule that cannot run holds it up only briefly, unless it is thorough", async () => {
  const definition = await load(gameXml([objectXml("rock", { rules: '<collision edge="top"><die/></collision>' })]));
  expect((await explore(definition, { steps: 600_000 })).steps).toBeLessThan(501_000);
  expect(await explore(definition, { steps: 600_000, thorough: true })).toMatchObject({
    steps: 600_000,
    ended: "done",
  });
});

test("a signal stops it with what it has", async () => {
  const stop = new AbortController();
  const onProgress = (progress) => reached(progress).includes("paused") && stop.abort();
  const result = await explore(await load(HOPELESS), { seconds: Infinity, signal: stop.signal, onProgress });
  expect([result.ended, reached(result)]).toEqual(["signal", ["main", "paused"]]);
});

test("with no time or no memory it still gives a result", async () => {
  const definition = await load(HOPELESS);
  expect(await explore(definition, { seconds: 0 })).toMatchObject({ ended: "seconds", steps: 0 });
  expect(await explore(definition, { megabytes: 0, steps: 2000 })).toMatchObject({ ended: "steps" });
});

test("an unknown state or a budget that is no number is refused", async () => {
  const definition = await load(HOPELESS);
  await expect(explore(definition, { reach: "hell" })).rejects.toThrow('There is no state "hell".');
  await expect(explore(definition, { seconds: Number.NaN })).rejects.toThrow(RangeError);
});

test("a state that only a restart leads to is reached", async () => {
  const xml = gameXml([hero("")], {
    keys: { space: push("over") },
    states: [stateXml("over", { keys: { r: `<reset/>${push("encore")}` } }), ending("encore")],
  });
  expect((await explore(await load(xml), { reach: "encore", steps: 5000 })).ended).toBe("done");
});

describe("with a plug-in", () => {
  const withVerb = async (run, keys) => {
    const plugins = [
      {
        name: "mine",
        builders: [{ type: "my-verb", under: ["commands"], socket: {} }],
        verbs: [{ type: "my-verb", start: () => run }],
      },
    ];
    const parts = { globals: { count: 0 }, keys, conditions: when("count", "atleast", 20, push("won")) };
    const definition = await load(gameXml([hero("")], { ...parts, states: [ending("won")] }), plugins);
    return explore(definition, { plugins, reach: "won", steps: 50_000 });
  };

  test("a frame that fails ends only its own future, and is reported once", async () => {
    const fail = () => {
      throw new Error("jammed");
    };
    const { ended, faults } = await withVerb(fail, { a: "<my-verb/>", b: '<inc variable="count"/>' });
    expect(ended).toBe("done");
    expect(faults).toMatchObject([{ severity: "error", message: expect.stringContaining("jammed") }]);
  });
});
