import { expect, test } from "vitest";
import { createGame } from "../src/index.js";
import { defineShort, input, rule, run, square, startShort } from "./support/play.js";

const count = '<inc hits="1"/>';
/** It stands still at 100, 100, and counts what touches it. */
const pad = `<variables hits="0"/>${square("pad", 'position="100, 100"', rule('class="c"', count))}`;
const onPad = 'class="c" position="105, 105"';

function hitsByFrame(game: ReturnType<typeof createGame>, frames: number, keys = "") {
  return Array.from({ length: frames }, (_, frame) => run(game, 1, frame === 0 ? keys : "").variables.hits);
}

test.each([
  ["set", square("a", 'class="c" position="0, 100"', input("z", '<set self.x="105"/>'))],
  ["set, by its middle", square("a", 'class="c" position="100, 0"', input("z", '<set self.cy="105"/>'))],
  ["move", square("a", 'class="c" position="0, 100"', '<timer after="0"><move direction="right">99</move></timer>')],
  ["reset", square("a", onPad, input("z", '<reset object="self"/>'))],
  ["a bare reset", square("a", onPad, '<timer after="0"><reset/></timer>')],
  ["reveal", square("a", `${onPad} hidden="true"`) + square("b", "", input("z", '<reveal object="a"/>'))],
  ...["fire", "release"].map((verb) => [
    verb,
    square("a", 'class="c" hidden="true"') +
      square("b", 'position="99, 99"', `<timer after="0"><${verb} object="a"/></timer>`),
  ]),
])("what %s placed touches for one frame, unless touches go by velocity", async (_, objects) => {
  expect(hitsByFrame(await startShort(pad + objects), 3, "z")).toEqual([1, 1, 1]);
  expect(hitsByFrame(await startShort(pad + objects, 'touches="velocity"'), 3, "z")).toEqual([0, 0, 0]);
});

test("what was placed past an edge runs its rules there", async () => {
  const rules = input("z", '<set self.x="-5"/>') + rule('edge="left"', count);
  expect(hitsByFrame(await startShort(pad + square("a", "", rules)), 3, "z")).toEqual([1, 1, 1]);
});

const place = '<set a.x="105"/>';

test.each([
  ["an edge rule", square("b", 'position="-5, 0" vy="1"', rule('edge="left"', `${place}<die/>`))],
  ["a touch rule", square("b", 'vx="1"', rule('object="d"', `${place}<die/>`)) + square("d")],
  [
    "a condition",
    `<state name="on" shows="pad a"><condition variable="a" object="a" atmost="0">${place}<set a.a="1"/></condition></state>`,
  ],
])("what %s placed waits for the next frame, through a stored snapshot too", async (_, placer) => {
  const definition = await defineShort(
    pad + square("a", 'class="c" position="50, 100"', '<variables a="0"/>') + placer,
  );
  const [game, other] = [createGame(definition), createGame(definition)];
  expect(hitsByFrame(game, 1)).toEqual([0]);
  other.restore(JSON.parse(JSON.stringify(game.snapshot())));
  for (const each of [game, other]) expect(hitsByFrame(each, 2)).toEqual([1, 1]);
});

test("a pause keeps a placement for later, and a reset of the game forgets it", async () => {
  const keys = input("p", '<set a.x="104"/><push state="off"/>') + input("r", '<set a.x="104"/><reset/>');
  const game = await startShort(
    `${pad}${square("a", onPad)}<state name="on" shows="pad a">${keys}</state><state name="off">${input("p", "<pop/>")}</state>`,
  );
  expect(hitsByFrame(game, 2, "r")).toEqual([0, 0]);
  expect(hitsByFrame(game, 2, "p")).toEqual([0, 0]);
  expect(hitsByFrame(game, 2, "p")).toEqual([1, 1]);
});

test.each([
  ["stick", 'position="-5, 100"', "<stick/>", 0],
  ["wrap", 'position="-230, 100" vx="-1"', "<wrap/><stop/>", 100],
])("%s does not count", async (_, attributes, commands, x) => {
  const mover = square("a", `class="c" ${attributes}`, rule('edge="left"', commands));
  const game = await startShort(pad.replace("100, 100", `${x}, 100`) + mover);
  expect(hitsByFrame(game, 3)).toEqual([0, 0, 0]);
  expect(game.find("a")?.x).toBe(x);
});
