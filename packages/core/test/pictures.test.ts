import { expect, test } from "vitest";
import { createGame, type Game } from "../src/index.js";
import { defineShort, input, run, square, startShort, touchesOf } from "./support/play.js";

const PALETTE = "<palette>r #f00 g #0f0 b #00f h #ffffff80 q #ffffff7f</palette>";
/** Three frames of 10 by 10: red, green and blue. */
const STRIP = `${PALETTE}<sheet name="strip" cell="1, 1" scale="10">rgb</sheet>`;
const thing = (inside: string, attributes = 'position="50, 50"') => `<object name="a" ${attributes}>${inside}</object>`;
const image = (attributes: string) => `<image sheet="strip" ${attributes}/>`;
const picturesOf = (game: Game) => game.draw().items.flatMap((item) => (item.kind === "picture" ? [item.picture] : []));
/** The colour of the strip's frame that is on show. */
const shown = (game: Game) => "rgb"[picturesOf(game)[0]?.pixels.indexOf(255)] ?? "-";
const film = (game: Game, frames: number, keys = "") =>
  Array.from({ length: frames }, (_, at) => shown(run(game, 1, at === 0 ? keys : ""))).join("");

test("a bitmap takes its colours from the palette, and a shape's alpha is its item's opacity", async () => {
  const shapes = ["#ff000033", "#ff000000"].map(
    (color, n) => `<object name="o${n}"><circle radius="2" color="${color}"/></object>`,
  );
  const game = await startShort(PALETTE + thing('<bitmap color="#0000ff40">h.*</bitmap>') + shapes.join(""));
  expect([...picturesOf(game)[0].pixels]).toEqual([255, 255, 255, 128, 0, 0, 0, 0, 0, 0, 255, 64]);
  expect(game.draw().items.slice(1)).toMatchObject([{ color: "#ff0000", opacity: 0.2 }]);
});

test("a frame is one picture, whoever shows it, and is flipped by itself", async () => {
  const sheet = `${PALETTE}<sheet name="strip" cell="2, 1" margin="1" spacing="1">....... .rr.gb. .......</sheet>`;
  const images = ['frames="1" scale="3"', 'frame="9"', 'frames="1" flip="horizontal"'];
  const game = await startShort(
    sheet + images.map((each, n) => `<object name="o${n}">${image(each)}</object>`).join(""),
  );
  const [a, b, c] = picturesOf(game);
  expect(game.find("o0")).toMatchObject({ width: 6, height: 3 });
  expect(b).toBe(a);
  expect([...a.pixels, ...c.pixels]).toEqual([0, 255, 0, 255, 0, 0, 255, 255, 0, 0, 255, 255, 0, 255, 0, 255]);
});

test("an animated look loops, and a live frame is added within the sheet", async () => {
  const game = await startShort(STRIP + thing(image('frames="0-2" interval="2 / 60" frame="1.9 * down(z)"')));
  expect(film(game, 6)).toBe("rggbbr");
  expect(film(game, 6, "+z")).toBe("gbbbbg");
});

const SWING = (then: string) =>
  STRIP +
  thing(
    image('name="idle"') +
      image(`name="swing" frames="1 2" interval="3 / 60" then="${then}"`) +
      input("z", '<become sprite="swing"/>') +
      input("x", '<set self.look="0"/>'),
  );

test("a look with a then plays once, and becoming it again does not restart it", async () => {
  const game = await startShort(SWING("idle"));
  expect([film(game, 3, "z"), film(game, 4, "z"), film(game, 3, "z")]).toEqual(["ggb", "bbrr", "ggb"]);
  expect([film(game, 1, "x"), film(game, 3, "z")]).toEqual(["r", "ggb"]);
  expect(film(await startShort(SWING("swing")), 9, "z")).toBe("ggbbbbbbb");
});

test("a snapshot holds how far a look has played, and a reset rewinds it", async () => {
  const looping = thing(image('frames="0-2" interval="2 / 60"') + input("r", '<reset object="a"/>'));
  const definition = await defineShort(STRIP + looping + square("b"));
  const game = run(createGame(definition), 3);
  const stored = JSON.parse(JSON.stringify(game.snapshot()));
  expect(stored.state.flipbooks).toEqual({ a: { ticks: 3 } });
  const other = createGame(definition);
  other.restore(stored);
  expect([film(other, 3), film(game, 3, "r")]).toEqual(["bbr", "rgg"]);
});

test("the first shape whose test holds is drawn in the middle of the box, and runs by age", async () => {
  const shapes = image('name="idle"') + image('name="big" frames="1 2" interval="2 / 60" scale="2" if="down(z)"');
  const game = await startShort(STRIP + thing(shapes));
  expect([film(game, 2), film(game, 4, "+z")]).toEqual(["rr", "bggb"]);
  expect(game.draw().items).toMatchObject([{ x: 45, y: 45, width: 20 }]);
  expect(game.find("a")).toMatchObject({ look: "idle", width: 10 });
});

test("no test replaces a look that plays once, and a shape whose test fails is not drawn", async () => {
  const once = image('name="in" frames="0" interval="3 / 60" then="on"');
  const game = await startShort(STRIP + thing(once + image('name="on" frames="1" if="down(z)"')));
  expect([film(game, 3, "+z"), film(game, 1, "-z")]).toEqual(["rrg", "-"]);
});

test("a text that is drawn by its test shows present values", async () => {
  const shapes = '<circle name="dot" radius="1"/><text name="says" content="n is {n}" size="8" if="n > 1"/>';
  const game = await startShort(`<variables n="1"/>${thing(shapes)}`);
  game.set("n", 25);
  expect(game.draw().items).toMatchObject([{ text: "n is 25", x: 37, width: 28 }]);
});

test("a hitbox is the box whatever the look, and other looks are centred on the first", async () => {
  const looks = '<rectangle name="wide" width="20" height="10"/><circle name="dot" radius="1"/>';
  const inside = `${looks}<hitbox size="4, 4" offset="12, 2"/>${input("z", '<become sprite="dot"/>')}`;
  const game = await startShort(thing(inside));
  expect(game.draw().items).toMatchObject([{ x: 38, y: 48, width: 20 }]);
  expect(run(game, 1, "z").draw().items).toMatchObject([{ x: 47, y: 52, width: 2 }]);
  expect(game.find("a")).toMatchObject({ x: 50, y: 50, width: 4, height: 4 });
});

test("a look turns about the middle of its hitbox", async () => {
  const inside = '<rectangle width="20" height="10"/><hitbox size="10, 10" offset="0, 0"/>';
  const game = await startShort(thing(inside, 'position="50, 50" heading="90"'));
  expect(game.find("a")).toMatchObject({ width: 10, height: 10 });
  expect(game.draw().items).toMatchObject([{ x: 45, y: 55, width: 20, height: 10, angle: 90 }]);
});

test("starting values read a hitbox of random size, with any seed", async () => {
  const inside = '<circle radius="30"/><hitbox radius="random(2, 9)" offset="random(0, 5), 0"/>';
  const definition = await defineShort(thing(inside, 'x="100 - self.width" y="0"') + square("b", 'x="a.height" y="0"'));
  const game = createGame(definition, { seed: 1 });
  game.restart({ seed: 2 });
  const [a, b] = game.findAll();
  expect([a.x + a.width, b.x]).toEqual([100, a.height]);
  expect(a.width).toBeLessThanOrEqual(18);
  const fresh = createGame(definition, { seed: 2 });
  expect([game.hash(), game.draw()]).toEqual([fresh.hash(), fresh.draw()]);
});

const PIXELS = "<collisions><type>pixel</type></collisions>";
const BONE = "<puppet><joint><gib><output><position>30 30</position></output></gib></joint></puppet>";

test.each([
  ['<hitbox size="20, 20"/>', true],
  ['<hitbox radius="10"/><rectangle width="20" height="20"/>', false],
  [`<hitbox radius="10"/><bitmap scale="20">r</bitmap>${PIXELS}`, false],
  [`<hitbox size="20, 20"/><bitmap scale="10">.r rr</bitmap>${PIXELS}`, true],
  [`<hitbox radius="10"/>${BONE}`, false],
  [`<bitmap scale="10">hr rr</bitmap>${PIXELS}`, true],
  [`<bitmap scale="10">qr rr</bitmap>${PIXELS}`, false],
])("whether the corner of %s touches: %s", async (inside, touches) => {
  const dart = square("dart", 'position="41, 41" vx="1"', '<collision object="a"><die/></collision>');
  const game = await startShort(PALETTE + thing(inside) + dart);
  expect(run(game, 1).find("dart")?.inPlay).toBe(!touches);
});

test("a sheet is solid by the frame that has its turn, whatever is live", async () => {
  const sheet = `${PALETTE}<sheet name="strip" cell="1, 1" scale="40">.r</sheet>`;
  const dart = square("dart", 'position="55, 55" vx="1"', '<collision object="a"><die/></collision>');
  const game = await startShort(sheet + thing(image('frames="0 1" interval="4 / 60" frame="1"') + PIXELS) + dart);
  const touches = touchesOf(game);
  run(game, 3);
  expect(touches).toEqual([]);
  expect(run(game, 1).find("dart")?.inPlay).toBe(false);
});
