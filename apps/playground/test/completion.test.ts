import { loadGame } from "@tagcade/loader";
import { expect, test } from "vitest";
import { helpIn, offered as offeredIn, optionsIn, typingIn } from "./typed.js";

const SHORT = '<variables stride="30" there="0"/><object name="hopper"/><object name="wall"/>';
const LONG = '<objects><object name="wall"></object></objects>';

/** The names stand above what is being typed. */
const withNames = (before: string) =>
  before.replace("<tagcade>", `$&${SHORT}`).replace("<game><objects>", `<game>${LONG}<objects>`);
const offered = (before: string, isAsked = true) =>
  offeredIn({ "game.xml": withNames(before), "hud.xml": "<part/>" }, {}, isAsked);

const OBJECT = '<tagcade><object name="a">';
const RULE = `${OBJECT}<collision>`;

test("an empty file is offered <tagcade> first", () => {
  expect([offered("")[0], offered("<")[0], offered("tag")[0]]).toEqual(["tagcade", "tagcade", "tagcade"]);
  expect(optionsIn("")[0].template).toMatch(/^<tagcade>\s*<window name=/);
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
  [`${RULE}<set there="1" `, ["stride", "self.vx", "self.cx", "other.x", "variable"], ["there", "self.width"]],
  [`${RULE}<inc wall.`, ["wall.x"], []],
  [`${RULE}<dec there="s`, ["stride"], []],
  ['<tagcade><variables a="s', ["stride"], []],
  ['<tagcade><include path="', ["hud.xml"], ["game.xml"]],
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
  const files = {
    "a.xml": '<tagcade><object><variables hp="1"/><include path="parts/b.xml"/></object></tagcade>',
    "parts/b.xml": "<part><timer><include path='c.xml'/></timer></part>",
  };
  const inPart = (text: string) =>
    offeredIn({ ...files, "parts/c.xml": `<part><include path="c.xml"/>${text}</part>` });
  expect(inPart("<¦")).toEqual(expect.arrayContaining(["fire", "set"]));
  expect(inPart("<¦")).not.toContain("bounce");
  expect(inPart("<set ¦/>")).toContain("self.hp");
});

const IN_GAME = (inside: string) => `<tagcade><window name="W" width="9" height="9"/>${inside}</tagcade>`;
const IN_OBJECT = (inside: string) => IN_GAME(`<object name="a"><circle radius="1"/>${inside}</object>`);
const PAIR = `<object name="b"><circle name="big" radius="2"/><variables ammo="1"/><action name="shoot"/></object>`;

test.for([
  ["what is given only once", IN_GAME("<¦"), ["object"], ["window"]],
  ["a second root", "<tagcade/><¦", [], ["tagcade", "world"]],
  ["an attribute that comes later", IN_GAME('<object ¦ x="1"/>'), ["y"], ["x", "cx", "position"]],
  ["an attribute that is a child already", IN_GAME("<object ¦><drag>1</drag></object>"), ["heading"], ["drag"]],
  ["the other half of a choice", IN_OBJECT('<text content="a" ¦/>'), ["size"], ["number"]],
  ["a second way to steer", IN_OBJECT('<timer><steer toward="a" ¦/></timer>'), ["object"], ["away", "direction"]],
  ["a touch's command in an edge's rule", IN_OBJECT('<collision edge="all"><¦</collision>'), ["wrap"], ["carry"]],
  ["an edge's command in a touch's rule", IN_OBJECT("<collision><¦</collision>"), ["carry"], ["wrap"]],
  ["a wait outside a sequence", IN_OBJECT("<timer><¦</timer>"), ["repeat"], ["wait"]],
  ["a wait in an each", IN_OBJECT('<sequence><each of="a"><¦</each></sequence>'), ["set"], ["wait"]],
  ["a symbol with no map", IN_GAME("<group ¦/>"), ["count"], ["symbol", "kind"]],
  ["self in a state", IN_GAME('<state><timer every="s¦"/></state>'), ["sin"], ["self", "other"]],
  ["a query in a starting value", IN_GAME('<object x="c¦"/>'), ["cos"], ["count"]],
  [
    "another's variable as self's",
    IN_OBJECT('<variables hp="1"/><timer every="self.¦"/>').replace("</tagcade>", PAIR),
    ["self.hp"],
    ["self.ammo"],
  ],
  [
    "another's look",
    IN_OBJECT('<circle name="small"/><timer><become sprite="¦"/></timer>').replace("</tagcade>", PAIR),
    ["small"],
    ["big"],
  ],
  [
    "its own action for another",
    IN_OBJECT('<action name="own"/><timer><trigger object="b" action="¦"/></timer>').replace("</tagcade>", PAIR),
    ["shoot"],
    ["own"],
  ],
])("it does not offer %s", ([, text, wanted, unwanted]) => {
  expect(offeredIn(text)).toEqual(expect.arrayContaining(wanted));
  expect(offeredIn(text).filter((label) => unwanted.includes(label))).toEqual([]);
});

test.for([
  IN_GAME("¦"),
  IN_OBJECT("¦"),
  IN_OBJECT("¦").replace("<circle", '<circle name="one"'),
  IN_OBJECT('<collision edge="all">¦</collision>'),
  IN_OBJECT("<collision>¦</collision>"),
  IN_OBJECT('<input button="a"><if test="1">¦<else/></if></input>'),
  IN_OBJECT('<timer every="1">¦</timer>'),
  IN_OBJECT("<sequence>¦</sequence>"),
  IN_GAME('<routine name="r">¦</routine>'),
  IN_GAME('<state name="s"><when test="1">¦</when></state>'),
  IN_GAME('<group name="g" x="1" y="1"><circle radius="1"/><member>¦</member></group>'),
])("the loader lets each tag that is offered stand in %s", async (text) => {
  const options = optionsIn(text);
  const refusals = [];
  for (const { template } of options) {
    const written = template.replace(/#\{[^}]*\}/g, "").replaceAll('=""', '="1"');
    const { diagnostics = [] } = await loadGame(text.replace("¦", written)).catch((error) => error);
    refusals.push(
      ...diagnostics
        .filter(({ code }) => /unknown-tag|misplaced|duplicate-child|bad-xml/.test(code))
        .map(({ message }) => message),
    );
  }
  expect(options.length).toBeGreaterThan(10);
  expect(refusals).toEqual([]);
});

test("names come from the text as it is now, which need not load", () => {
  const text = '<tagcade><sound name="pop"><state name="a"></sound><object name="late" <state name="b" music="¦"';
  expect(offeredIn(text)).toEqual(["pop"]);
  expect(offeredIn(IN_OBJECT('<text content="HP {sc¦}"/>').replace("</tagcade>", '<variables score="0"/>'))).toContain(
    "score",
  );
});

test.for([
  ["<a><b/><c></c><d", { kind: "tag", tag: { element: { tag: "a" } }, word: "d" }],
  ["<a><!-- <b> --></", { kind: "end-tag", tag: { element: { tag: "a" } } }],
  ['<a><b x="1>2" y', { kind: "attribute", tag: { element: { tag: "b" } }, word: "y" }],
  ["<a x='1' keys='up do", { kind: "value", word: "do", attribute: "keys" }],
  ['<a><b wi¦dth="1"/></a>', { kind: "attribute", word: "wi", attribute: "width" }],
  ["<?xml?><x>2 - frog.wi", { kind: "text", word: "frog.wi" }],
])("it knows what is being typed in %s", ([text, expected]) => {
  expect(typingIn(text).typing).toMatchObject(expected);
});

test("no tag is offered inside quotes", () => {
  expect(typingIn('<tagcade><window name="<obj¦"/></tagcade>').typing).toBeUndefined();
});

test("nothing is being typed in a comment", () => {
  expect(["<a><!-- <b¦ --></a>", "<a><!-- <b"].map((text) => typingIn(text).typing?.kind)).toEqual([
    undefined,
    undefined,
  ]);
});

const LOGIC = `<tagcade><window name="L" width="9" height="9"/><kept best="0"/><list name="steps">1, 2</list>
  <routine name="hurt" takes="amount"><dec self.health="amount"/></routine>
  <group name="foes" class="enemy" count="2"><circle radius="1"/><variables health="3"/></group></tagcade>`;
const withLogic = (before: string) => before.replace("<tagcade>", LOGIC.replace("</tagcade>", ""));
const { definition } = await loadGame(LOGIC);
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
  const labels = offeredIn(withLogic(before));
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
  expect(helpIn(withLogic(INPUT + before), { definition })).toMatch(help);
});
