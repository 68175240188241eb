import { expect, test } from "vitest";
import { createGame } from "../src/index.js";
import { defineShort, faultsOf, input, run, square, startShort } from "./support/play.js";

const pressing = (commands: string) => `<variables p="1" q="2" zero="0"/>${square("a", "", input("z", commands))}`;

test.each([
  ['<set p="q" q="p"/>', { p: 2, q: 1 }],
  ['<inc p="q" q="p"/>', { p: 3, q: 3 }],
  ['<dec p="q" q="p"/>', { p: -1, q: 1 }],
  ['<set p="q"/><set q="p"/>', { p: 2, q: 2 }],
  ['<set p="q" q="p"/><set p="q * 10" q="7"/>', { p: 10, q: 7 }],
  ['<if value="p" atleast="1"><set p="q" q="p"/></if>', { p: 2, q: 1 }],
])("%s works out each tag's amounts first", async (commands, expected) => {
  expect(run(await startShort(pressing(commands)), 1, "z").variables).toMatchObject(expected);
});

test("an amount that is not finite skips only its own assignment", async () => {
  const game = await startShort(pressing('<set p="1 / zero" zero="5" q="p"/>'));
  const faults = faultsOf(game);
  expect(run(game, 1, "z").variables).toEqual({ p: 1, q: 1, zero: 5 });
  expect(faults).toMatchObject([{ code: "not-finite" }]);
});

test("a target that selects several gives each the one amount", async () => {
  const group = '<group name="g" count="2" position="3, 4" gap="20, 0"><circle radius="1"/></group>';
  const game = run(await startShort(group + pressing('<inc g.x="g.y" g.y="g.x"/>')), 1, "z");
  expect(game.findAll("g")).toMatchObject([
    { x: 7, y: 7 },
    { x: 27, y: 7 },
  ]);
});

test("a random amount inside an expression is drawn once each time", async () => {
  const game = await startShort(pressing('<set p="10 + floor(random(0, 1000))" q="0"/>'));
  const drawn = [1, 2, 3].map(() => run(game, 1, "z").variables.p);
  expect(new Set(drawn).size).toBe(3);
  expect(drawn.every((each) => Number.isInteger(each) && each >= 10 && each < 1010)).toBe(true);
});

test("random starting values inside expressions follow the seed, on a restart too", async () => {
  const definition = await defineShort(`<variables n="2 * floor(random(1, 500))"/>
    <object name="label" cx="100 + random(0, 9)" y="0"><text content="{n} of {floor(random(0, 200))}" size="8"/></object>
    <object name="a" x="label.cx" y="-random(1, 9)"><circle radius="1 + random(0, random(1, 4))"/></object>
    ${square("b", 'position="a.cx, a.cy"')}${square("c", 'position="label.width + random(0, 3), 0"')}`);
  const game = createGame(definition);
  const places = [2, 3, 4].map((seed) => {
    const fresh = createGame(definition, { seed });
    run(game, 2).restart({ seed });
    expect([game.hash(), game.draw()]).toEqual([fresh.hash(), fresh.draw()]);
    const [label, a, b] = game.findAll();
    expect([a.x, b.x, b.y]).toEqual([label.x + label.width / 2, a.x + a.width / 2, a.y + a.height / 2]);
    return b.x;
  });
  expect(new Set(places).size).toBe(3);
});
