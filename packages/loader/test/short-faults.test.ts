import { gameXml } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";
import { faults, withFiles } from "./loading.js";
import { BOX, expectOneError, short } from "./short.js";

const thing = (attributes = "", inside = "") => `<object name="a" ${attributes}>${BOX}${inside}</object>`;
const group = (attributes = "", inside = "") => `<group name="g" ${attributes}>${BOX}${inside}</group>`;
const label = (content) => `<object name="a"><text content="${content}" size="9"/></object>`;
const FILES = withFiles({ "self.xml": '<part><include path="self.xml"/></part>', "a.world": "<world/>" });

test.each([
  [thing('‸velocty="1, 0"'), "unknown-attribute", 'did you mean "velocity"?'],
  [thing('‸lives="3"'), "unknown-attribute", 'write <variables lives="3"/>'],
  [thing('‸type="pixel"'), "unknown-attribute", "write <type>pixel</type>"],
  [thing("\n  class=\"a &amp; b\"\n  ‸drag = '2'"), "out-of-range", '"drag" is 2'],
  [thing('velocity="‸1,5, 0"'), "decimal-comma", 'write "1.5, 0"'],
  [thing('position="‸1 2"'), "bad-value", 'write "1, 2"'],
  [thing('position="1, ‸lfet"'), "unknown-name", '"lfet"'],
  [thing('x="1" y="1" ‸cx="3"'), "conflicting-parts", 'by "cx" here, and by "x" at line 3, column 18'],
  [thing('position="1, 2" ‸y="3"'), "conflicting-parts", "its y is given twice"],
  [`‸${thing('cy="1"')}`, "incomplete-object", "has no x, the other half of its position"],
  [
    thing('enabled="true"', '<collisions ‸enabled="false"/>'),
    "duplicate-child",
    '"enabled" is given twice in <object>',
  ],
  [thing("", '<collisions/><collisions ‸enabeld="true"/>'), "unknown-attribute", 'did you mean "enabled"?'],
  [thing("", "<timers/><timers>‸hello</timers>"), "unexpected-text", "<timers> cannot hold"],
  [thing("", '‸<circle radius="2"/>'), "conflicting-parts", "or give each a name of its own"],
  [thing("", "‸<colision/>"), "unknown-tag", "did you mean <collision>?"],
  [thing("", '<input button="z"><set self.x="1" ‸self.heading="1"/></input>'), "missing-heading", 'add heading="0"'],
  [thing("", '<input button="z"><set type="‸2"/></input>'), "unknown-type", '<set variable="type">2</set>'],
  [thing('‸symbol="#"'), "bad-map", "needs a <map> in a group"],
  ['‸<object name="a"/>', "incomplete-object", "has no shape"],
  ['<object name="a"><circle radius="1" color="‸rde"/></object>', "unknown-color", 'did you mean "red"?'],
  ['<object name="a"><bitmap>\n **\n *‸x</bitmap></object>', "unknown-color", "palette"],
  [group('‸count="2"', "<member/>"), "conflicting-parts", "is its own member"],
  [group("", '<member ‸hidden="true"/>'), "unknown-attribute", "make this an <object>"],
  [group("", '<variables hp="1"/><member><variables ‸hpp="2"/></member>'), "unknown-variable", 'did you mean "hp"?'],
  [group('symbol="#"', '<map gap="1, 1">\n###\n<!-- # -->\n#‸?#\n</map>'), "bad-map", "row 2, column 2"],
  [group('symbol="#"', '<map gap="1, 1">\n###\n‸# #\n</map>'), "bad-value", 'an empty tile is a "." here'],
  [group('symbol="#"', '<map gap="1, 1">#‸<row>#</row></map>'), "conflicting-parts", "as text or as <row>s"],
  [`<state name="s" shows="a ‸b"/>${thing()}`, "unknown-object", 'named "b"'],
  ['<state name="s"><inputs/><inputs keys="‸k"/></state>', "unknown-key-set", '"k"'],
  ['<variables ‸high-score="1"/>', "bad-name", 'rename it "high_score"'],
  ['<variables ‸not="1"/>', "bad-name", "reserved"],
  [`<object name="‸it">${BOX}</object>`, "bad-name", "reserved"],
  [label("a {‸scor}"), "unknown-name", '"scor"'],
  [label("a ‸{b"), "bad-value", "write {{ for a brace"],
  [label("a ‸\\t"), "bad-value", "is no escape"],
  [label("a ‸{1:x}"), "bad-value", "{score:5}"],
  [`<include path="‸none.xml"/>${thing('x="lost" y="0"')}`, "missing-file", "(game.xml -> none.xml)"],
  ['<include path="‸../../a.xml"/>', "refused-path", "leaves the root folder"],
  ['<include path="‸a.world"/>', "wrong-root", "a part's is <part>"],
  ["‸<include>a.xml</include>", "missing-attribute", '<include path="a.xml"/>'],
  ['‸<objct name="a"></object>', "mismatched-tag", "did you mean <object>?"],
])("%s", (marked, code, words) => expectOneError(marked, code, words, FILES));

test("a circle of parts is named", async () => {
  const found = await faults(short('<include path="self.xml"/>'), FILES);
  expect(found).toMatchObject([{ file: "self.xml", code: "circular-include" }]);
});

test("rows of text count against the limit on nodes", async () => {
  const text = short(`<object name="a"><bitmap>${"* ".repeat(200)}</bitmap></object>`);
  expect(await faults(text, { limits: { nodes: 100 } })).toMatchObject([{ code: "node-limit" }]);
});

describe("a <game>", () => {
  const HINT = "rename the root to <tagcade>";
  const long = (sprite, x = "0") =>
    gameXml([
      `<object name="a"><sprite>${sprite}</sprite><position><x>${x}</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity><collisions><enabled>false</enabled></collisions></object>`,
    ]);
  const circle = (more = "") => `<circle><radius>1</radius>${more}</circle>`;

  test.each([
    long('<circle radius="1"/>'),
    long(circle("<color>red</color>")),
    long(circle(), "random(1, 2)"),
    long(circle(), "a.cy"),
    long("<bitmap>** **</bitmap>"),
  ])("is told of the short form, which allows %#", async (text) => {
    expect((await faults(text)).map(({ message }) => message)).toEqual([expect.stringContaining(HINT)]);
  });

  test("is not, of what is wrong there too", async () => {
    const messages = (await faults(long(circle("<color>red</color>"), "lost"))).map(({ message }) =>
      message.includes(HINT),
    );
    expect(messages).toEqual([true, false]);
  });
});
