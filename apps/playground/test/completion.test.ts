import { loadGame } from "@tagcade/loader";
import { expect, test } from "vitest";
import { typingAt } from "../src/completion/context.js";
import { helpAt } from "../src/completion/hover.js";
import { pathInGame } from "../src/completion/included-at.js";
import { offerFor } from "../src/completion/options.js";
import { HOPPER } from "./site.js";

const files = new Map([
  ["hopper.xml", HOPPER],
  ["hud.xml", "<part/>"],
]);
const build = { ...(await loadGame(HOPPER)), project: { main: "hopper.xml", files, plugins: [] }, plugins: [] };
const offered = (before: string, isAsked = true) =>
  offerFor(typingAt(before), "", isAsked, build).options.map(({ label }) => label);

const OBJECT = '<tagcade><object name="a">';
const RULE = `${OBJECT}<collision>`;

test("an empty file is offered <tagcade> first", () => {
  expect([offered("")[0], offered("<")[0]]).toEqual(["<tagcade>", "tagcade"]);
});

test.for([
  ["<tagcade><", ["window", "object", "objects", "state", "variable", "include"], ["circle"]],
  [`${OBJECT}<`, ["circle", "collision", "input", "timer", "cx"], ["bounce"]],
  ['<tagcade><object name="a" ', ["x", "cx", "position", "enabled"], ["name", "type"]],
  [`${OBJECT}<circle `, ["radius", "color", "name"], []],
  [`${OBJECT}<circle color="`, ["red"], ["color.red"]],
  [`${OBJECT}<circle color="color.`, ["color.red"], ["red"]],
  [`${OBJECT}<input button="a `, ["left"], []],
  ['<tagcade><state shows="wall ', ["hopper"], []],
  ["<tagcade><state><shows>", ["hopper"], []],
  ['<tagcade><object position="1, 2-str', ["stride", "random"], []],
  ['<tagcade><object x="wall.', ["wall.cx"], []],
  [`${RULE}<set there="1" `, ["stride", "self.vx", "self.cx", "variable"], ["there", "self.width"]],
  [`${RULE}<inc wall.`, ["wall.x"], []],
  [`${RULE}<dec there="s`, ["stride"], []],
  ['<tagcade><variables a="s', ["stride"], []],
  ['<tagcade><include path="', ["hud.xml"], ["hopper.xml"]],
  ["<part><", ["object", "bounce", "include"], []],
  ["<world><joint ", ["name", "gib", "position"], []],
  ['<world><joint><gib color="', ["color.red"], ["red"]],
  ["<game><", ["objects"], ["object", "include"]],
  ["<game><objects><object ", ["name"], ["x", "enabled"]],
  ["<game><objects><object><position><x>wall.", ["wall.x"], ["wall.cx", "random"]],
])("after %s come %j and not %j", ([before, wanted, unwanted]) => {
  expect(offered(before)).toEqual(expect.arrayContaining(wanted));
  expect(offered(before).filter((label) => unwanted.includes(label))).toEqual([]);
});

test("no list opens over a number", () => {
  expect([offered('<tagcade><object x="1'), offered('<tagcade><object x="1 + ', false)]).toEqual([[], []]);
});

test("a part is completed as in the place of its include, even in a circle", () => {
  const texts = {
    "a.xml": '<tagcade><object><include path="parts/b.xml"/></object></tagcade>',
    "parts/b.xml": "<part><timer><include path='c.xml'/></timer></part>",
    "d.xml": '<part><include path="d.xml"/></part>',
  };
  const project = { main: "a.xml", files: new Map(Object.entries(texts)), plugins: [] };
  expect(pathInGame(["part", "if"], "parts/c.xml", project)).toEqual(["tagcade", "object", "timer", "if"]);
  expect(pathInGame(["part"], "d.xml", project)).toEqual(["part"]);
});

const LOGIC = `<tagcade><window name="L" width="9" height="9"/><kept best="0"/><list name="steps">1, 2</list>
  <routine name="hurt" takes="amount"><dec self.health="amount"/></routine>
  <group name="foes" class="enemy" count="2"><circle radius="1"/><variables health="3"/></group></tagcade>`;
const logicBuild = { ...build, ...(await loadGame(LOGIC)) };
const INPUT = '<tagcade><state><input button="z">';

test.for([
  ["<tagcade><", ["kept", "list", "routine"], ["when"]],
  [`${OBJECT}<`, ["when", "sequence"], ["routine"]],
  [`${INPUT}<`, ["let", "each", "repeat", "call", "spawn", "tween", "go", "restart", "load"], ["bounce"]],
  [`${INPUT}<pop `, ["if"], []],
  [`${INPUT}<pop if="c`, ["count", "clamp", "and", "time", "steps", "best", "foes", "enemy"], []],
  [`${INPUT}<pop if="count(foes, it.`, ["it.health", "it.age"], []],
  [`${INPUT}<pop if="down(r`, ["right", "rightclick"], ["random"]],
  [`${INPUT}<call routine="`, ["hurt"], []],
  [`${INPUT}<call routine="hurt" `, ["amount", "object"], ["best"]],
  [`${INPUT}<spawn object="foes" `, ["x", "speed", "health"], ["best", "age"]],
  [`${INPUT}<tween `, ["seconds", "ease", "best"], []],
  [`${INPUT}<each of="`, ["foes", "enemy"], []],
  [`${INPUT}<each of="foes" as="foe"><die object="`, ["foe"], []],
  [`${INPUT}<each of="foes" as="foe"><set `, ["foe.health", "foe.x"], []],
  [`${INPUT}<let a="1"/><if test="1"><let b="2"/></if><repeat as="i"><let c="x`, ["a", "i"], ["b", "c"]],
  ['<tagcade><routine takes="p q"><set ', ["p", "q"], []],
  ["<tagcade><list>b", ["best"], []],
  ["<game><objects><object><position><x>c", ["cos"], ["count", "clamp"]],
])("among the words of logic, after %s come %j and not %j", ([before, wanted, unwanted]) => {
  const labels = offerFor(typingAt(before), "", true, logicBuild).options.map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(wanted));
  expect(labels.filter((label) => unwanted.includes(label))).toEqual([]);
});

test.for([
  ["<spawn", /Brings in/],
  ["<pop if", /while this is false/],
  ['<pop if="1 + overlaps', /box that overlaps/],
  ['<set best="foes.age', /seconds/],
  ['<set best="best', /one run to the next/],
  ['<set best="steps', /list of 2/],
  ['<call routine="hurt', /takes amount/],
  ['<let time="1"/><set best="time', /local/],
])("the pointer over the end of %s explains it", ([before, help]) => {
  expect(helpAt(typingAt(INPUT + before), logicBuild)).toMatch(help);
});
