import { loadGame } from "@tagcade/loader";
import { expect, test } from "vitest";
import { createGame, type Game } from "../src/index.js";
import { faultsOf, input, run, square } from "./support/play.js";

/** The hero's middle starts at 500, 300, in a window of 200 by 100. Z and X take it 100 right and left. */
async function start(camera: string, inside = "", outside = "", area = 'area="2000, 1000"') {
  const moves = input("z", '<inc hero.x="100"/>') + input("x", '<dec hero.x="100"/>');
  const { definition } = await loadGame(`<tagcade><window name="Test" width="200" height="100" ${area}/>
    <variables n="0"/>
    <state name="on"><camera ${camera}/>${square("hero", 'cx="500" cy="300"')}${moves}${inside}</state>${outside}</tagcade>`);
  return createGame(definition);
}

/** The view's left edge after each of some frames, each with its keys. */
const lefts = (game: Game, ...keys: string[]) => keys.map((each) => run(game, 1, each).camera.x);

const LAGGING = 'object="hero" lag="4 / 60"';

test("slack lets the object roam in a box", async () => {
  const game = await start('object="hero" slack="120, 40"');
  expect(game.camera).toEqual({ x: 400, y: 250 });
  expect(lefts(game, "z", "x", "x")).toEqual([440, 440, 360]);
});

test("lag covers a share of the way to where slack would take it, and arrives", async () => {
  const game = await start(`${LAGGING} slack="40, 0"`);
  expect(lefts(game, "z", "")).toEqual([420, 435]);
  expect(run(game, 120).camera.x).toBe(480);
});

test("a position is held within the area, and one that is not finite leaves the view", async () => {
  const game = await start('position="hero.x * 3 / (1 - n), -5"');
  const faults = faultsOf(game);
  expect(game.camera).toEqual({ x: 1485, y: 0 });
  expect(lefts(game, "z", "z")).toEqual([1785, 1800]);
  game.set("n", 1);
  expect(lefts(game, "x", "x")).toEqual([1800, 1800]);
  expect(faults).toHaveLength(1);
});

test("a view that never scrolls back starts afresh at a restart", async () => {
  const game = await start('position="max(camera.x, hero.cx - 100), 0"', input("r", "<restart/>"));
  expect(lefts(game, "z", "x", "r")).toEqual([500, 500, 400]);
});

test("an offset moves only what is drawn, even out of the area", async () => {
  const game = await start('offset="n - 10, 0"', square("post", 'position="5, 5"'));
  expect(game.draw().items).toMatchObject([{ name: "post", x: 15, scroll: { x: -10, y: 0 } }]);
  game.set("n", 12);
  expect([game.draw().items[0], game.camera]).toMatchObject([{ x: 3 }, { x: 0, y: 0 }]);
});

test.each(['object="hero"', LAGGING])("with %s, the object that is followed has no scroll", async (camera) => {
  const { items } = (await start(camera, square("post", 'position="450, 300"'))).draw();
  expect(items.map(({ scroll }) => scroll)).toEqual([undefined, { x: 400, y: 250 }]);
});

test("a pause keeps the view as it stands, and a pop goes on from there", async () => {
  const game = await start(
    LAGGING,
    input("p", '<push state="paused"/>'),
    `<state name="paused" over="on">${input("o", "<pop/>")}</state>`,
  );
  expect(lefts(game, "z", "p", "", "o")).toEqual([425, 425, 425, 443.75]);
});

test("a state that is gone to jumps to where its object is as the frame ends", async () => {
  const away = `<state name="away">${input("b", '<go state="on"/><set n="camera.x"/><inc hero.x="7"/>')}</state>`;
  const game = await start(LAGGING, input("g", '<go state="away"/>'), away);
  expect(lefts(game, "z", "g", "b")).toEqual([425, 0, 507]);
  expect(game.variables.n).toBe(500);
});

test("a state over one that was never on top has that one's view", async () => {
  const { definition } = await start(LAGGING, "", '<state name="title" over="on"/>');
  expect(createGame({ ...definition, states: definition.states.toReversed() }).camera.x).toBe(400);
});

const LEVEL = `<group name="level" position="0, 0"><rectangle width="10" height="10"/>
  <map gap="300, 400">#. ##</map><map gap="300, 400">#..# ####</map><member symbol="#"/></group>`;

test("a load makes a view jump, within the new area, even under another state", async () => {
  const menu = `<state name="menu">${input("l", '<load object="level">2</load>')}${input("o", "<pop/>")}</state>`;
  const game = await start(LAGGING, LEVEL + input("m", '<push state="menu"/>'), menu, "");
  expect(lefts(game, "z", "m", "l", "o")).toEqual([400, 0, 0, 500]);
});

test("a restart with another seed is as a new game, whatever map it was on", async () => {
  const game = await start(
    'position="5000, random(0, 99)"',
    LEVEL + input("l", '<load object="level">2</load>'),
    "",
    "",
  );
  expect(lefts(game, "", "l")).toEqual([400, 1000]);
  game.restart({ seed: 9 });
  expect(game.hash()).toBe(createGame(game.definition, { seed: 9 }).hash());
});

test("a stored snapshot has the view, unless the camera is plain", async () => {
  const [game, plain] = [await start(LAGGING), await start('object="hero"')];
  const [stored, bare] = [game, plain].map((each) => JSON.parse(JSON.stringify(run(each, 1, "z").snapshot())));
  const other = createGame(game.definition);
  other.restore(stored);
  expect([stored.state.views, bare.state.views]).toEqual([{ on: { x: 425 } }, undefined]);
  expect(lefts(other, "")).toEqual([443.75]);
});

test.each([
  ['object="hero"', 500],
  [LAGGING, 425],
])("with %s, commands read where the last frame left the view, and a text where this one does", async (camera, x) => {
  const label = '<object name="label" position="0, 0"><text content="{camera.x} {camera.y}" size="8"/></object>';
  const game = await start(camera, label + input("c", '<inc hero.x="100"/><set n="camera.x"/>'));
  expect(game.find("label")?.text).toBe("400 250");
  expect([run(game, 1, "c").variables.n, game.find("label")?.text]).toEqual([400, `${x} 250`]);
});
