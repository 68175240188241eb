import { expect, test } from "vitest";
import { createGame, FormatError } from "../src/index.js";
import { featuresOf } from "../src/lean.js";
import { defineShort, input, run, square, startShort } from "./support/play.js";

const walk = input("right d", '<move direction="right">2</move>');
const digit = (n: number | string) => `<set log="log * 10 + ${n}"/>`;
const paused = `<state name="on" shows="a">${input("p", '<push state="off"/>')}${input("r", '<reset object="a"/>')}</state>
  <state name="off">${input("p", "<pop/>")}</state>`;

test("an input with two keys is held once, until both are up", async () => {
  const game = await startShort(square("a", "", walk));
  expect(run(game, 2, "+right +d").find("a")).toMatchObject({ x: 4, vx: 2 });
  expect(run(game, 2, "-right").find("a")).toMatchObject({ x: 8, vx: 2 });
  expect(run(game, 2, "-d").find("a")).toMatchObject({ x: 8, vx: 0 });
});

test("inputs replace no other, and run in object order before the state's", async () => {
  const game = await startShort(`<variables log="0"/><state name="on">${input("z", digit(9))}
    <group name="g"><circle radius="1"/><variables n="1"/>${input("z", digit("self.n"))}
      <object name="first">${input("z", digit(2))}</object><member><variables n="3"/></member></group></state>`);
  expect(run(game, 1, "z").variables.log).toBe(1239);
});

test("which inputs a press runs is settled before any of them", async () => {
  const game = await startShort(`<variables log="0"/>
    ${square("a", "", input("z", `${digit(1)}<reveal object="b"/><reset object="c"/>`))}
    ${square("b", 'hidden="true"', input("z", digit(2)))}
    ${square("c", 'hidden="true"', input("z", digit(3)))}
    ${square("d", "", input("x", '<reveal object="c"/>'))}`);
  expect(run(game, 1, "x z").variables.log).toBe(13);
  expect(run(game, 1, "z").variables.log).toBe(1312);
});

test("a hold ends with a pause, and a key that is still down takes it up, with no other command", async () => {
  const counted = input("d", '<move direction="right">2</move><inc log="1"/>');
  const game = await startShort(`<variables log="0"/>${square("a", "", counted)}${paused}`);
  run(game, 1, "+d");
  expect(run(game, 3, "p").find("a")).toMatchObject({ x: 2, vx: 0 });
  expect(run(game, 1, "p").find("a")).toMatchObject({ x: 4, vx: 2 });
  expect(run(game, 1, "r").find("a")).toMatchObject({ x: 2, vx: 2 });
  expect(run(game, 2, "p -d p").find("a")).toMatchObject({ x: 2, vx: 0 });
  expect(game.variables.log).toBe(1);
});

test("a held move goes on once a wall is out of its way", async () => {
  const wall = square("wall", 'position="12, 0"', input("z", '<set self.y="50"/>'));
  const game = await startShort(square("a", "", `${walk}<collision object="wall"><stick/></collision>`) + wall);
  expect(run(game, 5, "+d").find("a")?.x).toBe(2);
  expect(run(game, 3, "z").find("a")?.x).toBe(8);
});

test("an object's keys are bound in each state that shows it", async () => {
  const game = await startShort(square("a", 'hidden="true"', walk + input("p", "<reset/>")) + paused);
  expect(game.keys).toEqual(["p", "r", "right", "d"]);
  expect(run(game, 1, "p").keys).toEqual(["p"]);
});

test("an input's commands bring their features", async () => {
  const definition = await defineShort(square("a", "", input("z", '<hop direction="down">7</hop>')));
  expect(featuresOf(definition)).toEqual(["holds", "inputs", "leaps", "placing"]);
  expect(run(createGame(definition), 1, "z").find("a")?.y).toBe(7);
});

test("a stored snapshot names the input that is held", async () => {
  const definition = await defineShort(square("a", "", `<action name="go"><reset/></action>${walk}`));
  const stored = JSON.parse(JSON.stringify(run(createGame(definition), 1, "+d").snapshot()));
  expect(stored.state.holds).toEqual([{ object: "a", input: 1, key: "d" }]);
  const game = createGame(definition);
  game.restore(stored);
  expect(run(run(game, 1), 1, "-d").find("a")).toMatchObject({ x: 4, vx: 0 });
  stored.state.holds[0].input = 2;
  expect(() => game.restore(stored)).toThrow(FormatError);
});
