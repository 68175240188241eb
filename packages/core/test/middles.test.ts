import { FIELDS, SHORT_FIELDS } from "@tagcade/model";
import { objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { input, run, square, start, startShort } from "./support/play.js";

const label = (attributes: string, inside = "") =>
  `<variables n="1"/><object name="a" ${attributes}><text content="{n}" size="10"/>${input("z", '<set n="1000"/>')}${inside}</object>`;

test("cx and cy read and write the middle", async () => {
  const game = await startShort(square("a", 'position="20, 30"', input("z", '<set self.cx="self.cy" self.cy="100"/>')));
  expect(run(game, 1, "z").find("a")).toMatchObject({ x: 30, y: 95 });
});

test("a variable hides the middle", async () => {
  const hiding = square("a", 'position="20, 30"', `<variables cx="7"/>${input("z", '<inc self.cx="1"/>')}`);
  const game = await startShort(hiding + square("b", 'position="a.cx, a.cy"', input("z", '<inc self.cx="a.cx"/>')));
  expect(run(game, 1, "z").findAll()).toMatchObject([
    { x: 20, variables: { cx: 8 } },
    { x: 15, y: 35 },
  ]);
});

test("a game that lists no properties has only those of every game", async () => {
  const game = await start([objectXml("a")]);
  expect(SHORT_FIELDS.filter((name) => game.reader(name, "a"))).toEqual(FIELDS);
  expect(() => game.set("a.cx", 1)).toThrow(RangeError);
});

test("a text keeps its middle where it has moved to, and only on the axes that gave one", async () => {
  expect(run(await startShort(label('cx="50" y="0" vx="1"')), 10, "z").find("a")).toMatchObject({ x: 50, width: 20 });
  expect(run(await startShort(label('x="50" cy="9"')), 1, "z").find("a")).toMatchObject({ x: 50, width: 20 });
});

test("a change of look keeps the middle", async () => {
  const looks = '<text name="one" content="ab" size="8"/><text name="two" content="abcd\\nef" size="8"/>';
  const game = await startShort(
    `<object name="a" cx="50" cy="50">${looks}${input("z", '<become sprite="two"/>')}</object>`,
  );
  expect(run(game, 1, "z").find("a")).toMatchObject({ x: 42, y: 43, width: 16, height: 14 });
});

test.each([
  ['<reset object="self"/>', 40],
  ['<reset object="self"/><set n="1"/>', 47.5],
  ["<reset/>", 40],
])("%s puts a text that has grown back about its first middle", async (commands, x) => {
  const game = await startShort(label('cx="50" y="0"', input("m", '<inc self.x="33"/>') + input("r", commands)));
  expect(run(run(game, 1, "z m"), 1, "r").find("a")?.x).toBe(x);
});

test("a middle that names another text's size follows it", async () => {
  const other = '<object name="b" cx="a.width + 100" y="0"><text content="{m}" size="10"/></object>';
  const keys = input("m", '<set m="100"/>') + input("r", '<reset object="b"/>');
  const game = await startShort(`<variables m="1"/>${label("", keys)}${other}`);
  const middles = ["m", "z", "r"].map((key) => {
    const { x = 0, width = 0 } = run(game, 1, key).find("b") ?? {};
    return x + width / 2;
  });
  expect(middles).toEqual([105, 120, 120]);
});
