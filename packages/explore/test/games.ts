// Small games of different kinds, none of which random keys would win.

import { gameXml, objectXml, pair, rectangle, stateXml } from "@tagcade/testing/xml";

const WAYS = ["left", "right", "up", "down"];
const byWay = (make) => Object.fromEntries(WAYS.map((way) => [way, make(way)]));

export const push = (state) => `<push state="${state}"/>`;
export const when = (variable, test, threshold, commands) =>
  `<condition variable="${variable}"><${test}>${threshold}</${test}>${commands}</condition>`;
export const ending = (name) => stateXml(name, { keys: { space: "<reset/>" } });
export const walking = byWay((way) => `<trigger object="hero" action="${way}"/>`);

const noneLeft = (name, commands) => `<condition object="${name}"><remaining>0</remaining>${commands}</condition>`;
const on = (name, commands) => `<collision object="${name}">${commands}</collision>`;
const timer = (kind, seconds, commands) => `<timer><${kind}>${seconds}</${kind}>${commands}</timer>`;

export const hero = (rules, at = [22, 22]) =>
  objectXml("hero", {
    at,
    sprite: rectangle(14, 14),
    rules: `<collision edge="all"><stick/></collision>${rules}`,
    actions: byWay((way) => `<move direction="${way}">3</move>`),
  });

/** Tiles of 20 pixels. `kinds` gives each symbol its group's name and rules. */
function map(rows, kinds) {
  const groups = Object.entries(kinds).map(
    ([symbol, [name, rules = "", traits = ""]]) =>
      `<group name="${name}">${traits}<collisions>${rules}</collisions><member symbol="${symbol}"/></group>`,
  );
  return `<group name="map">${rectangle(20, 20)}${pair("position", [0, 0])}${pair("velocity", [0, 0])}<collisions><enabled>true</enabled></collisions><map>${rows.map((row) => `<row>${row}</row>`).join("")}${pair("gap", [20, 20])}</map>${groups.join("")}</group>`;
}

/** The flag is beside the start, behind a door whose key is at the far end. No test mentions the key. */
export const KEY_AND_DOOR = gameXml(
  [
    map(
      [
        "########################",
        "#..D.F#.....#.....#....#",
        "#.#####.###.#.###.#.##.#",
        "#.....#...#...#...#.#..#",
        "#####.###.#####.###.#.##",
        "#...#.....#...#.....#..#",
        "#.#.#######.#.########.#",
        "#.#.........#..........#",
        "#.####################.#",
        "#....................#.#",
        "####################.###",
        "#K...................###",
        "########################",
      ],
      {
        "#": ["walls"],
        D: ["door", on("hero", "<if><value>keys</value><atleast>1</atleast><die/></if>")],
        K: ["key", on("hero", '<inc variable="keys"/><die/>')],
        F: ["flag", on("hero", "<die/>")],
      },
    ),
    hero(on("walls", "<stick/>") + on("door", "<stick/>")),
  ],
  {
    size: [200, 160],
    area: [480, 260],
    camera: "hero",
    globals: { keys: 0 },
    keys: walking,
    conditions: noneLeft("flag", push("won")),
    states: [ending("won")],
  },
);

/** Three rounds of coins, with a screen between them that puts the coins back, and pits that cost the only life. */
export const ROUNDS = gameXml(
  [
    map(["................", "....~....o....~.", "..o...~~.....o..", "~~~~..~...~~~~..", "o.......o.~.o..."], {
      o: ["coins", on("hero", "<die/>")],
      "~": ["pits", on("hero", '<dec variable="lives"/>')],
    }),
    hero("", [2, 2]),
  ],
  {
    size: [320, 100],
    globals: { round: 1, lives: 1 },
    keys: { ...walking, p: push("paused") },
    conditions:
      when("lives", "atmost", 0, push("lost")) +
      when("round", "atleast", 4, push("won")) +
      noneLeft("coins", `<reset object="coins"/><reset object="hero"/>${push("cleared")}`),
    states: [
      stateXml("paused", { keys: { p: "<pop/>" } }),
      stateXml("cleared", { timers: timer("every", 1, '<inc variable="round"/><pop/>') }),
      ending("won"),
      ending("lost"),
    ],
  },
);

/** A bird must keep clear of the floor, the ceiling and a wall with a gap for half a minute. Only a timer tells. */
export const SURVIVAL = gameXml(
  [
    objectXml("bird", {
      at: [40, 100],
      traits: pair("acceleration", [0, 0.25]),
      rules: '<collision edge="all"><inc variable="hits"/></collision><collision><inc variable="hits"/></collision>',
    }),
    ...[0, 150].map((y) =>
      objectXml(`wall${y}`, {
        at: [300, y],
        velocity: [-3, 0],
        sprite: rectangle(30, 90),
        rules: '<collision edge="left"><wrap/></collision>',
      }),
    ),
  ],
  {
    globals: { hits: 0 },
    keys: { space: '<set variable="bird.vy">-4</set>' },
    conditions: when("hits", "atleast", 1, push("lost")),
    timers: timer("after", 30, push("won")),
    states: [ending("won"), ending("lost")],
  },
);

/** Eight small targets in a large window must each be clicked, with few clicks to spare. */
export const GALLERY = gameXml(
  [
    `<group name="ducks">${rectangle(6, 6)}${pair("position", ['<random min="0" max="990"/>', '<random min="0" max="790"/>'])}${pair("velocity", [0, 0])}<collisions><enabled>true</enabled>${on("shot", "<die/>")}</collisions><member><count>8</count></member></group>`,
    objectXml("shot", { at: [-9, -9], velocity: [0, 0.01], sprite: rectangle(1, 1) }),
  ],
  {
    size: [1000, 800],
    globals: { shots: 11 },
    keys: {
      click: '<dec variable="shots"/><set variable="shot.x">pointer.x</set><set variable="shot.y">pointer.y</set>',
    },
    conditions: noneLeft("ducks", push("won")) + when("shots", "atmost", 0, push("lost")),
    states: [ending("won"), ending("lost")],
  },
);

const shove = Object.entries({ left: ["vx", 3], right: ["vx", -3], top: ["vy", 3], bottom: ["vy", -3] })
  .map(
    ([side, [axis, pace]]) =>
      `<collision object="hero" side="${side}"><set variable="self.${axis}">${pace}</set></collision>`,
  )
  .join("");

/** Two crates must be pushed into a hole, and one that reaches a wall is stuck there. */
export const CRATES = gameXml(
  [
    map(["..........", "..........", "...C......", "..........", "......C...", "..........", "........O.", "."], {
      C: ["crates", `${shove}<collision edge="all"><stick/></collision>${on("hole", "<die/>")}`, "<drag>0.5</drag>"],
      O: ["hole"],
    }),
    hero(on("crates", "<stick/>")),
  ],
  { size: [240, 200], keys: walking, conditions: noneLeft("crates", push("won")), states: [ending("won")] },
);

/** The flag is a long way off, and most of the time allowed is gone before anything shows for it. */
export const RACE = gameXml([objectXml("flag", { at: [2900, 200], rules: on("hero", "<die/>") }), hero("")], {
  area: [3000, 240],
  globals: { time: 60 },
  keys: walking,
  conditions: noneLeft("flag", push("won")) + when("time", "atmost", 0, push("lost")),
  timers: timer("every", 0.6, '<dec variable="time"/>'),
  states: [ending("won"), ending("lost")],
});

/** No state binds a key. The head is put a tile further with each press, and the gate lifts only while a key is held. */
export const OWN_KEYS = `<tagcade><window name="Test" width="320" height="240"/><variables score="0"/>
<state name="main">
  <object name="hud"><text content="SCORE {score}" size="8"/></object>
  <object name="head" cx="5" cy="5"><rectangle width="10" height="10"/>
    <input button="right d"><inc self.cx="10"/></input><input button="left"><dec self.cx="10"/></input>
    <input button="down"><inc self.cy="10"/></input><input button="up"><dec self.cy="10"/></input>
    <collision edge="all"><stick/></collision>
  </object>
  <object name="gate" position="300, 200"><rectangle width="10" height="10"/>
    <input button="space"><move direction="up">2</move></input>
    <collision edge="top"><inc score="1"/><die/></collision>
  </object>
  <group name="food" count="3" position="60, 150" gap="90, -50"><rectangle width="10" height="10"/>
    <collision object="head"><inc score="1"/><die/></collision>
  </group>
  <condition variable="score" atleast="4"><push state="won"/></condition>
</state><state name="won"/></tagcade>`;
