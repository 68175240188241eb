import { gameXml, type ObjectParts, objectXml, pair, rectangle, stateXml } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";
import { loadGame } from "../src/index.js";
import { at, faults, group, STILL } from "./loading.js";

type Game = Parameters<typeof gameXml>[1];

const warningsOf = async (xml: string) => (await loadGame(xml)).warnings;
const one = (parts: ObjectParts, game?: Game) => gameXml([objectXml("a", parts)], game);
const timer = (kind: string, seconds: number, commands: string) =>
  `<timer><${kind}>${seconds}</${kind}>${commands}</timer>`;
const touch = (commands: string, filter = "") => `<collision ${filter}>${commands}</collision>`;
const set = (name: string, value: string | number) => `<set variable="${name}">${value}</set>`;
const HIDDEN = "<hidden>true</hidden>";
const DIE = "<die/>";
const RESET_SELF = '<reset object="self"/>';

function holds(code: string, warned: Record<string, [string, RegExp]>, quiet: Record<string, string>) {
  test.each(Object.entries(warned))("warns: %s", async (_, [xml, message]) => {
    expect(await warningsOf(xml)).toMatchObject([{ code, message: expect.stringMatching(message) }]);
  });
  test.each(Object.entries(quiet))("is quiet: %s", async (_, xml) => {
    expect(await warningsOf(xml)).toEqual([]);
  });
}

describe("a name that no expression can read", () => {
  const globals = { speed: 5, "speed-2": 9 };
  const counted = { keys: { a: '<inc variable="speed-2"/>' }, globals };
  holds(
    "unreadable-name",
    {
      "read as a subtraction": [one({ at: ["speed-2", 0] }, { globals }), /"speed_2", or write "speed - 2"/],
      "in a random's end": [one({ at: ['<random min="0" max="2*speed-2"/>', 0] }, counted), /arithmetic/],
      "an object's variable": [one({ at: ["self.hp-1", 0], variables: { hp: 1, "hp-1": 2 } }), /"hp_1"/],
      "an object's name": [
        gameXml([objectXml("a"), objectXml("big-a", { at: ["big-a.y", 0] })], { globals: { big: 1 } }),
        /"big_a"/,
      ],
      "declared and of no use": [one({}, { globals: { "max-speed": 1 } }), /rename it "max_speed"/],
      "with a digit first": [one({}, { globals: { "1up": 1 } }), /"_1up"/],
    },
    {
      "only counted and tested": one(
        { variables: { "hit-count": 0 } },
        {
          globals: { "high-score": 0 },
          keys: { a: '<inc variable="a.hit-count"/>' },
          conditions: '<condition variable="high-score"><atleast>1</atleast></condition>',
        },
      ),
      "an object that is only shown and moved": gameXml([objectXml("player-1")], { keys: { a: set("player-1.x", 3) } }),
      "a subtraction with spaces, or of another number": one({ at: ["speed - 2", "speed-20 + speed-2.5"] }, counted),
      "a subtraction that spells an object's name": gameXml([objectXml("lane-1", { at: ["lane-1", "lane-1.5"] })], {
        globals: { lane: 1 },
      }),
      "letters of any script": one({ variables: { "2nd": 0 } }, { globals: { größe: 1, 青: 2 } }),
    },
  );

  test("the caret is on the name", async () => {
    const xml = one({ at: ["1 +\n speed-2", 0] }, { globals });
    expect(await warningsOf(xml)).toMatchObject([{ line: 5, column: 2 }]);
  });

  test.each([
    ["max-speed", one({ at: ["max-speed", 0] }, { globals: { "max-speed": 1 } })],
    ["top speed", one({ at: ["top speed", 0] }, { globals: { "top speed": 1 } })],
    ["player-1", gameXml([objectXml("player-1", { at: [0, "player-1.x"] })])],
  ])("where %s cannot be read at all, one error names it", async (name, xml) => {
    const message = expect.stringContaining(`"${name}" cannot be read here`);
    expect(await faults(xml)).toMatchObject([{ severity: "error", message }]);
  });

  test("another mistake in that expression keeps its own error", async () => {
    const found = await faults(one({ at: ["max-speed + nope", 0] }, { globals: { "max-speed": 1 } }));
    expect(found.map(({ message }) => /".*?"/.exec(message)?.[0])).toEqual(['"max-speed"', '"nope"']);
  });
});

describe("a variable that hides a property", () => {
  holds(
    "hidden-property",
    {
      "its own x": [one({ variables: { x: 7 } }), /hides the x of "a".*"my_x"/],
      "a global with its name": [one({}, { globals: { "a.vy": 1 } }), /"a.my_vy"/],
      "a heading": [one({ traits: "<heading>0</heading>", variables: { heading: 1 } }), /heading/],
      "another width": [one({ variables: { width: 3 } }), /width/],
    },
    {
      "the size that it gives": one(
        { sprite: rectangle("self.width", "a.height"), variables: { width: 3 } },
        { globals: { "a.height": 4 } },
      ),
      "no heading to hide": one({ variables: { heading: 1 } }),
      "a global of no object": one({}, { globals: { x: 1, "home.x": 2 } }),
    },
  );
});

describe("a look given to an animated object", () => {
  const looks = ["l", "r", "hurt"].map((name) => rectangle(1, 1).replace("<sprite", `<sprite name="${name}"`)).join("");
  const sprite = `${looks}<animation><interval>0.1</interval><frame sprite="l"/><frame sprite="r"/></animation>`;
  const hurt = '<become sprite="hurt"/>';
  const byName = '<become sprite="hurt" object="a"/>';
  const when = (commands: string) => `<condition object="a" variable="vx"><atmost>0</atmost>${commands}</condition>`;
  const toOther = touch('<become sprite="hurt" object="other"/>');
  holds(
    "overridden-look",
    {
      "in an action": [one({ sprite, actions: { go: hurt } }), /"a" has an <animation>.*"hurt"/],
      "by a key": [one({ sprite }, { keys: { a: byName } }), /from a timer/],
      "by a slow timer": [one({ sprite, timers: timer("every", 1, hurt) }), /"a"/],
      "to what is touched": [gameXml([objectXml("a", { sprite }), objectXml("b", { rules: toOther })]), /"a"/],
    },
    {
      "with no animation": one({ sprite: looks, actions: { go: hurt } }),
      "by a timer, in each frame": one({ sprite, timers: timer("every", 0, hurt) }),
      "while a condition holds": one({ sprite }, { conditions: when(byName) }),
      "by an action that a condition repeats": one(
        { sprite, actions: { go: hurt } },
        { conditions: when('<trigger object="a" action="go"/>') },
      ),
      "while it stands on something": one({ sprite, rules: touch(`<stick/>${hurt}`) }),
    },
  );
});

describe("an <after> timer of a pooled object", () => {
  const FIRE = '<fire object="shot"/>';
  const REVEAL = '<reveal object="shot"/>';
  const RELEASE = '<release object="shot"/>';
  const fuse = { timers: timer("after", 1, DIE) };
  const arms = timer("after", 1, set("self.vx", 1));
  const pooled = (shot: ObjectParts, other: ObjectParts, game: Game = {}) =>
    gameXml([objectXml("shot", { traits: HIDDEN, ...shot }), objectXml("a", other)], {
      states: [stateXml("over")],
      ...game,
    });
  const fired = (shot: ObjectParts, action = FIRE, keys = {}) =>
    pooled(shot, { actions: { go: action } }, { keys: { f: '<trigger object="a" action="go"/>', ...keys } });
  const latch = `<if><value>told</value><atmost>0</atmost>${set("told", 1)}${REVEAL}</if>`;
  const inGroup = group(
    "pool",
    rectangle(1, 1),
    STILL,
    HIDDEN,
    "<collisions><enabled>true</enabled></collisions>",
    `<timers>${fuse.timers}</timers>`,
    at(0),
    at(1),
  );
  holds(
    "spent-timer",
    {
      "a shot's fuse": [fired(fuse), /only once.*"shot".*<reset object="self"\/>/],
      "even in a game that can be started over": [fired(fuse, FIRE, { r: "<reset/>" }), /"shot"/],
      "even if an edge would reset it": [fired({ ...fuse, rules: touch(RESET_SELF, 'edge="all"') }), /"shot"/],
      "where a touch ends it": [fired({ timers: arms, rules: touch(DIE) }), /"shot"/],
      "a blast at each touch": [pooled(fuse, { rules: touch(RELEASE) }), /"shot"/],
      "once for a whole group": [
        gameXml([inGroup], { timers: timer("every", 1, '<reveal object="pool"/>') }),
        /"pool.1"/,
      ],
    },
    {
      "it resets itself": fired({ timers: timer("after", 1, RESET_SELF) }),
      "it is reset before each use": fired(fuse, `<reset object="shot"/>${FIRE}`),
      "its group is reset": gameXml([inGroup], { keys: { f: '<reset object="pool"/><reveal object="pool.2"/>' } }),
      "what it touches resets it": pooled(fuse, { rules: touch('<reset object="other"/>') }, { keys: { f: REVEAL } }),
      "the game is reset before each use": pooled(fuse, {}, { keys: { f: `<reset/>${REVEAL}` } }),
      "it never leaves play": fired({ timers: arms }),
      "it leaves play by a reset": fired({ timers: arms, rules: touch(RESET_SELF) }),
      "its timer repeats": fired({ timers: timer("every", 1, DIE) }),
      "it is brought in once": pooled(fuse, {}, { timers: timer("after", 1, REVEAL) }),
      "it is the blast of what dies once": pooled(fuse, { rules: touch(RELEASE + DIE) }),
      "a flag lets it in once": pooled(fuse, {}, { globals: { told: 0 }, keys: { f: latch } }),
      "it ends the round": fired({ timers: timer("after", 1, `${DIE}<push state="over"/>`) }),
    },
  );
});

describe("a rule whose collisions are disabled", () => {
  const rules = touch("<bounce/>", 'edge="all"');
  const shot = objectXml("shot", { enabled: false, traits: HIDDEN, rules });
  const bringing = (verb: string) =>
    gameXml([shot, objectXml("a", { timers: timer("every", 1, `<${verb} object="shot"/>`) })]);
  const ghosts = group("ghosts", "<collisions><enabled>false</enabled></collisions>", at(1));
  holds(
    "disabled-rule",
    {
      "at an edge": [one({ enabled: false, rules }), /edge rule never runs.*"a".*<enabled>true<\/enabled>/],
      "at a touch": [one({ enabled: false, rules: touch(DIE) }), /"a"/],
      "of all that it selects": [
        gameXml([
          objectXml("a", { rules: touch(DIE, 'class="wall"') }),
          objectXml("b", { class: "wall", enabled: false }),
        ]),
        /"b"/,
      ],
      "revealed, which does not enable them": [bringing("reveal"), /"shot"/],
    },
    {
      fired: bringing("fire"),
      released: bringing("release"),
      "only for an inner group": gameXml([
        group(
          "g",
          rectangle(1, 1),
          pair("position", [0, 0]),
          STILL,
          `<collisions><enabled>true</enabled>${rules}</collisions>`,
          at(0),
          ghosts,
        ),
      ]),
    },
  );
});

describe("a pool with nothing to give", () => {
  const bringing = (verb: string, shot: ObjectParts, game?: Game) =>
    gameXml([objectXml("a", { timers: timer("every", 1, `<${verb} object="shot"/>`) }), objectXml("shot", shot)], game);
  const unshown = (game?: Game) => bringing("release", { traits: HIDDEN }, { shows: ["a"], ...game });
  holds(
    "idle-pool",
    {
      "never out of play": [bringing("fire", {}), /<fire>.*"shot" never is; give it <hidden>true/],
      "only ever reset": [bringing("reveal", { rules: touch(RESET_SELF) }), /<reveal>/],
      "never shown": [unshown(), /add <show object="shot"\/>/],
    },
    {
      "a projectile": bringing("fire", { class: "projectile" }),
      "one that can die": bringing("reveal", {
        rules: touch(`<if><value>1</value><atleast>2</atleast><else>${DIE}</else></if>`),
      }),
      "shown by another state": unshown({ states: [stateXml("later", { shows: ["shot"] })] }),
      "a tally": unshown({ conditions: '<condition object="shot"><remaining>0</remaining></condition>' }),
      "a mark whose place is read": unshown({ keys: { a: set("a.x", "shot.x") } }),
    },
  );

  test("the caret is on the name", async () => {
    const xml = bringing("fire", {});
    const column = (xml.split("\n")[3] ?? "").indexOf("shot") + 1;
    expect(await warningsOf(xml)).toMatchObject([{ line: 4, column }]);
  });
});
