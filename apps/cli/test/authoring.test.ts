import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";
import { counterGame, ENTRY, folderWith } from "./drive.js";

const row = objectXml("row", { class: "logs" })
  .replace("<object", "<group")
  .replace("</object>", "<member><x>20</x><count>2</count><gap><x>252</x></gap></member></group>");

describe("check", () => {
  test("checks every file, and quotes each mistake with a caret under it", () => {
    const bad = gameXml([objectXml("a")])
      .replace("<position>", "\n<!-- 青蛙 --><positon>")
      .replace("</position>", "</positon>\n");
    const { status, stdout, stderr } = folderWith({ "bad.xml": bad, "a.xml": counterGame() }).tagcade(
      "check",
      "bad.xml",
      "a.xml",
    );
    expect([status, stdout]).toEqual([1, "bad.xml: 1 error\na.xml: ok\n"]);
    const [heading, line, caret] = stderr.split("\n");
    expect(heading).toMatch(/^bad\.xml:5:12: error: .*<position>/);
    expect(line).toMatch(/^ {2}5 \| <!-- 青蛙 --><positon>/);
    expect(caret).toBe(`    | ${" ".repeat(13)}^`);
  });

  test("the schema's verdict on a game that loads is a warning", () => {
    const game = counterGame().replace("<objects>", "< objects>");
    const [{ diagnostics }] = folderWith({ "a.xml": game }).json("check", "a.xml");
    expect(diagnostics).toMatchObject([{ severity: "warning", code: "schema-malformed", file: "a.xml", line: 3 }]);
  });

  test.each([
    ["word-case", ">true<", ">True<"],
    ["unquoted-attribute", '"Test"', "Test"],
    ["child-order", /(<width>.*?)(<height>.*?<.height>)/, "$2$1"],
  ])("a slip that gets %s is reported once", (code, from, to) => {
    const [{ diagnostics }] = folderWith({ "a.xml": counterGame().replace(from, to) }).json("check", "a.xml");
    expect(diagnostics).toMatchObject([{ severity: "warning", code }]);
  });

  test("a missing file is a diagnostic too", () => {
    const { status, stdout, stderr } = folderWith().tagcade("check", "none.xml", "--json");
    expect([status, stderr]).toEqual([1, ""]);
    expect(JSON.parse(stdout).diagnostics).toMatchObject([{ severity: "error", file: "none.xml" }]);
  });
});

test("expand lists the members of a group, or prints the definition", () => {
  const { tagcade, json } = folderWith({ "a.xml": gameXml([row]) });
  expect(tagcade("expand", "a.xml").stdout.split("\n")).toEqual([
    "NAME   CLASS  GROUPS  X    Y  VX  VY  SPRITE           LINE",
    "row.1  logs   row     20   0  0   0   rectangle 10x10  4",
    "row.2  logs   row     272  0  0   0   rectangle 10x10  4",
    "",
  ]);
  expect(json("expand", "a.xml")[0].objects[1]).toMatchObject({ name: "row.2", position: { x: 272 } });
});

test("expand lists a short file's objects, wherever they stand, and names the file of one in a part", () => {
  const { tagcade } = folderWith({
    "a.xml": `<tagcade><window name="A" width="320" height="240"/><include path="hud.xml"/>
      <state name="on"><group name="row" count="2" gap="10, 0" cx="50" y="5"><circle radius="4"/>
        <object name="last" class="odd" cx="90" vx="1"/></group></state></tagcade>`,
    "hud.xml": '<part>\n<object name="hud"><text content="AT {last.x}\\nGO" size="8"/></object></part>',
  });
  expect(tagcade("expand", "a.xml").stdout.split("\n")).toEqual([
    "NAME   CLASS  GROUPS  X   Y  VX  VY  SPRITE             LINE",
    'hud    -      -       0   0  0   0   text "AT {?}\\nGO"  hud.xml:2',
    "row.1  -      row     46  5  0   0   circle r4          2",
    "row.2  -      row     56  5  0   0   circle r4          2",
    "last   odd    row     86  5  1   0   circle r4          3",
    "",
  ]);
});

test("tree prints an outline, or nodes with their places", () => {
  const { tagcade, json } = folderWith({ "a.xml": gameXml([row]).replace("<x>20", "<x>2 * (window.left + 10)") });
  const { stdout } = tagcade("tree", "a.xml");
  expect(stdout).toContain('    4      group name="row" class="logs"\n');
  expect(stdout).toContain("    4          x 2 * (window.left + 10)\n");
  expect(json("tree", "a.xml")[0].children[0].children[0]).toEqual({
    tag: "width",
    type: "whole",
    value: 320,
    children: [],
    source: { file: "a.xml", line: 1, column: 27 },
  });
});

test.for(["expand", "expand --json", "tree", "tree --json", "run --frames 0", "run --frames 0 --json"])(
  "a game's text cannot drive the terminal through %s",
  (typed) => {
    const { status, stdout } = folderWith({ "a.xml": counterGame("A\u009b2J\u202e") }).tagcade(
      ...typed.split(" "),
      "a.xml",
    );
    expect([status, stdout.includes("2J"), /[\u009b\u202e]/.test(stdout)]).toEqual([0, true, false]);
  },
);

test("--root widens or narrows where a game's paths may lead", () => {
  const sprite = "<sprite><image><path>../../dot.png</path></image></sprite>";
  const { path, tagcade } = folderWith({ "a.xml": gameXml([objectXml("a", { sprite })]) });
  cpSync(path("a.xml"), path("x/y/a.xml"));
  cpSync(new URL("../../../packages/schema/test/dot.png", import.meta.url), path("dot.png"));
  expect(tagcade("check", "x/y/a.xml").status).toBe(1);
  expect(tagcade("check", "x/y/a.xml", "--root", ".").status).toBe(0);
});

test("check judges a <tagcade> and each of its parts by their own schema", () => {
  const { json } = folderWith({
    "a.xml": '<tagcade><window name="a" width="9" height="9"/><include path="b.xml"/></tagcade>',
    "b.xml": '<part><object name="b"><circle radius="1"/><timer every="1">\n<end type="die"/></timer></object></part>',
  });
  expect(json("check", "a.xml")[0].diagnostics).toMatchObject([
    { severity: "warning", code: "schema-unexpected-tag", file: "b.xml", line: 2, column: 1 },
  ]);
});

describe("new", () => {
  test("writes a clean game that can be scored in, ended and started again, and the XSD that it names", () => {
    const { tagcade, json, path } = folderWith();
    expect(tagcade("new", "R&D $&").stdout).toContain("tagcade play 'R&D $&.xml' --watch");
    expect(json("check", "R&D $&.xml")).toEqual([{ diagnostics: [] }]);
    expect(json("expand", "R&D $&.xml")[0].window.name).toBe("R&D $&");
    const [, schema] = /noNamespaceSchemaLocation="(.*?)"/.exec(readFileSync(path("R&D $&.xml"), "utf8"));
    const [, root] = /<(\w+) xmlns/.exec(readFileSync(path("R&D $&.xml"), "utf8"));
    expect(readFileSync(path(schema), "utf8")).toContain(`\n  <xs:element name="${root}"`);
    const [over, again] = json("run", "R&D $&.xml", "--frames", 9001, "--every", 9000, "--keys", "1:space 9001:space");
    expect([over.state, again.state]).toEqual(["lost", "playing"]);
    expect(over.variables.score).toBeGreaterThan(0);
  });

  test("never overwrites", () => {
    const { tagcade, path } = folderWith({ "a.xml": "mine", "tagcade-short.xsd": "mine" });
    expect(tagcade("new", "a.xml")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("a.xml already exists"),
    });
    expect(tagcade("new", "b").status).toBe(0);
    expect(["a.xml", "tagcade-short.xsd"].map((name) => readFileSync(path(name), "utf8"))).toEqual(["mine", "mine"]);
  });
});

test("a name that is neither a file nor a shipped game gets the likely one", () => {
  const { tagcade } = folderWith({ "mine.xml": counterGame() });
  expect(tagcade("expand", "mine")).toMatchObject({ status: 1, stderr: expect.stringContaining('"mine.xml"?') });
  expect(tagcade("expand", "froger").stderr).toContain('did you mean "frogger"?');
});

test("a copy of the bundle, with no optional dependency, checks every shipped game", () => {
  const { path, folder } = folderWith();
  cpSync(dirname(ENTRY), path("dist"), { recursive: true });
  const alone = (...args) =>
    spawnSync(process.execPath, ["dist/tagcade.js", ...args], { cwd: folder, env: {}, encoding: "utf8" });
  const names = alone("list").stdout.match(/^\S+/gm);
  expect(names).toContain("frogger");
  expect(alone("check", ...names)).toMatchObject({ status: 0, stderr: "" });
  expect(alone("run", "frogger", "--frames", "0", "--png", "a.png").stderr).toContain("--png needs @napi-rs/canvas");
});
