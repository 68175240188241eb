import { circle, objectXml, pair, rectangle } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { selectObjects } from "../src/index.js";
import { at, define, grid, group, SOLID, STILL, squares } from "./loading.js";

const CELL = "<rectangle><width>10</width><height>4</height></rectangle>";

test("a member takes from its group each half that it leaves out", async () => {
  const lane = group(
    "lane",
    rectangle(10, 10),
    "<position><y>100</y></position>",
    pair("velocity", [-2, 3]),
    SOLID,
    "<member><x>10</x></member>",
    '<member name="odd"><position><x>5</x><y>6</y></position><velocity><x>1</x></velocity></member>',
    "<member><x>30</x></member>",
  );
  expect((await define([lane])).objects).toMatchObject([
    { name: "lane.1", groups: ["lane"], position: { x: 10, y: 100 }, velocity: { x: -2, y: 3 } },
    { name: "odd", position: { x: 5, y: 6 }, velocity: { x: 1, y: 3 } },
    { name: "lane.3", position: { x: 30, y: 100 }, velocity: { x: -2, y: 3 } },
  ]);
});

test("count and gap stand for evenly spaced members, and the gap may read self", async () => {
  const spaced = "<member><x>20</x><y>1</y><count>n + 1</count><gap><x>self.width * 2</x></gap></member>";
  const { objects } = await define([squares("row", spaced, at(0))], { globals: { n: 2 } });
  expect(objects.map(({ name, position }) => [name, position.x, position.y])).toEqual([
    ["row.1", 20, 1],
    ["row.2", 40, 1],
    ["row.3", 60, 1],
    ["row.4", 0, 0],
  ]);
});

test("an inner group adds rules and timers, and wins on equal names", async () => {
  const parts = (command: string, worth: number) =>
    `<collisions><enabled>true</enabled><collision><${command}/></collision></collisions><actions><action name="go"><move direction="up">${worth}</move></action></actions>` +
    `<variables><variable name="worth">${worth}</variable><variable name="${command}">0</variable></variables><timers><timer><after>${worth}</after></timer></timers>`;
  const definition = await define([
    group("outer", rectangle(1, 1), STILL, parts("stop", 1), group("inner", parts("die", 2), at(0)), at(1)),
  ]);
  const [inner, outer] = definition.objects;
  expect(inner).toMatchObject({
    name: "inner.1",
    groups: ["outer", "inner"],
    variables: [{ name: "worth", value: 2 }, { name: "stop" }, { name: "die" }],
  });
  expect(outer?.name).toBe("outer.1");
  expect(definition.roles[inner?.role ?? -1]).toMatchObject({
    rules: [{ commands: [{ type: "stop" }] }, { commands: [{ type: "die" }] }],
    actions: [{ name: "go", commands: [{ value: { amount: 2 } }] }],
    timers: [{ seconds: 1 }, { seconds: 2 }],
  });
  expect(selectObjects(definition, "outer")).toHaveLength(2);
});

test("a partial sprite changes the inherited one, another shape replaces it, and a new name adds one", async () => {
  const text = "<sprite><text><content>Hi</content><size>8</size><color>#f00</color></text></sprite>";
  const member = (sprite: string) => `<member>${sprite}</member>`;
  const { objects } = await define([
    group(
      "g",
      text,
      pair("position", [0, 0]),
      STILL,
      SOLID,
      member("<sprite><text><number>7</number></text></sprite>"),
      member(circle(3)),
      member(circle(3).replace("<sprite", '<sprite name="b"')),
    ),
  ]);
  expect(objects.map(({ sprites }) => sprites)).toEqual([
    [{ kind: "number", number: 7, size: 8, color: "#ff0000" }],
    [{ kind: "circle", radius: 3, color: "#ffffff" }],
    [
      { kind: "text", content: "Hi", columns: 2, size: 8, color: "#ff0000" },
      { name: "b", kind: "circle", radius: 3, color: "#ffffff" },
    ],
  ]);
});

test("members share their group's parts by reference", async () => {
  const [a, b] = (await define([squares("g", at(0), at(1))])).objects;
  for (const part of ["sprites", "groups", "velocity", "collisions", "variables", "role"] as const)
    expect(a?.[part]).toBe(b?.[part]);
});

test("the outermost lockstep is the block, and on a plain object it means nothing", async () => {
  const lockstep = "<collisions><enabled>true</enabled><lockstep>true</lockstep></collisions>";
  const rules = "<lockstep>true</lockstep>";
  const { objects } = await define([
    group("fleet", rectangle(1, 1), STILL, lockstep, group("row", lockstep, at(0))),
    objectXml("wall", { sprite: grid(1, 1, CELL), rules }),
    objectXml("lone", { rules }),
  ]);
  expect(objects.map(({ block }) => block)).toEqual(["fleet", "wall", undefined]);
});

test("a grid's cells are made column by column, a size and a padding apart", async () => {
  const { objects } = await define([
    objectXml("wall", { sprite: grid(2, 2, pair("padding", [5, 1]) + CELL), at: [20, 30] }),
  ]);
  expect(objects.map(({ name, grid, position }) => [name, grid, position.x, position.y])).toEqual([
    ["wall.1.1", "wall", 20, 30],
    ["wall.1.2", "wall", 20, 35],
    ["wall.2.1", "wall", 35, 30],
    ["wall.2.2", "wall", 35, 35],
  ]);
});

test("a grid picks its random position, size and padding once for all its cells", async () => {
  const random = '<random min="1" max="9"/>';
  const sprite = grid(3, 1, `${pair("padding", [random, 0])}<circle><radius>${random}</radius></circle>`);
  const { objects, draws } = await define([objectXml("g", { sprite, at: [random, 0] })]);
  expect(draws).toEqual([
    { op: "random", args: [1, 9] },
    { op: "random", args: [1, 9] },
  ]);
  expect(objects[0]?.position.x).toEqual(draws[0]);
  expect(objects[2]?.sprites).toMatchObject([{ radius: { op: "draw", index: 0 } }]);
  const first = (name: string) => ({ op: "object", owner: "g.1.1", name });
  const pitch = { op: "+", args: [first("width"), { op: "draw", index: 1 }] };
  expect(objects[2]?.position.x).toEqual({ op: "+", args: [first("x"), { op: "*", args: [2, pitch] }] });
});

const THREE = squares("g", at(0), at(1), at(2));

test.each([
  ["before", [objectXml("g.2"), THREE]],
  ["after", [THREE, objectXml("g.2")]],
])("a name that a member has by its number cannot also be given %s it", async (_, objects) => {
  await expect(define(objects)).rejects.toThrow('the name "g.2" is used twice');
});

test.each(["g.0", "g.4", "g.02", "g.2e0", "g."])("%s is the name of no member of three", async (name) => {
  const { objects } = await define([THREE, objectXml(name)]);
  expect(objects.map((object) => object.name)).toEqual(["g.1", "g.2", "g.3", name]);
});

test.each(["12", " 12 ", "1<!-- 3 -->2", "<!-- 3 -->12", "&#49;2", "1<![CDATA[2]]>", "\r12\r\n"])(
  "a member's text %j is read as 12",
  async (text) => {
    expect((await define([squares("g", at(text))])).objects[0].position.x).toBe(12);
  },
);
