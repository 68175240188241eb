// What a game or a world reports of its sequences, tweens and clips.

import { loadWorld } from "@tagcade/loader";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createGame, createWorld, type Game, type World } from "../src/index.js";
import { createLiveGame, sequences } from "../src/lean.js";
import { defineShort, input, run, square, startShort } from "./support/play.js";

const start = (inside: string) => startShort(`<variables n="0"/>${inside}`);
const sequence = (commands: string) => `<sequence>${commands}</sequence>`;
const wait = (frames: number) => `<wait seconds="${frames} / 60"/>`;
const stored = (played: Game | World) => JSON.parse(JSON.stringify(played.snapshot()));

/** What `read` gives after each of some frames. */
const trace = <T>(game: Game, frames: number, read: () => T) =>
  Array.from({ length: frames }, () => run(game, 1) && read());

afterEach(() => void vi.unstubAllGlobals());

test("a game with no sequence, tween or puppet has nothing under way", async () => {
  const game = run(await start(square("a")), 1);
  expect([game.sequences, game.tweens, game.clips]).toEqual([[], [], []]);
});

describe("sequences", () => {
  const localsOf = async (commands: string, frames: number) => {
    const game = await start(square("a", "", sequence(commands)));
    return trace(game, frames, () => game.sequences[0]?.locals);
  };

  test("one is listed from its first wait until it ends", async () => {
    const game = await start(square("a", "", `\n${sequence(`\n${wait(2)}\n<wait until="n"/>`)}`));
    const owner = { object: "a", source: expect.objectContaining({ line: 2 }), locals: {}, paused: false };
    const at = (line: number) => ({ ...owner, waitsAt: expect.objectContaining({ line, column: 1 }) });
    expect(game.sequences).toEqual([]);
    expect(trace(game, 3, () => game.sequences)).toStrictEqual([
      [{ ...at(3), framesLeft: 2 }],
      [{ ...at(3), framesLeft: 1 }],
      [at(4)],
    ]);
    game.set("n", 1);
    expect(run(game, 1).sequences).toEqual([]);
  });

  test("each member of a group has its own, in the order of the file", async () => {
    const both = sequence(`<let i="self.index"/>${wait(5)}`) + sequence(`<let j="self.index + 7"/>${wait(9)}`);
    const game = run(await start(`<group name="g" count="2"><circle radius="1"/>${both}</group>`), 1);
    expect(game.sequences.map(({ object, locals, framesLeft }) => [object, locals, framesLeft])).toEqual([
      ["g.1", { i: 0 }, 5],
      ["g.1", { j: 7 }, 9],
      ["g.2", { i: 1 }, 5],
      ["g.2", { j: 8 }, 9],
    ]);
  });

  test("a local is listed only at the waits that it reaches", async () => {
    const branch = (test: number) =>
      `<if test="${test}"><let b="2"/>${wait(1)}<else><let c="3"/>${wait(1)}</else></if>`;
    expect(
      await localsOf(`${wait(1)}<let a="1"/>${branch(1)}${branch(0)}<let d="4"/><inc a="4"/>${wait(1)}`, 4),
    ).toEqual([{}, { a: 1, b: 2 }, { a: 1, c: 3 }, { a: 5, d: 4 }]);
  });

  test("an inner local hides an outer one of its name", async () => {
    const commands = `<let a="1"/><repeat times="1"><let a="2"/>${wait(1)}</repeat>${wait(1)}`;
    expect(await localsOf(commands, 2)).toEqual([{ a: 2 }, { a: 1 }]);
  });

  test("a loop's counter is listed if the loop names it", async () => {
    const inner = `<repeat as="j" while="j lt 2">${wait(1)}</repeat>`;
    const unused = `<repeat times="1" as="k">${wait(1)}</repeat>`;
    expect(await localsOf(`<repeat times="2" as="i">${inner}<set n="i"/></repeat>${unused}`, 5)).toEqual([
      { i: 0, j: 0 },
      { i: 0, j: 1 },
      { i: 1, j: 0 },
      { i: 1, j: 1 },
      {},
    ]);
  });

  test("they pause under another state, and a state's are gone once it leaves the stack", async () => {
    const one = square("a", "", sequence(wait(9))) + sequence(wait(9)) + input("p", '<push state="two"/>');
    const two = sequence(wait(5)) + input("p", "<pop/>");
    const game = await start(`<state name="one">${one}</state><state name="two">${two}</state>`);
    const read = () =>
      game.sequences.map(({ object, state, framesLeft, paused }) => [object, state, framesLeft, paused]);
    run(run(game, 1), 3, "p");
    expect(read()).toEqual([
      ["a", undefined, 9, true],
      [undefined, "one", 9, true],
      [undefined, "two", 3, false],
    ]);
    run(game, 1, "p");
    expect(read()).toEqual([
      ["a", undefined, 8, false],
      [undefined, "one", 8, false],
    ]);
  });

  test("generated code leaves the same locals", async () => {
    const busy = `<repeat times="30000"><inc total="1"/></repeat>`;
    const definition = await defineShort(
      square("a", "", sequence(`<let total="0"/><repeat as="i">${busy}<let twice="2 * i"/>${wait(1)}</repeat>`)),
    );
    const construct = vi.fn((target: FunctionConstructor, args: string[]) => new target(...args));
    vi.stubGlobal("Function", new Proxy(Function, { construct }));
    const closures = run(createGame(definition, { generateCode: false }), 4).sequences;
    expect(run(createGame(definition), 4).sequences).toEqual(closures);
    expect(construct.mock.calls.length).toBeGreaterThan(1);
    expect(closures[0].locals).toEqual({ total: 120000, i: 3, twice: 6 });
  });

  test("a lean game reports them too", async () => {
    const game = createLiveGame(await defineShort(square("a", "", sequence(wait(4)))), [sequences]);
    expect(run(game, 2).sequences).toMatchObject([{ object: "a", framesLeft: 3 }]);
  });
});

test("tweens are listed until they end, globals first, and pause with their object", async () => {
  const tweens = '<tween seconds="1" self.x="70"/><tween seconds="3 / 60" n="6"/>';
  const game = await start(square("a", 'x="10" y="0"', input("t", tweens) + input("d", "<die/>")));
  const slide = { object: "a", value: "x", from: 10, to: 70, framesLeft: 59 };
  expect(run(game, 1, "t").tweens).toStrictEqual([
    { value: "n", from: 0, to: 6, framesLeft: 2, paused: false },
    { ...slide, paused: false },
  ]);
  expect(run(game, 2, "d").tweens).toEqual([{ ...slide, paused: true }]);
});

const clip = (name: string, joint: string, end: string) =>
  `<clip name="${name}" end="${end}"><track joint="${joint}"><key at="0">0</key><key at="0.5">60</key></track></clip>`;
const LEG = `<puppet name="leg"><joint name="knee"/>${clip("kick", "knee", "hold")}</puppet>`;
const BODY = `<joint name="hip">${LEG}</joint>${clip("walk", "hip", "loop")}`;

describe("clips", async () => {
  const { definition } = await loadWorld(`<world><joint><puppet name="body">${BODY}</puppet></joint></world>`);
  const after = (world: World, frames: number) => {
    for (let frame = 0; frame < frames; frame++) world.step();
    return world.clips;
  };

  test("one fades in, loops, fades out and is gone", () => {
    const world = createWorld(definition);
    const walk = { name: "walk", puppet: "body", duration: 0.5, speed: 3, end: "loop" };
    world.send({ to: "body", type: "play", clip: "walk", frames: 10, speed: 3 });
    expect(after(world, 5)).toStrictEqual([{ ...walk, seconds: 0.25, weight: 0.5, fading: "in" }]);
    expect(after(world, 10)).toStrictEqual([{ ...walk, seconds: 0.25, weight: 1 }]);
    world.send({ to: "body", type: "stop", clip: "walk", frames: 4 });
    expect(after(world, 3)).toMatchObject([{ weight: 0.25, fading: "out" }]);
    expect(after(world, 1)).toEqual([]);
  });

  test("a held one stays at its end, in a restored world too", () => {
    const [world, other] = [createWorld(definition), createWorld(definition)];
    world.send({ to: "body.leg", type: "play", clip: "kick" });
    expect(after(world, 100)).toMatchObject([{ name: "kick", puppet: "body.hip.leg", seconds: 0.5 }]);
    other.restore(stored(world));
    expect(other.clips).toEqual(world.clips);
  });

  test("in a game, each has its object, and a path that a stop can be sent to", async () => {
    const game = await start(`<object name="hero"><puppet>${BODY}</puppet></object>`);
    game.send({ to: "hero", type: "play", clip: "walk" });
    game.send({ to: "hero.leg", type: "play", clip: "kick" });
    expect(run(game, 6).clips).toMatchObject([
      { name: "walk", object: "hero", puppet: "hero", seconds: 0.1 },
      { name: "kick", object: "hero", puppet: "hero.hip.leg", seconds: 0.1 },
    ]);
    for (const { puppet, name } of game.clips) game.send({ to: puppet, type: "stop", clip: name });
    expect(game.clips).toEqual([]);
  });
});

describe("all three", async () => {
  const round = `<tween seconds="1" self.x="i"/><tell to="self" message="play" clip="walk"/>${wait(7)}`;
  const definition = await defineShort(
    `<object name="hero"><puppet>${BODY}</puppet>${sequence(`<repeat as="i">${round}</repeat>`)}</object>`,
  );
  const reportsOf = (game: Game) => [game.sequences, game.tweens, game.clips];

  test("come back from a stored snapshot and definition, and end at a restart", () => {
    const [game, other] = [run(createGame(definition), 17), createGame(JSON.parse(JSON.stringify(definition)))];
    other.restore(stored(game));
    expect(reportsOf(other)).toEqual(reportsOf(game));
    expect(reportsOf(other)).toMatchObject([[{ locals: { i: 2 }, framesLeft: 5 }], [{ to: 2 }], [{ name: "walk" }]]);
    other.restart();
    expect(reportsOf(other)).toEqual([[], [], []]);
  });

  test("are copies, and reading them changes nothing", () => {
    const game = run(createGame(definition), 1);
    const first = reportsOf(game);
    const asItWas = structuredClone(first);
    trace(game, 19, () => reportsOf(game));
    expect(first).toEqual(asItWas);
    expect(stored(game)).toEqual(stored(run(createGame(definition), 20)));
  });
});
