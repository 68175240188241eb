import { readFileSync } from "node:fs";
import { circle, gameXml, objectXml, pair, rectangle } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { ERRORS, severityOf, WARNINGS } from "../src/diagnostics/codes.js";
import { loadGame } from "../src/index.js";
import { at, faults, grid, group, SOLID, STILL, squares } from "./loading.js";

const one = (parts: Parameters<typeof objectXml>[1], game?: Parameters<typeof gameXml>[1]) =>
  gameXml([objectXml("a", parts)], game);
const plain = one({});
const onKey = (command: string) => one({ variables: { lives: 3 } }, { keys: { a: command } });
const when = (condition: string) => one({ variables: { lives: 3 } }, { conditions: condition });
const DOT = "<circle><radius>1</radius></circle>";
const rule = (commands: string) => `<collisions><enabled>true</enabled><collision>${commands}</collision></collisions>`;

const MISTAKES: [code: string, xml: string, message: RegExp][] = [
  ["empty-file", "<!-- nothing -->", /empty/],
  ["cut-off-file", plain.slice(0, plain.indexOf("<velocity>")), /inside <object>, opened at line 4/],
  ["mismatched-tag", plain.replace("</position>", ""), /<\/object> does not close <position>/],
  ["bad-xml", plain.replace('name="a"', 'name="a'), /closing quote/],
  ["bad-xml", plain.replace('name="a"', "name=“a”"), /curly/],
  ["bad-xml", plain.replace('name="a"', "name= class=b"), /"name" has no value/],
  ["bad-xml", plain.replace("Test", "R & B"), /&amp;/],
  ["declared-entity", `<!DOCTYPE game [<!ENTITY a "b">]>${plain}`, /refused/],
  ["wrong-root", "<Game/>", /lower case/],
  ["unknown-tag", plain.replaceAll("velocity>", "velocty>"), /did you mean <velocity>/],
  ["unknown-tag", plain.replaceAll("sprite>", "Sprite>"), /case-sensitive/],
  [
    "unknown-tag",
    plain.replace("<object ", "<thing ").replace("</object>", "</thing>"),
    /it takes <object> and <group>/,
  ],
  ["unknown-tag", one({ rules: "<group>true</group>" }), /<lockstep>/],
  ["unknown-tag", gameXml([squares("g", `<member><x>0</x><y>0</y>${SOLID}</member>`)]), /<object> beside the group/],
  ["unknown-type", onKey('<thing type="warp"/>'), /"warp"/],
  ["unknown-attribute", plain.replace('<object name="a"', '<object nmae="a"'), /did you mean "name"/],
  [
    "older-style",
    plain.replace(/<window.*<\/window>/, '<window name="t" width="9" height="9"/>'),
    /<width>9<\/width>.*<height>/,
  ],
  ["older-style", one({ rules: '<collision edge="all" action="bounce()"/>' }), /<bounce\/>/],
  ["missing-child", plain.replace(STILL, ""), /<object name="a"> needs <velocity>/],
  ["missing-child", gameXml([squares("g")]), /<member> or <group>/],
  ["missing-attribute", onKey("<push/>"), /state=/],
  ["missing-attribute", when('<condition object="a"><atleast>1</atleast></condition>'), /variable=/],
  ["duplicate-child", plain.replace(STILL, STILL + STILL), /twice/],
  ["conflicting-parts", one({ at: ['1 + <random min="0" max="1"/>', 0] }), /not both/],
  ["conflicting-parts", one({ rules: '<collision edge="all" object="a"/>' }), /two rules/],
  ["unexpected-text", plain.replace(STILL, "<velocity>0 0</velocity>"), /it takes <x> and <y>/],
  [
    "bad-value",
    one({ sprite: "<sprite><bitmap><row>*</row><row>**</row><row>..</row></bitmap></sprite>" }),
    /is 1 long, not 2/,
  ],
  ["unknown-word", one({ rules: '<collision edge="rigth"><wrap/></collision>' }), /did you mean "right"/],
  ["unknown-key", one({}, { keys: { ArrowLeft: "" } }), /did you mean "left"/],
  ["unknown-color", plain.replace("color.black", "black"), /"color.black"/],
  ["bad-expression", one({ at: ["(1 + 2", 0] }), /"\)"/],
  ["bad-expression", one({ at: ["random(1, 2)", 0] }), /<random min/],
  ["decimal-comma", one({ at: ["2 * 1,5", 0] }), /write 1\.5/],
  ["bad-arithmetic", one({ at: ["5 / zero", "a.x"] }, { globals: { zero: 0 } }), /5 \/ 0, which divides by zero/],
  ["out-of-range", one({ sprite: circle(-1) }), /<radius> is -1/],
  ["out-of-range", gameXml([objectXml("a", { sprite: grid(2.5, 1, DOT) })], { shows: ["a.2.1"] }), /whole/],
  ["not-constant", one({ sprite: grid("n", 1, DOT) }, { globals: { n: '<random min="1" max="2"/>' } }), /<columns>/],
  ["not-constant", one({}, { sounds: '<sound name="s"><rest><random min="1" max="2"/></rest></sound>' }), /<rest>/],
  [
    "circular-value",
    one({ at: ["ping", 0] }, { globals: { ping: "pong", pong: "a.x" } }),
    /ping -> pong -> a\.x -> ping/,
  ],
  ["bad-name", gameXml([objectXml("self")], { shows: [] }), /acting/],
  ["duplicate-name", gameXml([squares("g", at(0)), squares("g", at(0))]), /line 4/],
  ["unknown-name", one({ sprite: grid("colums", 1, DOT) }, { globals: { columns: 1 } }), /did you mean "columns"/],
  ["unknown-name", one({ at: ["lives", 0], variables: { lives: 1 } }), /"a.lives"/],
  ["unknown-name", gameXml([group("g", rectangle(1, 1), pair("position", ["nope", 0]), STILL, SOLID, at(0))]), /nope/],
  ["unknown-name", gameXml([group("g", rectangle("nope", 1), STILL, SOLID, at(0), at("g.width"))]), /nope/],
  ["unknown-object", gameXml([squares("g", at(0), at(1))], { shows: ["g.3"] }), /runs from "g.1" to "g.2"/],
  ["unknown-variable", onKey('<dec variable="a.livs"/>'), /did you mean "a.lives"/],
  [
    "unknown-variable",
    when('<condition variable="a.lives"><atmost>0</atmost></condition>'),
    /object="a" variable="lives"/,
  ],
  [
    "unknown-variable",
    gameXml([group("g", rectangle(1, 1), STILL, rule('<inc variable="self.n"/>'), at(0), at(1))]),
    /"g.1", which inherits this from the group "g" \(line 4\)/,
  ],
  ["unknown-variable", one({ actions: { go: '<accelerate direction="up" burn="fuel">1</accelerate>' } }), /"fuel"/],
  ["unknown-sprite", one({ rules: '<collision><become sprite="b"/></collision>' }), /"a" has no sprite "b"/],
  ["unknown-action", onKey('<trigger object="a" action="go"/>'), /"a" has no action "go"/],
  ["unknown-state", onKey('<push state="mian"/>'), /did you mean "main"/],
  ["unknown-sound", onKey('<play sound="beep"/>'), /beep/],
  ["unknown-key-set", plain.replace("<inputs>", '<inputs keys="k">'), /"k"/],
  ["misplaced-self", onKey('<reset object="self"/>'), /in a state/],
  ["misplaced-self", one({}, { globals: { v: "self.x" } }), /no one object/],
  [
    "incomplete-object",
    gameXml([squares("g", at(0), "<member><x>1</x></member>")]),
    /"g.2" has no <y> in its <position>.* sprite, velocity and collisions from the group "g"/,
  ],
  [
    "incomplete-object",
    gameXml([group("g", rectangle(1, 1), STILL, group("h", at(0), at(1)), at(2))]),
    /"h.1" and 2 more have no <collisions>/,
  ],
  [
    "incomplete-object",
    gameXml([squares("g", "<member><sprite><circle/></sprite><x>0</x><y>0</y></member>")]),
    /<radius>.*replaces the <rectangle>/,
  ],
  ["incomplete-object", one({ sprite: "<sprite><circle/></sprite>" }), /"a" has no <radius>/],
  [
    "grid-mismatch",
    one({ sprite: grid(1, 1, DOT) + grid(2, 1, DOT).replace("<sprite", '<sprite name="b"') }),
    /differ/,
  ],
  ["misplaced-command", onKey('<hop direction="up">1</hop>'), /belongs in an action/],
  ["missing-heading", one({ actions: { go: "<thrust>1</thrust>" } }), /<heading>/],
];

test.each(MISTAKES)("one mistake is one error: %s (%#)", async (code, xml, message) => {
  expect(await faults(xml)).toMatchObject([{ severity: "error", code, message: expect.stringMatching(message) }]);
});

test("every mistake is reported, sorted by place, with the caret on the word", async () => {
  const xml = gameXml([
    objectXml("a", { at: ["1 +\n  nope", 0] }),
    objectXml("b", { sprite: circle("1 +"), rules: '<collision class="x"/>' }),
  ]);
  const found = await faults(xml, { path: "g.xml" });
  expect(found.map(({ code }) => code)).toEqual(["unknown-name", "bad-expression", "unknown-class"]);
  expect(found[0]).toMatchObject({ file: "g.xml", line: 5, column: 3 });
});

test("a global declared twice takes the later value, with a warning", async () => {
  const { definition, warnings } = await loadGame(gameXml([], { globals: { v: 1, "v ": 2 } }));
  expect(definition.variables).toMatchObject([{ name: "v", value: 2 }]);
  expect(warnings).toMatchObject([{ severity: "warning", code: "duplicate-variable" }]);
});

test("the manual lists every code with its severity, and no other", () => {
  const [loading = ""] = readFileSync(new URL("../../../docs/diagnostics.md", import.meta.url), "utf8").split(
    "## While playing",
  );
  const rows = [...loading.matchAll(/^\| `([\w-]+)` \| (\w+) \|/gm)].map(([, code, severity]) => [code, severity]);
  expect(Object.fromEntries(rows)).toEqual(
    Object.fromEntries([...ERRORS, ...WARNINGS].map((code) => [code, severityOf(code)])),
  );
});
