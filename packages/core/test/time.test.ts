import { describe, expect, test } from "vitest";
import type { Game } from "../src/index.js";
import { featuresOf } from "../src/lean.js";
import { defineShort, faultsOf, input, rule, run, square, startShort } from "./support/play.js";

const start = (inside: string) => startShort(`<variables n="0" m="0"/>${inside}`);
const state = (name: string, inside = "", attributes = "") => `<state name="${name}" ${attributes}>${inside}</state>`;
const sequence = (commands: string) => `<sequence>${commands}</sequence>`;
const wait = (frames: number) => `<wait seconds="${frames} / 60"/>`;

/** What `read` gives after each of some frames. */
const trace = (game: Game, frames: number, read = () => game.variables.n) =>
  Array.from({ length: frames }, () => run(game, 1) && read());

test("a game that uses none of the words of time has none of their features", async () => {
  const definition = await defineShort(state("one", square("a") + input("z", '<push state="one"/>')));
  expect(featuresOf(definition)).toEqual(["placing"]);
});

describe("states", () => {
  test("go replaces the floor, and a reset of the game puts it back", async () => {
    const two = state("two", input("z", "<pop/>") + input("r", "<reset/>"));
    const game = await start(state("one", square("a") + input("z", '<go state="two"/>')) + two);
    expect(["z", "z", "r"].map((key) => run(game, 1, key).state)).toEqual(["two", "two", "one"]);
  });

  test("restart resets the game and its time, and goes to a state", async () => {
    const keys = input("z", '<inc m="1"/><restart state="two"/>');
    const game = await start(state("one", square("a", "", keys)) + state("two", input("x", '<set n="time * 60"/>')));
    run(run(run(game, 5), 3, "z"), 1, "x");
    expect([game.state, game.variables]).toEqual(["two", { n: 3, m: 0 }]);
  });

  test("what rules ask for is made after the move, in order and once", async () => {
    const asks = rule('object="wall"', '<push state="two"/><push state="three"/><inc n="1"/>');
    const movers = square("a", 'vx="8"', asks) + square("b", 'vx="8"', asks) + square("wall", 'position="12, 0"');
    const back = input("z", "<pop/>") + input("x", '<go state="four"/>');
    const game = await start(state("one", movers) + state("two", back) + state("three", back) + state("four"));
    expect([run(game, 1).state, game.variables.n, game.find("b")?.x]).toEqual(["three", 2, 8]);
    expect(run(game, 1, "z").state).toBe("two");
    expect(game.snapshot().toJSON().state).toMatchObject({ stack: ["one", "two"] });
  });

  test("a state over another draws it still, in the order of the file", async () => {
    const playing = square("a", 'vx="1"') + square("gone", 'hidden="true"') + input("p", '<push state="paused"/>');
    const game = await start(state("playing", playing) + state("paused", square("sign"), 'over="playing"'));
    run(run(game, 2), 5, "p");
    expect(game.draw().items.map(({ name }) => name)).toEqual(["a", "sign"]);
    expect(game.find("a")).toMatchObject({ x: 2, active: false, still: true });
    expect(game.findAll().filter(({ still }) => still)).toHaveLength(1);
  });

  test("age counts the frames begun active since a reset by name", async () => {
    const keys = input("r", '<reset object="a"/>') + input("p", '<push state="two"/>');
    const game = await start(
      state("one", square("a") + keys + input("x", '<set n="a.age * 60"/>')) + state("two", input("p", "<pop/>")),
    );
    for (const key of ["", "r", "p", "p"]) run(game, 4, key);
    expect(run(game, 1, "x").variables.n).toBe(8);
  });
});

describe("when", () => {
  test("starts afresh when its own commands reset its owner", async () => {
    const game = await start(square("a", "", '<when test="1 > m"><inc n="1"/><reset object="self"/></when>'));
    expect(trace(game, 3)).toEqual([1, 2, 3]);
  });

  test("that changes the state skips the rest, and does not run again on a pop", async () => {
    const first = square("a", "", '<when test="m == 0"><push state="two"/></when>');
    const game = await start(
      state("one", `${first}<when test="m == 0"><inc n="1"/></when>`) + state("two", input("z", "<pop/>")),
    );
    expect(run(game, 2).variables.n).toBe(0);
    expect([run(game, 2, "z").state, game.variables.n]).toEqual(["one", 1]);
  });
});

describe("a tween", () => {
  test.each([
    ["linear", [16, 32, 48, 64]],
    ["in", [4, 16, 36, 64]],
    ["out", [28, 48, 60, 64]],
    ["smooth", [10, 32, 54, 64]],
  ])("eases %s", async (ease, values) => {
    const game = await start(square("a", "", sequence(`<tween n="64" seconds="4 / 60" ease="${ease}"/>`)));
    expect(trace(game, 6)).toEqual([0, ...values, 64]);
  });

  test.each([
    ['<inc self.x="1"/>', 11],
    ['<set self.cx="5"/>', 0],
    ['<tween self.cx="9" seconds="0"/>', 4],
    ['<reset object="self"/>', 0],
    ["<restart/>", 0],
    ['<set self.y="5"/>', 40],
  ])("after %s ends at %d", async (command, x) => {
    const game = await start(
      square("a", "", input("z", '<tween self.x="40" seconds="4 / 60"/>') + input("x", command)),
    );
    expect(run(run(game, 1, "z"), 9, "x").find("a")?.x).toBe(x);
  });

  test("pauses while its object is not active, and that of a global does not", async () => {
    const keys = input("z", '<tween a.x="40" n="40" seconds="4 / 60"/>') + input("p", '<push state="two"/>');
    const game = await start(state("one", square("a") + keys) + state("two", input("p", "<pop/>")));
    run(run(game, 1, "z"), 9, "p");
    expect([game.find("a")?.x, game.variables.n, run(game, 1, "p").find("a")?.x]).toEqual([10, 40, 20]);
  });

  test("touches what it is put on", async () => {
    const slides = sequence('<tween self.x="50" seconds="0"/>') + rule('object="b"', '<inc n="1"/>');
    expect(trace(await start(square("a", "", slides) + square("b", 'position="55, 0"')), 3)).toEqual([0, 1, 1]);
  });
});

describe("a sequence", () => {
  test("waits in branches and nested loops, and keeps its locals", async () => {
    const branch = `<if test="j == 0"><set n="k"/>${wait(1)}<else><set n="-k"/>${wait(2)}</else></if>`;
    const loops = `<repeat times="2" as="i"><let k="i + 1"/><repeat while="j lt 2" as="j">${branch}</repeat></repeat>`;
    const game = await start(square("a", "", sequence(`${loops}<set n="9"/>`)));
    expect(trace(game, 8)).toEqual([1, -1, -1, 2, -2, -2, 9, 9]);
  });

  test("runs after its owner's timers, and before the next owner's", async () => {
    const own = (digit: number) =>
      `${sequence(`<set n="n * 10 + ${digit + 1}"/>`)}<timer after="0"><set n="n * 10 + ${digit}"/></timer>`;
    const game = await start(state("one", own(5) + square("a", "", own(1)) + square("b", "", own(3))));
    expect(run(game, 1).variables.n).toBe(123456);
  });

  test("ends where it starts itself afresh, even in a loop", async () => {
    const steps = '<inc n="1"/><each of="a"><reset object="it"/><inc m="1"/></each><inc m="1"/>';
    expect(run(await start(square("a", "", sequence(steps))), 3).variables).toEqual({ n: 3, m: 0 });
  });

  test("that dies runs on to its next wait", async () => {
    const game = await start(square("a", "", sequence('<die/><inc n="1"/><wait until="n > 0"/><inc n="1"/>')));
    expect(run(game, 3).variables.n).toBe(1);
  });

  test("that never really waits stops the game", async () => {
    const game = await start(square("a", "", sequence('<repeat><wait until="n == 0"/></repeat>')));
    expect(() => game.step()).toThrow(/passed the limit of 10,000,000/);
  });
});

describe("levels", () => {
  const room = `<group name="room" symbol="#"><rectangle width="10" height="10"/><map gap="100, 100">#....#</map><map>.# .. .#</map><map>#</map></group>`;
  const keys =
    input("z", '<load object="room">room.map + 1</load>') +
    input("x", '<reset object="room"/>') +
    input("r", "<restart/>");
  const laidOut = (game: Game) =>
    game
      .findAll("room")
      .flatMap(({ inPlay, x, y }) => (inPlay ? [`${x},${y}`] : []))
      .join(" ");

  test("a reset keeps the map, until one of the game", async () => {
    const game = await start(room + square("a", "", keys));
    const seen = ["z", "x", "z", "r"].map((key) => laidOut(run(game, 1, key)));
    expect(seen).toEqual(["100,0 100,200", "100,0 100,200", "0,0", "0,0 500,0"]);
  });

  test("a load of a map that is not there is skipped with a warning", async () => {
    const game = await start(room + square("a", "", keys));
    const faults = faultsOf(game);
    for (const key of "zzz") run(game, 1, key);
    expect([laidOut(game), faults]).toMatchObject(["0,0", [{ code: "missing-map" }]]);
  });

  test("what coasts meets the edges of a smaller area, and a restart gives the first back", async () => {
    const game = await start(room + square("a", 'position="300, 0" vx="2"', keys + rule('edge="right"', "<stop/>")));
    const first = game.hash();
    expect(run(run(game, 2), 40, "z").find("a")?.x).toBe(312);
    game.restart();
    expect(game.hash()).toBe(first);
    expect(run(game, 200).find("a")?.x).toBe(592);
  });
});
