import { describe, expect, test } from "vitest";
import { loadGame } from "../src/index.js";
import { BOX, plain, short } from "./short.js";

const define = async (...parts: string[]) => plain((await loadGame(short(...parts))).definition);
const ROW = `<group name="row" class="foe" count="3">${BOX}<variables hp="1"/></group>`;

async function commandsOf(commands: string, ...parts: string[]) {
  const { roles } = await define(
    '<variables n="0"/>',
    `<object name="a">${BOX}<input button="z">${commands}</input></object>`,
    ROW,
    ...parts,
  );
  return roles[0].inputs[0].commands;
}

const n = { op: "global", name: "n" };

describe("a starting value", () => {
  test.each([
    ["1 + 1 == 2 and not 2 lt 1", 1],
    ["0 or 3 >= 4", 0],
    ["not 0 and 0", 0],
    ["-2 ^ 2 le -4", 1],
    ["if(zero, 1 / zero, 5)", 5],
    ["zero and 1 / zero", 0],
    ["clamp(7, 0, 5) + lerp(0, 8, 0.25) + hypot(3, 4) + mod(-1, 4)", 15],
    ["angle(-1, 0) + angle(0, 0) + angle(0, 1)", 450],
    ["xs[1.5] + xs[3] + length(xs)", 12],
    ["time + row.3.index", 2],
  ])("%s is %d", async (text, value) => {
    const { variables } = await define(
      `<variables v="${text}" zero="0"/><list name="xs" size="5">1, max(6, 7),</list>`,
      ROW,
    );
    expect(variables[0].value).toBe(value);
  });

  test("takes a list's item by the member's place", async () => {
    const { objects } = await define(
      '<list name="xs">5, 9</list>',
      `<group name="g" count="length(xs)" x="xs[self.index]" y="0">${BOX}</group>`,
    );
    expect(objects.map(({ position }) => position.x)).toEqual([5, 9]);
  });

  test("names a kept value, which may start otherwise", async () => {
    const { variables } = await define('<kept n="3"/><variables twice="2 * n"/>');
    expect(variables).toEqual([
      { name: "twice", value: { op: "*", args: [2, n] } },
      { name: "n", value: 3, isKept: true },
    ]);
  });
});

test("a command's if is an <if> around all that it assigns", async () => {
  expect(await commandsOf('<set n="1" self.x="2" if="n"/>')).toEqual(
    await commandsOf('<if value="n != 0" atleast="1"><set n="1" self.x="2"/></if>'),
  );
});

test("a local hides a global to the end of its list, and frees its slot there", async () => {
  const [inner, made, after] = await commandsOf('<if test="1"><let n="n"/><inc n="1"/></if><let k="1"/><inc n="k"/>');
  expect(inner.value.commands.map(({ value }) => value)).toEqual([
    { values: [{ name: "n", slot: 0, value: n }] },
    { variable: { op: "local", name: "n", slot: 0 }, amount: 1 },
  ]);
  expect([made.value.values[0].slot, after.value.variable]).toEqual([0, n]);
});

test("a query inside an <each> has a slot of its own", async () => {
  const [{ value }] = await commandsOf(
    '<each of="foe" as="b"><set b.hp="count(row, it.x > b.x)"/><die object="b"/></each>',
  );
  const [b, it] = [
    { by: "slot", name: "b", slot: 0 },
    { by: "slot", name: "it", slot: 1 },
  ];
  const args = [it, b].map((of) => ({ op: "part", of, name: "x" }));
  expect(value.of).toEqual({ by: "class", name: "foe" });
  expect(value.commands[0].value.amount).toEqual({
    op: "count",
    of: { by: "name", name: "row" },
    slot: 1,
    value: { op: ">", args },
  });
  expect(value.commands[1]).toEqual({ type: "die", value: { object: "b" }, selections: { b } });
});

test("a call gives its values in the order that the routine takes them", async () => {
  const [{ value }] = await commandsOf(
    '<call routine="r" q="2" p="1"/>',
    '<routine name="r" takes="p q"><set n="p - q"/></routine>',
  );
  expect(value).toEqual({ routine: "r", values: [1, 2] });
});

test("an input with an if replaces no other", async () => {
  const input = (value, test = "") => `<input button="z" ${test}><set n="${value}"/></input>`;
  const { states } = await define(
    `<variables n="0"/><state name="s">${input(1) + input(2, 'if="n"') + input(3) + input(4, 'if="n"')}</state>`,
  );
  expect(states[0].inputs.map(({ commands }) => commands[0].value.amount)).toEqual([3, 2, 4]);
});

test("a state draws all those that it is over, with their camera", async () => {
  const { states } = await define(
    ROW,
    '<state name="a" shows="row.1"><camera object="row.1"/></state><state name="b" over="a"><show object="row.2" still="true"/></state><state name="c" over="b" shows="row.3"/>',
  );
  expect(states[2]).toMatchObject({ shows: ["row.3"], still: ["row.2", "row.1"], camera: "row.1" });
});

test("several maps give each object a place in each, and the area a least size", async () => {
  const maps = '<map gap="100, 10">#.</map><map>.#@ #..</map>';
  const { objects, levels, leastArea, window } = await define(
    `<group name="room" symbol="#">${BOX + maps}<object name="hero" symbol="@"/></group>`,
  );
  expect(objects.map(({ name, hidden, layout }) => [name, hidden, ...layout.places])).toEqual([
    ["room.1", false, { x: 0, y: 0 }, { x: 100, y: 0 }],
    ["room.2", true, null, { x: 0, y: 10 }],
    ["hero", true, null, { x: 200, y: 0 }],
  ]);
  expect(levels).toEqual([
    {
      name: "room",
      maps: [
        { width: 200, height: 10 },
        { width: 300, height: 20 },
      ],
    },
  ]);
  expect([window.area, leastArea]).toEqual([undefined, { width: 200, height: 200 }]);
});
