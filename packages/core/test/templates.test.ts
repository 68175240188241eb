import { expect, test } from "vitest";
import { createGame } from "../src/index.js";
import { defineShort, faultsOf, input, run, square, startShort } from "./support/play.js";

const text = (content: string, attributes = "", inside = "") =>
  `<variables n="7" m="1"/><object name="a" position="20, 30" ${attributes}><text content="${content}" size="8"/>${inside}</object>`;

test("holes are kept up to date, and the box with them", async () => {
  const game = await startShort(text("N {n:3}\\n{m:.1} / {n}"));
  expect(game.find("a")).toMatchObject({ text: "N 007\n1.0 / 7", width: 28, height: 14 });
  game.set("n", 1234);
  expect(game.find("a")).toMatchObject({ text: "N 1234\n1.0 / 1234", width: 40 });
});

test("a hole that is not finite keeps its last value, and the others go on", async () => {
  const game = await startShort(text("{n / m} {m}", "", input("z", '<set m="0"/>')));
  const faults = faultsOf(game);
  expect(run(game, 2, "z").find("a")?.text).toBe("7 0");
  expect(faults).toHaveLength(1);
});

test("each line that says something is a text of the scene", async () => {
  expect((await startShort(text("one {n}\\n\\nxy"))).draw().items).toMatchObject([
    { kind: "text", name: "a", text: "one 7", x: 20, y: 30, width: 20, height: 6 },
    { kind: "text", name: "a", text: "xy", x: 20, y: 46, width: 8, height: 6 },
  ]);
});

test("the lines turn as one", async () => {
  const game = await startShort(text("abcd\\nxy", 'heading="180"'));
  const { x = 0, y = 0, width = 0 } = game.find("a") ?? {};
  const [across, down] = [x + width / 2, y + width / 2];
  expect(game.draw().items).toMatchObject([
    { text: "abcd", angle: 180, x: expect.closeTo(across - 8), y: expect.closeTo(down + 1) },
    { text: "xy", angle: 180, x: expect.closeTo(across), y: expect.closeTo(down - 7) },
  ]);
});

test("what is placed by its size follows its width, and its height", async () => {
  const taller = `<text name="tall" content="{n}\\n{m}" size="8"/>${input("z", '<become sprite="tall"/>')}`;
  const game = await startShort(
    text("{n}", "", taller).replace("<text", '<text name="low"') + square("b", 'position="a.width, a.height"'),
  );
  expect(run(game, 1, "z").findAll()).toMatchObject([{ text: "7\n1" }, { x: 4, y: 14 }]);
  game.set("m", 100);
  expect(game.find("b")).toMatchObject({ x: 12, y: 14 });
});

test("a stored snapshot has every hole", async () => {
  const definition = await defineShort(text("{n} {m} {n + m}", "", input("z", '<set n="20" m="300"/>')));
  const game = createGame(definition);
  game.restore(JSON.parse(JSON.stringify(run(createGame(definition), 1, "z").snapshot())));
  expect(game.find("a")?.text).toBe("20 300 320");
});

const talk = (attributes: string, place = 'position="20, 30"') =>
  startShort(`<variables page="0" n="99"/>
    <list name="lines"><item>Hi</item><item>Well, 世界 a\\n👍🏽b</item></list>
    <object name="a" ${place}><text content="{lines[page]}" size="8" ${attributes}/></object>`);

test("a hole shows a text of a list, and a wrapped one keeps its middle", async () => {
  const game = await talk('columns="6"', 'cx="100" cy="50"');
  expect(game.find("a")).toMatchObject({ text: "Hi", x: 96, y: 47 });
  game.set("page", 1);
  expect(game.find("a")).toMatchObject({ text: "Well, 世界 a\n👍🏽b", x: 88, y: 39, width: 24, height: 22 });
  game.set("page", 2);
  expect([game.find("a")?.x, game.draw().items]).toEqual([100, []]);
});

test.each([
  ["left", [20, 20, 20]],
  ["center", [22, 20, 26]],
  ["right", [24, 20, 32]],
])("lines are set %s in their box", async (align, lefts) => {
  const game = await talk(`columns="6" align="${align}" font="pixel"`);
  game.set("page", 1);
  expect(game.draw().items).toMatchObject(lefts.map((x, row) => ({ x, y: 30 + 8 * row, font: "pixel" })));
});

test.each([
  [-1, []],
  [2.9, ["We 24 8"]],
  [6, ["Well, 24 20"]],
  [7, ["Well, 24 20", "世 20 8"]],
  [12, ["Well, 24 20", "世界 a 20 24", "👍🏽 32 8"]],
])("%d letters are drawn, each where it will end up", async (count, lines) => {
  const game = await talk('columns="6" align="right" letters="n"');
  game.set("page", 1);
  game.set("n", count);
  expect(game.draw().items.map((item) => item.kind === "text" && `${item.text} ${item.x} ${item.width}`)).toEqual(
    lines,
  );
});

test("letters that are not finite draw the whole text, with one warning", async () => {
  const game = await talk('letters="1 / page"');
  const faults = faultsOf(game);
  expect([game.draw(), run(game, 1).draw()]).toMatchObject(Array(2).fill({ items: [{ text: "Hi" }] }));
  expect(faults).toHaveLength(1);
});
