import { circle, gameXml, objectXml, pair, rectangle, stateXml } from "@tagcade/testing/xml";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Fault } from "../src/diagnostics/fault.js";
import { parseExpression } from "../src/expressions/parse-expression.js";
import { LoadError, loadGame, loadWorld } from "../src/index.js";
import { DEFAULT_LIMITS } from "../src/limits/limits.js";
import { at, bone, grid, group, joint, SOLID, STILL, withFiles } from "./loading.js";

const named = (name: string, shape: string) => `<sprite name="${name}">${shape}</sprite>`;
const RANDOM = '<random min="1" max="k"/>';

const GAME = gameXml(
  [
    objectXml("ship", {
      class: "hero",
      sprite:
        named("a", `<line>${pair("from", [0, 0])}${pair("to", [4, "k"])}</line>`) +
        named("b", "<bitmap><row>.*</row><row>**</row><scale>2</scale></bitmap>") +
        '<animation><interval>1</interval><frame sprite="a"/><frame sprite="b"/></animation>',
      traits: `${pair("acceleration", [0, 1])}<heading>0</heading><drag>0.1</drag>`,
      rules:
        '<collision edge="all"><wrap/></collision><collision object="rocks" sprite="a"><faster>2</faster><dec variable="self.fuel"/><stick/><become sprite="b"/></collision>',
      actions: {
        go: '<thrust burn="fuel">1</thrust><fire object="rocks"/><jump direction="up"><distance>k</distance></jump>',
      },
      variables: { fuel: "wall.width" },
      timers: `<timer><every>${RANDOM}</every><play sound="beep"/></timer>`,
    }),
    objectXml("wall", {
      sprite: grid(2, "k", `${pair("padding", [RANDOM, 1])}<circle><radius>2</radius></circle>`),
      at: [RANDOM, 0],
    }),
    objectXml("score", {
      sprite: "<sprite><text><number>ship.fuel</number><size>9</size></text></sprite>",
      at: ["window.right - self.width", 0],
    }),
    group(
      "rocks",
      rectangle(10, 10),
      STILL,
      "<hidden>true</hidden>",
      SOLID,
      group("big", circle(5), at("self.width", 2)),
      "<member><x>1</x><y>ship.y</y><count>k</count><gap><x>5</x></gap></member>",
    ),
  ],
  {
    globals: { k: 2 },
    sounds: '<sound name="beep"><volume>1</volume><note pitch="A4" to="9">1</note><rest>1</rest></sound>',
    keys: { "a up": '<trigger object="ship" action="go"/>' },
    conditions: '<condition class="hero" variable="fuel"><atmost>0</atmost><push state="over"/></condition>',
    states: [stateXml("over")],
  },
);

const ACTOR = `<actor name="a" puppet="arm"><action name="go"><turn joint="hip"><by>1</by></turn><learn joint="hip"><target>1 2</target><frames>2</frames></learn><wait>1</wait></action><action name="on"><perform action="go"/></action><repeat action="on"/></actor>`;
const FILES = withFiles({ "arm.puppet": `<puppet><name>arm</name>${joint("hip", bone(2))}</puppet>` });

const WORLD = `<world><name type="string">w</name><mass type="number">2</mass><floor type="plane"><p1>0 0</p1><p2 type="vector">1 1 1</p2><color>#fff</color></floor>${joint(
  "post",
  '<position>1,2</position><orientation type="vector">0 0 9</orientation><limits><min>-5</min><max>5</max></limits>',
  "<gib><thickness>2</thickness><color>#f00</color><input><position>1 1</position></input><output><name>top</name><position>0 4</position></output><output><name>arm</name><position>4 0</position></output></gib>",
  joint("top"),
)}<world><joint><puppet>arm.puppet</puppet></joint>${ACTOR}</world></world>`;

const LEVEL = gameXml(
  [
    objectXml("crane", {
      sprite: "<sprite><puppet>arm.puppet</puppet><scale>2</scale></sprite>",
      traits: "<fixed>true</fixed>",
      rules:
        '<collision side="top"><if><value>other.vx</value><atleast>pointer.x</atleast><atmost>area.width</atmost><stick/><else><steer toward="hero">2</steer></else></if></collision>',
      actions: {
        go: `<tell to="self.hip" message="reach">${pair("target", [1, 2])}<frames>2</frames></tell><tell to="crane.a" message="perform" action="on"/><set variable="hero.vy">self.blocked.top</set>`,
      },
    }).replace("</object>", `${ACTOR}</object>`),
    group(
      "level",
      circle(1),
      pair("position", [0, 0]),
      STILL,
      SOLID,
      `<map><row>#P</row><row>.#</row>${pair("gap", [2, 2])}</map>`,
      group("walls", '<member symbol="#"/>'),
      '<member symbol="P" name="hero"/>',
    ),
  ],
  { area: [900, 900], camera: "hero" },
);

const DRESSED = `<tagcade><window name="t" width="99" height="99" font="pixel"/><variables k="2"/><palette>r red h #ffffff80</palette>
<sheet name="s" cell="2, 1" scale="k" margin="0"><palette>g green</palette>rg*h ..rr</sheet><list name="l"><item>a b</item><item>c</item></list>
<sound name="m" tempo="90"><tune wave="sine" volume="1">C4 -:2</tune><tune>E4:1/2</tune></sound>
<group name="g" position="1, 2"><image name="a" sheet="s" frames="0-3" interval="1" frame="k" scale="2"/><image name="b" sheet="s" then="a" if="self.vx"/>
<hitbox size="k, 2" offset="1, 1"/><draw opacity="time" zoom="1, k" pivot="0, 0" tint="red" tile="all" parallax="0.5"/><member/><member><hitbox radius="1"/><draw depth="self.y"/></member></group>
<object name="o" cx="5" cy="g.height"><text content="{l[k]} {length(l[0])}" size="9" columns="3" align="right" letters="k"/></object>
<object name="p"><bitmap palette="q blue" if="k">qr ..</bitmap></object>
<object name="arm"><puppet><joint name="hip"/><clip name="c" end="loop"><track joint="hip" ease="in"><key at="0">1</key><key at="1">2</key></track></clip></puppet>
<actor><action name="go"><learn joint="hip" clip="d"><key at="0">1 2</key></learn><play clip="d" speed="2"/><stop clip="c" frames="2"/></action></actor>
<input button="z"><tell to="arm" message="play" clip="c" speed="k"/><play sound="m" pitch="k"/></input></object>
<state name="on" shows="g o" music="m"><camera object="o" slack="8, 4" lag="1" offset="camera.x, 0"/></state><state name="off" over="on"/></tagcade>`;

const SAMPLES = [
  ["dressed game", DRESSED, loadGame],
  ["game", GAME, loadGame],
  ["level", LEVEL, loadGame],
  ["world", WORLD, loadWorld],
] as const;

const pieces = (pattern: RegExp) => (xml: string) =>
  [...xml.matchAll(pattern)].map((match) => ({ start: match.index, text: match[1] ?? match[0] }));
/** Whole elements, attributes, values and single characters. */
const KINDS = [
  /(?=(<(\w+)[^<>]*\/>|<(\w+)\b[^<>]*>.*?<\/\3>))/gs,
  / \w+="[^"]*"/g,
  /(?<=[>"])[^<>"=]+(?=["<])/g,
  /./g,
].map(pieces);
const ODD = [
  "",
  "0",
  "-1",
  "1e308",
  "self.x",
  "self",
  "score.width",
  "ship.fuel",
  "__proto__",
  "constructor",
  "1/0",
  RANDOM,
];

const edit = fc.record({ kind: fc.constantFrom(0, 0, 0, 1, 2, 2, 2, 3), from: fc.nat(), to: fc.nat(), how: fc.nat(3) });

function mutate(xml: string, { kind, from, to, how }: { kind: number; from: number; to: number; how: number }) {
  const found = KINDS[kind]?.(xml) ?? [];
  const [target, other] = [found[from % found.length], found[to % found.length]];
  if (!target || !other) return xml;
  const replacement = [
    kind === 2 ? ODD[to % ODD.length] : "",
    target.text + target.text,
    other.text,
    target.text + other.text,
  ][how];
  return xml.slice(0, target.start) + replacement + xml.slice(target.start + target.text.length);
}

test.each(SAMPLES)("the %s that is mutated loads cleanly", async (_, xml, load) => {
  expect((await load(xml, FILES)).warnings).toEqual([]);
});

test.each(SAMPLES)("a mutated %s either loads as plain data, or gives diagnostics", async (_, xml, load) => {
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
    const outcome = await load(edits.reduce(mutate, xml), FILES).catch((error) =>
      error instanceof LoadError ? error : Promise.reject(error),
    );
    if (!(outcome instanceof LoadError))
      return void expect(JSON.parse(JSON.stringify(outcome.definition))).toStrictEqual(outcome.definition);
    expect(outcome.diagnostics.some(({ severity }) => severity === "error")).toBe(true);
    for (const { code, message, line, column } of outcome.diagnostics) {
      expect(code).not.toBe("builder-error");
      expect(message).not.toMatch(/\n|undefined|NaN|\[object/);
      expect(Math.min(line, column)).toBeGreaterThan(0);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test("any text either parses as an expression, or gives a fault", () => {
  const token = fc.oneof(
    fc.constantFrom(..."+ - * / % ^ ( ) , . 1 2.5 1e999 e min sqrt a.b 青 −".split(" "), " "),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const property = fc.property(fc.array(token, { maxLength: 12 }), (tokens) => {
    let outcome: unknown;
    try {
      outcome = parseExpression(tokens.join(""), DEFAULT_LIMITS);
    } catch (error) {
      return void expect(error).toBeInstanceOf(Fault);
    }
    expect(JSON.parse(JSON.stringify(outcome))).toEqual(outcome);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
