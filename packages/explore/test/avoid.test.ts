import { createGame } from "@tagcade/core";
import { explore } from "@tagcade/explore";
import { loadGame } from "@tagcade/loader";
import { expect, test } from "vitest";
import { conduct } from "../src/lanes/conduct.js";
import { Player } from "../src/playing/player.js";
import { follow } from "../src/playing/trail.js";
import { helperOf } from "./helper.js";

const load = async (xml: string) =>
  (await loadGame(`<tagcade><window name="a" width="640" height="64"/>${xml}</tagcade>`, { path: "a.xml" })).definition;
const ways = ({ states }) => Object.fromEntries(states.map(({ name, through }) => [name, through]));
const named = ({ states }, wanted: string) => states.find(({ name }) => name === wanted);

function endOf(definition, { replay }) {
  const game = createGame(definition, { replay });
  while (game.frame < replay.frames) game.step();
  return { state: game.state, ...game.variables };
}

const BOX = '<rectangle width="8" height="8" color="red"/>';

/** Two players win with one press. One needs five, and has a break after the second. */
const MODES = `<variables n="0"/>
  <state name="title"><input button="a"><push state="solo"/></input><input button="b"><push state="versus"/></input></state>
  <state name="solo"><input button="x"><inc n="1"/></input>
    <when test="n == 2"><inc n="1"/><push state="break"/></when><when test="n == 6"><go state="won"/></when></state>
  <state name="break"><input button="c"><pop/></input></state>
  <state name="versus"><when test="n == 0"><set n="-1"/></when><input button="x"><go state="won"/></input></state>
  <state name="won"/>`;

/** Six presses of X win. Z wins at once, by way of `cheat`, which is never on top at the end of a frame. */
const withCheat = (cheat: string, scenery = "") => `<variables n="0" cheated="0"/>
  <routine name="peek"><push state="cheat"/><pop/></routine>
  <state name="on">${scenery}<input button="x"><inc n="1"/></input>${cheat}
    <when test="n >= 6"><go state="won"/></when></state>
  <state name="cheat"/><state name="won"/>`;
const GAIN = '<set n="6" cheated="1"/>';
const FLASH = '<push state="cheat"/><pop/>';
const onZ = (commands: string) => `<input button="z">${GAIN}${commands}</input>`;
/** A key that is held makes the game one of action, which is left to the attempts. */
const BALL = `<object name="ball">${BOX}<input button="right"><move direction="right">2</move></input></object>`;

test("each reached state names those on its way, once for each stay", async () => {
  const definition = await load(MODES);
  expect(ways(await explore(definition, { steps: 50_000 }))).toEqual({
    title: [],
    solo: ["title"],
    break: ["title", "solo"],
    versus: ["title"],
    won: ["title", "versus"],
  });
  const result = await explore(definition, { reach: "won", avoid: ["versus"], steps: 50_000 });
  expect(ways(result).won).toEqual(["title", "solo", "break", "solo"]);
  expect(endOf(definition, named(result, "won"))).toEqual({ state: "won", n: 6 });
});

test("an avoided state and its rules are not reached, and the search does not wait for them", async () => {
  const result = await explore(await load(MODES), { avoid: ["versus", "versus"], thorough: true, steps: 200_000 });
  expect(result.states.filter(({ reached }) => !reached)).toMatchObject([{ name: "versus" }]);
  expect(result).toMatchObject({ ended: "done", neverRan: [{ kind: "when", source: { line: 6 } }] });
  expect(result.steps).toBeLessThan(50_000);
});

test("a state that lies only beyond an avoided one is not reached", async () => {
  const result = await explore(await load(MODES), { reach: "won", avoid: ["versus", "break"], steps: 20_000 });
  expect([result.ended, named(result, "won").reached]).toEqual(["steps", false]);
});

test.each([
  ["a key", onZ(FLASH), ""],
  ["an <if>", onZ(`<if test="n > 0">${FLASH}</if>`), ""],
  ["an <if>, in a game of action", onZ(`<if test="n > 0">${FLASH}</if>`), BALL],
  ["a routine", onZ('<call routine="peek"/>'), ""],
  ["a <go>", onZ('<go state="cheat" if="n > 0"/><go state="on"/>'), ""],
  ["a <restart>", `<input button="z"><restart state="cheat" if="n >= 0"/><go state="on"/>${GAIN}</input>`, ""],
  ["a sequence", `<sequence><wait until="down(z)"/>${GAIN}${FLASH}</sequence>`, ""],
  [
    "a rule",
    `<object name="dart">${BOX}<position>20, 20</position><input button="z"><set self.vy="-40"/></input>
      <collision edge="top">${GAIN}${FLASH}</collision></object>`,
    "",
  ],
])("a state that %s enters for part of a frame is avoided too", async (_, cheat, scenery) => {
  const definition = await load(withCheat(cheat, scenery));
  const winOf = async (avoid: string[]) =>
    endOf(definition, named(await explore(definition, { reach: "won", avoid, steps: 100_000 }), "won"));
  expect(await winOf([])).toMatchObject({ state: "won", cheated: 1 });
  expect(await winOf(["cheat"])).toEqual({ state: "won", n: 6, cheated: 0 });
});

test("a way is not shortened through an avoided state", async () => {
  // Without the press of A, that of X does as well, but sets off the alarm.
  const definition = await load(`<variables safe="0"/>
    <state name="on"><input button="a"><set safe="1"/></input>
      <input button="x"><push state="alarm" if="safe == 0"/><go state="won"/></input></state>
    <state name="alarm"/><state name="won"/>`);
  const winOf = async (avoid: string[]) =>
    endOf(definition, named(await explore(definition, { reach: "won", avoid, steps: 50_000 }), "won"));
  expect([await winOf([]), await winOf(["alarm"])]).toMatchObject([{ safe: 0 }, { safe: 1 }]);
});

test("the check in a new game refuses a way through an avoided state", async () => {
  const definition = await load(withCheat(onZ(FLASH)));
  const counts = (avoid: string[]): boolean => {
    const player = new Player(definition, {}, 1e6, avoid);
    Array.from(player.arrive(follow(player.start, [{ keys: ["z"], pointer: undefined, frames: 1 }]), 2));
    return player.findings.hasReached(2);
  };
  expect([counts([]), counts(["cheat"])]).toEqual([true, false]);
});

test("other lanes avoid the same states, and change nothing", async () => {
  const definition = await load(`${withCheat(onZ('<call routine="peek"/>'), BALL)}<state name="far"/>`);
  const options = { avoid: ["cheat"], steps: 30_000 };
  const alone = await explore(definition, options);
  const helped = await conduct(definition, options, (setup) => [helperOf(setup, 900)]);
  expect({ ...helped, seconds: 0 }).toEqual({ ...alone, seconds: 0 });
  expect(endOf(definition, named(helped, "won"))).toMatchObject({ state: "won", cheated: 0 });
});

test.each([
  [{ avoid: ["vs"] }, 'There is no state "vs" to avoid.'],
  [{ avoid: ["title"] }, 'The game starts in "title", so it cannot be avoided.'],
  [{ avoid: ["won"], reach: "won" }, '"won" cannot be both reached and avoided.'],
  [{ avoid: "versus" }, '"avoid" must be a list of the names of states.'],
])("%j is refused", async (options, message) => {
  await expect(explore(await load(MODES), options)).rejects.toEqual(new RangeError(message));
});

test("a way names a state that comes and goes within one frame", async () => {
  const definition = await load(`<state name="title"><input button="a"><go state="brief"/></input></state>
    <state name="brief"><timer after="0"><go state="won"/></timer></state><state name="won"/>`);
  expect(named(await explore(definition, { reach: "won" }), "won")).toMatchObject({
    frame: 1,
    through: ["title", "brief"],
  });
});
