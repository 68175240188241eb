import { gameXml, objectXml, rectangle } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { loadGame } from "../src/index.js";
import { define } from "./loading.js";

const text = (what: string) => `<sprite><text>${what}<size>10</size></text></sprite>`;

test.each([
  ["2 + 3 * 4 - 1", 13],
  ["10 - 2 - 3", 5],
  ["-2 ^ 2", -4],
  ["2 ^ 3 ^ 2", 512],
  ["2 ^ -1", 0.5],
  ["-7 % 4", -3],
  ["-0", 0],
  ["round(-2.5) + round(2.5)", 1],
  ["min(3,2, 5)", 2],
  ["1e2 + .5", 100.5],
  ["window.width.center + window.bottom", 400],
  ["cos(pi)", -1],
])("%s is %d", async (written, value) => {
  expect((await define([], { globals: { v: written } })).variables).toMatchObject([{ name: "v", value }]);
});

test("a global wins over an object's variable, and that over its size", async () => {
  const { objects } = await define(
    [
      objectXml("probe", { at: ["a.b.height + a.b.width", "a.b.hit.points + a.b.x"] }),
      objectXml("a.b", { at: [4, 0], variables: { width: 1, height: 2, "hit.points": 30 } }),
    ],
    { globals: { "a.b.height": 100 } },
  );
  expect(objects[0]?.position).toEqual({ x: 101, y: 34 });
});

test("a height may be set by the width, and a heading makes the size a square", async () => {
  const { objects } = await define([
    objectXml("a", { sprite: rectangle(3, "self.width * 2"), at: ["self.height", "b.width"] }),
    objectXml("b", { sprite: rectangle(6, 8), traits: "<heading>0</heading>" }),
  ]);
  expect(objects[0]?.position).toEqual({ x: 6, y: 10 });
});

test("what reads a random value keeps the name", async () => {
  const { objects } = await define([objectXml("a", { at: ["r + k * 2", 0] })], {
    globals: { r: '<random min="0" max="k"/>', k: 2 },
  });
  expect(objects[0]?.position.x).toEqual({ op: "+", args: [{ op: "global", name: "r" }, 4] });
});

test("a command's amount keeps its globals, which can change", async () => {
  const { states } = await define([], {
    globals: { k: 2 },
    keys: { a: '<inc variable="k">k * (window.width / 2)</inc>' },
  });
  const k = { op: "global", name: "k" };
  expect(states[0]?.inputs[0]?.commands[0]?.value).toEqual({ variable: k, amount: { op: "*", args: [k, 160] } });
});

test("what is placed by a number's width keeps that name for later", async () => {
  const label = objectXml("label", { sprite: text("<number>score</number>"), at: ["edge - self.width", 3] });
  const [object] = (await define([label], { globals: { score: 100, edge: 50 } })).objects;
  expect(object?.position).toEqual({ x: 35, y: 3 });
  expect(object?.placement).toEqual({ x: { op: "-", args: [50, { op: "object", owner: "label", name: "width" }] } });
  expect(object?.sprites).toMatchObject([{ number: { op: "global", name: "score" } }]);
});

test("a shown ratio may start as 0 / 0", async () => {
  const { objects } = await define([objectXml("a", { sprite: text("<number>hits / shots</number>") })], {
    globals: { hits: 0, shots: 0 },
  });
  expect(objects[0]?.sprites).toMatchObject([{ number: { op: "/" } }]);
});

test.each([
  ["De\u0301ja\u0300", 4],
  ["青蛙!", 5],
  ["👩‍🚀", 2],
  ["\n  two\n  lines ", 9],
])("the text %j has %d columns", async (content, columns) => {
  const { objects } = await define([objectXml("a", { sprite: text(`<content>${content}</content>`) })]);
  expect(objects[0]?.sprites).toMatchObject([{ columns }]);
});

test("a long chain of objects, each placed by the next, needs no deep stack", async () => {
  const count = 20_000;
  const chain = Array.from({ length: count }, (_, i) =>
    objectXml(`o${i}`, { at: [i + 1 < count ? `o${i + 1}.x + 1` : 0, 0] }),
  );
  expect((await define(chain, { shows: [] })).objects[0]?.position.x).toBe(count - 1);
});

test("notes become hertz, and take their sound's wave", async () => {
  const sounds =
    '<sound name="s" wave="sine"><note pitch="A5" to="110">0.5</note><rest>1 / 4</rest><note pitch="Bb3" wave="noise">1</note></sound>';
  const flat = expect.closeTo(233.0819, 3);
  expect((await define([], { sounds })).sounds).toEqual([
    {
      name: "s",
      volume: 0.3,
      notes: [
        { wave: "sine", seconds: 0.5, pitch: 880, to: 110 },
        { wave: "rest", seconds: 0.25 },
        { wave: "noise", seconds: 1, pitch: flat, to: flat },
      ],
    },
  ]);
});

test("key sets are laid down in order, and a later binding replaces an earlier", async () => {
  const xml = gameXml([], { keys: { b: "<reset/>" } })
    .replace("<states>", '<states><keys name="k"><input button="a b"><pop/></input></keys>')
    .replace("<inputs>", '<inputs keys="k">');
  const { inputs = [] } = (await loadGame(xml)).definition.states[0] ?? {};
  expect(inputs.map(({ key, commands }) => [key, commands[0]?.type])).toEqual([
    ["a", "pop"],
    ["b", "reset"],
  ]);
});

test.each(["a_1.b2 * 2e1", "_x+.5", "1e", "a$b", "x\t-\n1"])(
  "%j reads the same beside a name in another script",
  async (sum) => {
    const outcome = (name: string) =>
      define([], { globals: { "a_1.b2": 1, _x: 2, x: 3, [name]: 0, v: `${name} + ${sum}` } }).then(
        ({ variables }) => variables.at(-1),
        ({ diagnostics }) => diagnostics.map(({ code, column }) => [code, column]),
      );
    expect(await outcome("青")).toEqual(await outcome("z"));
  },
);
