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
