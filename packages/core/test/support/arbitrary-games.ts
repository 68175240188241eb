import { circle, gameXml, pair, rectangle, stateXml } from "@tagcade/testing/xml";
import fc from "fast-check";
import type { Game } from "../../src/index.js";
import { bitmap, every, input, named, pool, rule, trigger } from "./play.js";

const joined = (parts: fc.Arbitrary<string>, minLength: number, maxLength: number) =>
  fc.array(parts, { minLength, maxLength }).map((list) => list.join(""));

// Round numbers make ties and flush touches, and the others make everything else.
const coordinate = fc.oneof(
  fc.integer({ min: 0, max: 15 }).map((n) => n * 10),
  fc.integer({ min: -900, max: 16_000 }).map((n) => n / 101),
);
const speed = fc.oneof(
  fc.constantFrom(0, 0, 1, -2, 5, -10, 45, '<random min="-4" max="4"/>'),
  fc.integer({ min: -900, max: 900 }).map((n) => n / 70),
);
const side = fc.constantFrom(2, 10, 10, 10, 20, 7.3, 90);
const shape = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(side, side).map(([width, height]) => rectangle(width, height)) },
  { weight: 2, arbitrary: fc.constantFrom(2.5, 5, 12).map(circle) },
  fc.constant(bitmap(["*.*", ".*.", "**."], 3)),
);

const ANYWHERE = [
  "<bounce/>",
  "<bounce/>",
  "<bounce/>",
  "<reverse/>",
  "<reset/>",
  "<die/>",
  "<stop/>",
  '<inc variable="self.n"/>',
  '<move direction="down">7</move>',
  '<become sprite="b"/>',
  '<reset object="g0"/>',
  '<release object="pool">2</release>',
  '<if><value>self.blocked.bottom</value><atleast>1</atleast><set variable="self.vy">-4</set><else><dec variable="self.x"/></else></if>',
];
const touchRule = fc
  .tuple(
    fc.constantFrom(
      "",
      "",
      'class="red"',
      'class="blue"',
      'object="g0"',
      'object="pool"',
      'object="g1.1"',
      'unless="blue"',
      'sprite="a"',
      'side="bottom"',
    ),
    joined(
      fc.constantFrom(
        ...ANYWHERE,
        "<carry/>",
        "<deflect>50</deflect>",
        "<stick/>",
        "<stick/>",
        '<set variable="other.vx">self.vy</set>',
        '<steer away="g0">2</steer>',
      ),
      1,
      2,
    ),
  )
  .map(([filter, commands]) => rule(filter, commands));
const edgeRule = fc
  .tuple(
    fc.constantFrom("all", "all", "horizontal", "top"),
    fc.constantFrom(...ANYWHERE, "<wrap/>", "<wrap/>", "<stick/>", "<stick/>"),
  )
  .map(([edge, commands]) => rule(`edge="${edge}"`, commands));

const ACTIONS = {
  a: '<move direction="left">3</move>',
  b: '<hop direction="up">10</hop>',
  c: '<jump direction="right"><distance>30</distance><seconds>0.05</seconds></jump>',
  e: '<steer toward="g0">3</steer>',
  d: '<fire object="pool"/><accelerate direction="down">0.5</accelerate>',
};

const group = fc.record({
  looks: fc.tuple(shape, shape),
  velocity: fc.tuple(speed, speed),
  traits: fc.constantFrom("", "", "", pair("acceleration", [0, 0.5]), "<heading>30</heading><drag>0.02</drag>"),
  kind: fc.constantFrom("", "", "", "", "<lockstep>true</lockstep>", "<type>pixel</type>"),
  rules: joined(fc.oneof(touchRule, edgeRule), 0, 3),
  timer: fc.constantFrom("", "", every(7, "<reverse/>"), every(5, '<fire object="pool"/>')),
  places: fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 9 }),
});

/** Small, crowded games that use most of the language. The larger ones are searched by grid. */
export const arbitraryGame = fc.array(group, { minLength: 2, maxLength: 5 }).map((groups) => {
  const objects = groups.map(
    (
      { looks, velocity, traits, kind, rules, timer, places },
      index,
    ) => `<group name="g${index}" class="${index % 2 ? "blue" : "red"}">
      ${named("a", looks[0])}${named("b", looks[1])}${pair("velocity", velocity)}${traits}
      <collisions><enabled>true</enabled>${kind}${rules}</collisions>
      <actions>${Object.entries(ACTIONS)
        .map(([name, commands]) => `<action name="${name}">${commands}</action>`)
        .join("")}</actions>
      <variables><variable name="n">0</variable></variables>${timer && `<timers>${timer}</timers>`}
      ${places.map(([x, y]) => `<member><x>${x}</x><y>${y}</y></member>`).join("")}</group>`,
  );
  // The oracle would compare the pixels of big boxes again after every touch.
  const hasPixels = groups.some(({ kind }) => kind.includes("pixel"));
  const sized = objects.map((xml) => (hasPixels ? xml.replace(/(width|height)>90</g, "$1>14<") : xml));
  const keys = {
    ...Object.fromEntries(Object.keys(ACTIONS).map((key) => [key, trigger("g1", key)])),
    p: '<push state="other"/>',
    r: "<reset/>",
  };
  const other = stateXml("other", { shows: ["g0", "pool"], keys: { p: "<pop/>" } });
  return gameXml([...sized, pool("pool", 4, [3, -6], rule('edge="all"', "<die/>"))], {
    size: [160, 160],
    keys,
    states: [other],
  });
});

/** For each frame, a key that goes down or up, or none. */
export const arbitraryKeys = fc.array(fc.tuple(fc.constantFrom(..."aabbccddeeprxxxxxxxxxx"), fc.boolean()), {
  minLength: 40,
  maxLength: 40,
});

export function stepWith(game: Game, [key, down]: [string, boolean]) {
  if (down) game.press(key);
  else game.release(key);
  game.step();
}

const PLACINGS = [
  '<set self.x="self.y" self.y="self.x"/>',
  '<set g0.cx="80"/>',
  '<inc self.cy="10" self.n="99"/>',
  '<reset object="g1"/>',
  '<reveal object="pool"/>',
  '<become sprite="b"/>',
  '<set self.vx="0" self.vy="0"/>',
];

const stillGroup = fc.record({
  looks: fc.tuple(shape, fc.oneof(shape, fc.constant('<sprite><text content="n {self.n}\\n-" size="8"/></sprite>'))),
  vx: fc.constantFrom(0, 0, 0, 3),
  rules: joined(
    fc.oneof(
      touchRule,
      edgeRule,
      fc.constantFrom(...PLACINGS).map((each) => rule("", each)),
    ),
    0,
    3,
  ),
  commands: fc.array(fc.constantFrom(...PLACINGS, ...Object.values(ACTIONS)), { minLength: 3, maxLength: 3 }),
  timer: fc.tuple(fc.constantFrom(1, 2, 7), fc.constantFrom(...PLACINGS, '<move direction="left">10</move>')),
  places: fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 9 }),
});

/** The same in the short form, where most things stand still until a command places them. */
export const arbitraryShortGame = fc.array(stillGroup, { minLength: 2, maxLength: 5 }).map((groups) => {
  const objects = groups.map(
    ({ looks, vx, rules, commands, timer, places }, index) =>
      `<group name="g${index}" class="${index % 2 ? "blue" : "red"}" vx="${vx}">
      ${named("a", looks[0])}${named("b", looks[1])}<variables n="0"/>${rules}${index % 2 ? every(...timer) : ""}
      ${["a b", "b c", "d e"].map((keys, at) => input(keys, commands[at])).join("")}
      ${places.map(([x, y]) => `<member cx="${x}" y="${y}"/>`).join("")}</group>`,
  );
  const shows = groups.map((_, index) => `g${index}`).join(" ");
  return `<tagcade><window name="Test" width="160" height="160"/>${objects.join("")}${pool("pool", 4, [0, 0], rule("", "<die/>"))}
    <state name="main" shows="${shows} pool">${input("p", '<push state="other"/>')}${input("r", "<reset/>")}</state>
    <state name="other" shows="g0 pool">${input("p", "<pop/>")}</state></tagcade>`;
});

export const BOTH_FORMS = [
  ["<game>", arbitraryGame],
  ["<tagcade>", arbitraryShortGame],
] as const;
