import { loadGame } from "@tagcade/loader";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, type Game } from "../src/index.js";
import * as lean from "../src/lean.js";
import { defineShort, faultsOf, run, square, startShort } from "./support/play.js";
import { runs } from "./support/runs.js";

const BAR = '<rectangle width="20" height="10" color="red"/>';
const thing = (shape: string, draw: string, attributes = 'position="50, 50"', name = "a") =>
  `<object name="${name}" ${attributes}>${shape}<draw ${draw}/></object>`;
const drawn = async (shape: string, draw: string, attributes?: string) =>
  (await startShort(thing(shape, draw, attributes))).draw().items;
const namesIn = (game: Game) => game.draw().items.map(({ name }) => name);

/** A game whose view has its corner at 1000, 0. */
async function scrolled(inside: string) {
  const state = `<state name="on"><camera object="hero"/>${square("hero", 'cx="1160" y="0"')}${inside}</state>`;
  const window = '<window name="Test" width="320" height="240" area="9000, 240"/>';
  return createGame((await loadGame(`<tagcade>${window}${state}</tagcade>`)).definition);
}

test.each([
  ['opacity="0.25"', { x: 50, y: 50, opacity: 0.25 }],
  ['zoom="2, 3" offset="1, 2"', { x: 41, y: 42, width: 40, height: 30 }],
  ['zoom="0.5, 1" pivot="0, 0"', { x: 50, y: 50, width: 10, height: 10 }],
  ['zoom="0.5, 1" pivot="0, 0" mirror="1"', { x: 50, y: 50, width: 10, height: 10 }],
  ['angle="-270" pivot="0, 0"', { x: 35, y: 55, width: 20, height: 10, angle: 90 }],
  ['glow="0.5" tint="blue"', { color: "#800080" }],
  ['glow="7"', { color: "#ffffff" }],
])("a rectangle with %s", async (draw, item) => {
  expect(await drawn(BAR, draw)).toMatchObject([item]);
});

test.each(['opacity="0"', 'opacity="-1"', 'zoom="0"', 'zoom="1, -1"', 'zoom="10 ^ 308"', 'offset="999, 0"'])(
  "%s draws nothing",
  async (draw) => expect(await drawn(BAR, draw)).toEqual([]),
);

test("an angle is added to the heading, after the mirror", async () => {
  expect(await drawn(BAR, 'angle="10" mirror="1"', 'position="50, 50" heading="20"')).toMatchObject([{ angle: 30 }]);
});

test("a circle that is zoomed unevenly is an ellipse", async () => {
  const [[even], [uneven]] = await Promise.all(
    ["2", "2, 1"].map((by) => drawn('<circle radius="5"/>', `zoom="${by}"`)),
  );
  expect([even, uneven]).toMatchObject([{ kind: "circle" }, { kind: "ellipse", width: 20, height: 10 }]);
});

test("a mirrored picture is another picture, and its glow is a tint", async () => {
  const [item] = await drawn("<bitmap>*.</bitmap>", 'mirror="1" glow="0.5" tint="red"');
  expect(item).toMatchObject({ tint: { color: "#ff0000", share: 0.5 } });
  expect(item.kind === "picture" && [...item.picture.pixels]).toEqual([0, 0, 0, 0, 255, 255, 255, 255]);
});

test("the lines of a text are mirrored and zoomed as one", async () => {
  expect(await drawn('<text content="abcd\\nxy" size="8"/>', 'mirror="1" zoom="2"')).toMatchObject([
    { text: "abcd", x: 42, y: 43, width: 32, height: 12, mirror: true },
    { text: "xy", x: 58, y: 59, width: 16, height: 12, mirror: true },
  ]);
});

test("lines and bones are zoomed with their thickness", async () => {
  expect(await drawn('<line from="0, 0" to="8, 0" thickness="2"/>', 'zoom="1, 3" pivot="0, 0"')).toMatchObject([
    { x1: 51, y1: 53, x2: 59, y2: 53, thickness: 6 },
  ]);
  const puppet = "<puppet><joint><gib><output><position>10 0</position></output></gib></joint></puppet>";
  expect(await drawn(puppet, 'zoom="2" mirror="1" opacity="0.5"')).toMatchObject([
    { x1: 50, y1: 50, x2: 30, y2: 50, thickness: 2, opacity: 0.5 },
  ]);
});

test("greater depths are in front, and equal ones keep file order", async () => {
  const depths = ["self.y", "0", "-1", "0"].map((depth, n) => thing(BAR, `depth="${depth}"`, undefined, `o${n}`));
  expect(namesIn(await startShort(square("plain") + depths.join("")))).toEqual(["o2", "plain", "o1", "o3", "o0"]);
});

test("an item's scroll is its share of the view's corner", async () => {
  const game = await scrolled(
    thing(BAR, 'parallax="0.25"', 'x="260" y="0"', "far") +
      square("near", 'x="1010" y="0"') +
      thing(BAR, "", 'x="10" y="0" fixed="true"'),
  );
  expect(game.draw().items.slice(1)).toMatchObject([{ x: 10 }, { x: 10 }, { x: 10 }]);
  expect(
    game
      .draw()
      .items.slice(1)
      .map(({ scroll }) => scroll?.x),
  ).toEqual([250, 1000, undefined]);
});

test.each([
  `${BAR}<draw zoom="120"/>`,
  `${BAR}<draw offset="1000, 0"/>`,
  `${BAR}<draw offset="hero.x, 0"/>`,
  `${BAR}<draw parallax="0"/>`,
  `${BAR}<draw parallax="hero.x * 0"/>`,
  `${BAR}<draw angle="180" pivot="30, 0.5"/>`,
  '<rectangle width="1100" height="9"/><hitbox size="1, 1" offset="0, 0"/>',
  '<circle name="a" radius="1"/><circle name="b" radius="1100" if="hero.x"/>',
])("what is drawn far from its box still shows: %s", async (inside) => {
  const apart = '<group name="far" x="5000" y="0"><circle radius="1"/><member count="40"/></group>';
  expect(namesIn(await scrolled(`${apart}<object name="a">${inside}</object>`))).toEqual(["hero", "a"]);
});

test("only the tiles near the view are looked at", async () => {
  const draw = '<draw zoom="1.5" parallax="0.5" opacity="1 / (self.x lt 1200)"/>';
  const game = await scrolled(
    `<group name="tiles">${BAR}${draw}<map gap="20, 20">${"#".repeat(400)}</map><member symbol="#"/></group>`,
  );
  const faults = faultsOf(game);
  expect(game.draw().items).toHaveLength(1 + 18);
  expect(faults).toEqual([]);
});

test("tile repeats it edge to edge across the view", async () => {
  const items = await drawn(BAR, 'tile="horizontal"', 'position="-995, 50"');
  expect(items).toMatchObject(Array.from({ length: 17 }, (_, n) => ({ x: 20 * n - 15, y: 50 })));
  expect(await drawn(BAR, 'tile="vertical" zoom="2"')).toHaveLength(13);
  expect(await drawn(BAR, 'tile="all"')).toHaveLength(17 * 24);
});

test.each(["10 ^ -9", "10 ^ -9, 1", "1, 10 ^ -200"])(
  "tiles zoomed by %s still fill the view, with few items",
  async (by) => {
    const items = await drawn(BAR, `tile="all" zoom="${by}"`);
    expect(items.length).toBeLessThan(40_000);
    const area = items.reduce((sum, item) => sum + (item.kind === "line" ? 0 : item.width * item.height), 0);
    expect(area).toBeGreaterThanOrEqual(320 * 240);
  },
);

test.each(["1 / n", "some[n - 1]"])("%s takes its default, with one warning and no step", async (value) => {
  const game = await startShort(`<variables n="0"/><list name="some">1, 2</list>${thing(BAR, `zoom="${value}"`)}`);
  const faults = faultsOf(game);
  expect(game.draw().items).toMatchObject([{ width: 20 }]);
  expect(faults).toMatchObject([{ code: "not-finite", message: expect.stringContaining("took its default") }]);
  run(game, 1).draw();
  expect(faults).toHaveLength(1);
});

test("a live value that is too much work takes its default, and the game plays on", async () => {
  const crowd = '<group name="g" hidden="true"><circle radius="1"/><member count="4000"/></group>';
  const fans = '<group name="fans"><circle radius="1"/><draw zoom="1 + count(g)"/><member count="2600"/></group>';
  const game = await startShort(crowd + fans);
  const faults = faultsOf(game);
  expect(game.draw().items).toHaveLength(2600);
  expect(faults).toMatchObject([{ code: "frame-limit" }]);
  expect(run(game, 1).frame).toBe(1);
});

test("only an object that draws by its age has one, unless something else reads an age", async () => {
  const agedWith = async (other: string) => {
    const game = run(await startShort(thing(BAR, 'opacity="1 - self.age"') + other), 30);
    expect(game.draw().items[0].opacity).toBe(0.5);
    return Object.keys(JSON.parse(JSON.stringify(game.snapshot())).state.ages);
  };
  expect(await agedWith(square("b"))).toEqual(["a"]);
  expect(await agedWith(square("b") + thing(BAR, 'zoom="b.age"', undefined, "c"))).toEqual(["a", "b", "c"]);
  expect(await agedWith(square("b", "", '<when test="self.age > 1"><die/></when>'))).toEqual(["a", "b"]);
});

const LIVE = [
  "self.age",
  "time",
  "self.x / 50",
  "count(balls)",
  "overlaps(self, balls)",
  "noise(self.y)",
  "1 / down(z)",
];
const ATTRIBUTES = ["opacity", "mirror", "zoom", "angle", "pivot", "offset", "glow", "depth", "parallax"];
const draws = fc
  .dictionary(fc.constantFrom(...ATTRIBUTES), fc.constantFrom(...LIVE), { minKeys: 3 })
  .map((given) =>
    Object.entries(given).map(([name, value]) => `${name}="${/pivot|offset/.test(name) ? `0, ${value}` : value}"`),
  )
  .map((attributes) => `<draw ${attributes.join(" ")}/>`);
const balls = (draw: string) =>
  defineShort(`<group name="balls" position="random(0, 90), random(0, 90)" velocity="random(-3, 3), random(-3, 3)">
    <circle radius="6"/>${draw}<collision object="balls"><bounce/></collision>
    <timer every="0.1"><inc self.vx="random(-1, 1) * overlaps(self, balls)"/></timer><member count="20"/></group>`);

test("drawing changes nothing, and a lean game draws the same", async () => {
  const plain = run(createGame(await balls("")), 20).findAll();
  const property = fc.asyncProperty(draws, async (draw) => {
    const definition = await balls(draw);
    const features = lean.featuresOf(definition).map((name) => Reflect.get(lean, name));
    const [watched, unseen] = [lean.createLeanGame(definition, features), run(createGame(definition), 20)];
    for (let frame = 0; frame < 20; frame++) run(watched, 1).draw();
    expect(watched.hash()).toBe(unseen.hash());
    expect(watched.draw()).toEqual(unseen.draw());
    expect(watched.findAll()).toEqual(plain);
  });
  await fc.assert(property, runs(12));
});
