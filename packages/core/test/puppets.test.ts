import { loadGame } from "@tagcade/loader";
import { circle, gameXml, objectXml, pair, rectangle } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { createGame, type Plugin } from "../src/index.js";
import { createOracle } from "./support/oracle.js";
import { define, rule, run, start, touchesOf, trigger } from "./support/play.js";

/** One bone, 40 pixels long and 4 thick. */
const bat =
  "<sprite><puppet><joint><name>grip</name><gib><output><position>10 0</position></output></gib></joint></puppet><scale>4</scale></sprite>";
const turn = (by: number) => `<tell to="self.grip" message="turn"><by>${by}</by></tell>`;
const endOf = (game: ReturnType<typeof createGame>) => game.draw().items.find(({ kind }) => kind === "line");

test.each([
  [rectangle(6, 6), 92],
  [circle(3), 92],
  [bat, 96],
])("what falls on a bone stops on it: %s", async (sprite, y) => {
  const faller = objectXml("a", { sprite, at: [120, 0], velocity: [0, 170], rules: rule("", "<stop/>") });
  const game = await start([faller, objectXml("bat", { sprite: bat, at: [100, 100] })]);
  const touches = touchesOf(game);
  expect(run(game, 1).find("a")?.y).toBeCloseTo(y, 9);
  expect(touches).toEqual(["a bottom bat"]);
});

test("a bone is solid to what sticks to it", async () => {
  const faller = objectXml("a", { at: [120, 0], traits: pair("acceleration", [0, 1]), rules: rule("", "<stick/>") });
  expect(run(await start([faller, objectXml("bat", { sprite: bat, at: [100, 100] })]), 60).find("a")?.y).toBeCloseTo(
    88,
    6,
  );
});

test("a turn told in an action is held, and a bone that moved touches what stands still", async () => {
  const objects = [
    objectXml("bat", { sprite: bat, at: [100, 100], actions: { swing: turn(30) } }),
    objectXml("pin", { at: [95, 125], rules: rule("", "<die/>") }),
  ];
  const game = await start(objects, { keys: { s: trigger("bat", "swing") } });
  expect(run(game, 2, "+s").find("pin")?.inPlay).toBe(true);
  expect(run(game, 1).find("pin")?.inPlay).toBe(false);
  expect(endOf(run(game, 5, "-s"))).toMatchObject({ name: "bat", x2: 100, y2: 140, thickness: 4 });
});

test("a target is in the game's pixels, and a reset by name restores the pose", async () => {
  const keys = {
    a: `<tell to="bat.grip" message="reach">${pair("target", [100, 0])}<frames>2</frames></tell>`,
    r: '<reset object="bat"/>',
  };
  const game = await start([objectXml("bat", { sprite: bat, at: [100, 100], traits: "<heading>20</heading>" })], {
    keys,
  });
  const before = endOf(game);
  expect(endOf(run(game, 2, "a"))).toMatchObject({ x2: expect.closeTo(100, 0), y2: expect.closeTo(60, 1) });
  expect(endOf(run(game, 1, "r"))).toEqual(before);
});

test("puppets with actors in a crowd agree with the oracle, and with a restored snapshot", async () => {
  const actor =
    '<actor name="mill"><action name="spin"><turn joint="grip"><by>7</by></turn><wait>2</wait></action><repeat action="spin"/></actor>';
  const mills = [0, 1, 2].map((n) =>
    objectXml(`m${n}`, { sprite: bat, at: [60 + 90 * n, 120], velocity: [0, n - 1] }).replace(
      "</object>",
      `${actor}</object>`,
    ),
  );
  const random = (most: number) => `<random min="${-most / 9}" max="${most}"/>`;
  const balls = `<group name="balls">${circle(3)}${pair("position", [random(300), random(220)])}${pair("velocity", [random(5), random(5)])}
    <collisions><enabled>true</enabled>${rule("", "<bounce/>")}${rule('edge="all"', "<bounce/>")}</collisions><member><count>30</count></member></group>`;
  const definition = await define([...mills, balls]);
  const [game, oracle] = [createGame(definition), createOracle(definition)];
  const touches = touchesOf(game);
  const saved = JSON.stringify(run(game, 31).snapshot());
  expect(run(game, 40).hash()).toBe(run(oracle, 71).hash());
  expect(touches.some((touch) => /m\d$/.test(touch))).toBe(true);
  game.restore(JSON.parse(saved));
  expect(run(game, 40).hash()).toBe(oracle.hash());
});

test("a plug-in's verb reads live values and places objects, and takes the blame for what it throws", async () => {
  const plugin: Plugin = {
    name: "doors",
    builders: [{ type: "go-to", under: ["commands"], socket: { x: "expression" } }],
    verbs: [
      {
        type: "go-to",
        start(value, game) {
          const x = game.compile(value.x);
          return (self) => game.place(self, x(self), 7);
        },
      },
    ],
  };
  const xml = gameXml([objectXml("a", { at: [5, 0], actions: { go: "<go-to><x>self.x * 2</x></go-to>" } })], {
    keys: { a: trigger("a", "go"), b: "<go-to><x>1</x></go-to>" },
  });
  const { definition } = await loadGame(xml, { plugins: [plugin] });
  const game = createGame(definition, { plugins: [plugin] });
  expect(run(game, 1, "a a").find("a")).toMatchObject({ x: 20, y: 7 });
  expect(() => run(game, 1, "b")).toThrow(/plug-in "doors" failed in <go-to>: there is no object/);
  expect(() => createGame(definition)).toThrow(/nothing handles <go-to>/);
});
