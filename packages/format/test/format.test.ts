import { readFileSync } from "node:fs";
import { format, LoadError } from "@tagcade/format";
import { loadGame } from "@tagcade/loader";
import { readers } from "@tagcade/readers";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";

const WINDOW = '<window name="t" width="99" height="99"/>';
const DOT = '<circle radius="1"/>';
const short = (inside: string) => `<tagcade>\n  ${WINDOW}\n${inside}\n</tagcade>\n`;

/** The lines that some children of a game become. */
async function linesOf(inside: string, options = {}): Promise<string[]> {
  const { output } = await format(short(inside), options);
  expect(await format(output, options)).toMatchObject({ output, changed: false });
  return output
    .split("\n")
    .slice(2, -2)
    .map((line) => line.slice(2));
}

const headsOf = async (inside: string) =>
  (await linesOf(inside)).flatMap((line) => /<(?:group|object|member)[^>]*>/.exec(line) ?? []);

async function refusalOf(xml: string) {
  const error = await format(xml).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LoadError);
  return error.diagnostics;
}

describe("what is left out", () => {
  test("a long game loses all that it need not say", async () => {
    const { output } = await format(`<game>
      <window name="t"><width>99</width><height>99</height>
        <background>color.black</background><fullscreen>false</fullscreen><framerate>60</framerate></window>
      <variables><variable name="score">0</variable><variable name="if">1</variable></variables>

      <objects><group name="cars">
        <sprite><circle><radius>1</radius><color>#FFF</color></circle></sprite>
        <position><x><random min="0" max="9"/></x><y>0</y></position><velocity><x>2</x><y>0</y></velocity>
        <collisions><enabled>true</enabled><collision edge="top"><inc variable="score"/></collision></collisions>
        <member><count>3</count><gap><x>50</x></gap></member>
      </group></objects>
      <states><state name="playing"><shows><show object="cars"/></shows><inputs/></state></states>
    </game>`);
    expect(output).toBe(`<tagcade touches="velocity">
  ${WINDOW}
  <variables score="0"/>
  <variable name="if">1</variable>

  <group name="cars" count="3" x="random(0, 9)" y="0" gap="50, 0" vx="2">
    ${DOT}
    <collision edge="top"><inc score="1"/></collision>
  </group>
</tagcade>
`);
  });

  test("a zero that overrides its group's value stays", async () => {
    const group = `<group name="g" position="5, 5" velocity="1, 0">${DOT}<member position="0, 0" velocity="0, 0"/></group>`;
    expect(await headsOf(group)).toEqual(['<group name="g" x="5" y="5" vx="1">', '<member x="0" y="0" vx="0"/>']);
  });

  test("a position of 0, 0 stays only where a member gives one half", async () => {
    const group = (member: string) => headsOf(`<group name="g" x="0" y="0">${DOT}<member/><member ${member}/></group>`);
    expect((await group('x="1"'))[0]).toBe('<group name="g" x="0" y="0">');
    expect((await group('cx="1" y="2"'))[0]).toBe('<group name="g">');
  });

  test("enabled stays only where the object would otherwise get another", async () => {
    const inner = '<group name="off" count="1" enabled="false"/><group name="on" count="1" enabled="true"/>';
    expect(await headsOf(`<group name="g" enabled="true">${DOT}${inner}</group>`)).toEqual([
      '<group name="g" enabled="true">',
      '<group name="off" count="1" enabled="false"/>',
      '<group name="on" count="1"/>',
    ]);
    expect((await headsOf(`<group name="g" class="c" enabled="true">${DOT}${inner}</group>`))[0]).toBe(
      '<group name="g" class="c">',
    );
  });

  test("sets stay apart, and those that were one stay one", async () => {
    const input = '<input button="a"><set variable="p">q</set><set q="p"/><set p="q" q="p"/></input>';
    expect(await linesOf(`<variables p="1" q="2"/><object name="a">${DOT}${input}</object>`)).toContain(
      '  <input button="a"><set p="q"/><set q="p"/><set p="q" q="p"/></input>',
    );
  });
});

describe("layout", () => {
  test("a map's rows are padded with dots, a row to a line, and its comments stay between them", async () => {
    const map = "<map><row> #</row>\n<!-- Below. -->\n<row></row><row>#  #</row><gap>2, 2</gap></map>";
    expect((await linesOf(`<group name="g">${DOT}${map}<member symbol="#"/></group>`)).slice(2, -1)).toEqual([
      '  <map gap="2, 2">',
      "    .#..",
      "    <!-- Below. -->",
      "    ....",
      "    #..#",
      "  </map>",
    ]);
  });

  test("a map that padding would square keeps its rows", async () => {
    const map = `<map gap="1, 1"><row>#${".".repeat(999)}</row>${"<row/>".repeat(999)}</map>`;
    expect(await linesOf(`<group name="g" symbol="#">${DOT}${map}</group>`)).toContain("    <row/>");
  });

  test("a comment goes above the tag that took its subject, unless it would pass another", async () => {
    const object = `<object name="a">\n<!-- Fast. -->\n<vx>9</vx>${DOT} <!-- Small. -->\n<!-- Thick air. -->\n<drag>0.5</drag></object>`;
    expect(await linesOf(object)).toEqual([
      "<!-- Fast. -->",
      '<object name="a" vx="9">',
      `  ${DOT} <!-- Small. -->`,
      "  <!-- Thick air. -->",
      "  <drag>0.5</drag>",
      "</object>",
    ]);
  });

  test("a comment of several lines keeps its shape at another depth", async () => {
    const lines = await linesOf(
      `<objects>\n      <!-- One,\n           two. -->\n<object name="a">${DOT}</object></objects>`,
    );
    expect(lines.slice(0, 2)).toEqual(["<!-- One,", "     two. -->"]);
  });

  test("an empty comment is kept too, and is only text in CDATA", async () => {
    const object = '<object name="a"><text size="9"><content><![CDATA[<!---->]]></content></text></object>';
    expect(await linesOf(`<!---->${object}`)).toEqual([
      "<!---->",
      '<object name="a"><text content="&lt;!---->" size="9"/></object>',
    ]);
  });

  test("long lists wrap at 120 columns", async () => {
    const names = Array.from({ length: 40 }, (_, index) => `name${index}`);
    const each = names.map((name) => `<variable name="v.${name}">1</variable>`).join("");
    const objects = names.map((name) => `<object name="${name}">${DOT}</object>`).join("");
    const lines = await linesOf(`${each}${objects}<state name="s" shows="${names.join(" ")}"/>`);
    expect(Math.max(...lines.map(({ length }) => length + 2))).toBeLessThanOrEqual(120);
    expect(lines.filter((line) => /<variables|shows=/.test(line))).toHaveLength(2);
  });
});

describe("a <game>", () => {
  const label = (content: string) =>
    objectXml("a", { sprite: `<sprite><text><content>${content}</content><size>9</size></text></sprite>` });

  test("doubles its braces and backslashes", async () => {
    expect((await format(gameXml([label("{a} \\n &lt;")]))).output).toContain('content="{{a}} \\\\n &lt;"');
  });

  test("gains an area only if its map outgrows the window", async () => {
    const level = (gap: number) =>
      objectXml("a")
        .replace("<object", "<group")
        .replace("</object>", `<map><row>##</row><gap><x>${gap}</x><y>1</y></gap></map><member symbol="#"/></group>`);
    expect((await format(gameXml([level(5000)]))).output).toMatch(/<window .* area="\d+, \d+"/);
    expect((await format(gameXml([level(5)]))).output).not.toContain("area");
  });

  test("names the other schema in its hint, and keeps what stands around its root", async () => {
    const hint = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../tagcade.xsd"';
    const xml = `<?xml version="1.0"?>\n<!DOCTYPE game>\n${gameXml([objectXml("a")]).replace("<game", `<game ${hint}`)}\n<!-- End. -->`;
    expect((await format(xml)).output).toMatch(
      /^<\?xml version="1.0"\?>\n<!DOCTYPE tagcade>\n<tagcade .*"..\/tagcade-short.xsd".*<!-- End. -->\n$/s,
    );
  });

  test.each(["it", "high-score"])("is refused, at its own line, for a variable called %s", async (name) => {
    const xml = gameXml([label("{")], { globals: { [name]: 1 } }).replace("<variable ", "\n\n\n<variable ");
    const line = xml.split("\n").findIndex((each) => each.startsWith("<variable ")) + 1;
    expect(await refusalOf(xml)).toMatchObject([
      { code: "cannot-format", line, message: expect.stringContaining(name) },
    ]);
  });

  test("with pictures and a puppet is formatted", async () => {
    const path = new URL("../../consumers/format-1/fair.xml", import.meta.url).pathname;
    const read = async (file: string) => readFileSync(file);
    expect(await format(readFileSync(path), { path, read })).toMatchObject({ changed: true });
  });
});

test("a file that does not load gets the loader's errors", async () => {
  for (const xml of [short('<object name="a" velocty="1"/>'), "<part><a></part>", "<html/>", ""]) {
    expect(await refusalOf(xml)).toEqual((await loadGame(xml).catch((error) => error)).diagnostics);
  }
});

describe("plug-ins", () => {
  const warp = { type: "warp-to", under: ["commands"], socket: { x: "expression", tint: "color?" } };
  const using = (command: string) => `<object name="a">${DOT}<input button="a">${command}</input></object>`;
  const long = using("<warp-to><x>1</x><tint>color.red</tint></warp-to>");

  test.each([
    { builders: [warp] },
    {
      words: [
        {
          type: "warp-to",
          help: "",
          command: { places: "A" },
          children: { x: { type: "expression" }, tint: { type: "color" } },
        },
      ],
    },
  ])("their tags are shortened too", async (plugin) => {
    expect((await linesOf(long, { plugins: [{ name: "warp", ...plugin }] })).join()).toContain(
      '<warp-to x="1" tint="red"/>',
    );
  });

  test("a builder that can tell the spellings apart gets its file refused", async () => {
    const builders = [{ ...warp, build: ({ children }) => children[0].source.column }];
    const refusal = format(short(long), { plugins: [{ name: "warp", builders }] });
    await expect(refusal).rejects.toThrow(
      /^game.xml:3:\d+: error: .*another roles.0.inputs.0.commands.0.value .*\[cannot-format\]$/,
    );
  });
});

test("a world takes only attributes, and keeps its properties, its order and its texts of several lines", async () => {
  const { output } = await format(`<world><name>w</name><notes>One\n two</notes><mass type="number"> 2</mass>
    <joint><position>1  2</position><gib><color>color.red</color></gib></joint></world>`);
  expect(output).toBe(`<world name="w">
  <notes>One\n two</notes>
  <mass type="number"> 2</mass>
  <joint position="1 2"><gib color="color.red"/></joint>
</world>
`);
});

test("a part keeps what a group around it might override, and what is not known", async () => {
  const { output } = await format(
    "<part><object name='a'><velocity><x>0</x></velocity></object><my-tag><b>1</b></my-tag></part>",
  );
  expect(output).toBe('<part>\n  <object name="a" vx="0"/>\n  <my-tag><b>1</b></my-tag>\n</part>\n');
});

describe("how a file is stored", () => {
  const world = (name: string, encoding?: string) =>
    `${encoding ? `<?xml version="1.0" encoding="${encoding}"?>\r\n` : ""}<world name="${name}">\r\n  <joint/>\r\n  <joint/>\r\n</world>\r\n`;
  const lengthened = (text: string) => text.replace(/ name="(.*)">/, "><name>$1</name>");

  test.each([
    ["UTF-8", world("é😀"), (text: string) => Buffer.from(text)],
    ["UTF-8 with a mark", `\ufeff${world("é")}`, (text: string) => Buffer.from(text)],
    ["UTF-16LE", `\ufeff${world("é😀", "UTF-16")}`, (text: string) => Buffer.from(text, "utf16le")],
    ["UTF-16BE", `\ufeff${world("é😀")}`, (text: string) => Buffer.from(text, "utf16le").swap16()],
    ["Windows-1252", world("é\x80", "windows-1252"), (text: string) => Buffer.from(text, "latin1")],
  ])("%s stays so, with its line ends", async (_, text, encode) => {
    expect(Buffer.from((await format(encode(lengthened(text)))).output)).toEqual(encode(text));
  });

  test.each([
    ["Shift_JIS", "\x82\xa0", "あ"],
    ["ISO-8859-1", "é&#x3042;", "éあ"],
  ])("%s that cannot be written back becomes UTF-8, and says so", async (encoding, name, meant) => {
    const { output } = await format(Buffer.from(world(name, encoding), "latin1"));
    expect(Buffer.from(output).toString()).toBe(world(meant, "UTF-8"));
  });
});

describe("the words of logic", () => {
  test("assign by attributes, with a condition last and on a line of its own", async () => {
    const routine = `<routine name="r" takes="n"><let><variable name="a">n</variable><variable name="b">2</variable></let>
      <inc if="a" variable="best"/><repeat as="i" times="b"><call routine="r"><variable name="n">i</variable></call></repeat></routine>`;
    expect(await linesOf(`<kept><variable name="best">0</variable></kept>${routine}`)).toEqual([
      '<kept best="0"/>',
      '<routine name="r" takes="n">',
      '  <let a="n" b="2"/>',
      '  <inc best="1" if="a"/>',
      '  <repeat times="b" as="i"><call routine="r" n="i"/></repeat>',
      "</routine>",
    ]);
  });

  test("keep the long form of a name that the tag uses itself, and the order after it", async () => {
    const kept = '<kept a="1"><variable name="type">2</variable><variable name="b">3</variable></kept>';
    expect((await linesOf(kept)).map((line) => line.trim()).join("")).toBe(kept);
  });

  test("a list keeps its author's lines, and a long one is broken between items", async () => {
    expect(await linesOf('<list name="a"> 1,  2,\n-1, 20 </list><list name="b">\n1, 2\n</list>')).toEqual([
      '<list name="a">',
      "  1,  2,",
      "  -1, 20",
      "</list>",
      '<list name="b">1, 2</list>',
    ]);
    const lines = await linesOf(`<list name="a">${Array(20).fill("max(1, 2)")}</list>`);
    expect(lines.slice(1, -1).map((line) => line.match(/max\(1, 2\)/g)?.length)).toEqual([10, 10]);
  });

  test("a command with an if may hold an <if>", async () => {
    const routine = '<routine name="r"><repeat times="2" if="time"><if test="time"><pop/></if></repeat></routine>';
    expect((await linesOf(routine)).map((line) => line.trim()).join("")).toBe(routine);
  });

  test("a sole state stays if it shows something still", async () => {
    const state = '<state name="playing"><show object="a" still="true"/></state>';
    expect((await linesOf(`<object name="a">${DOT}</object>${state}`)).join("")).toContain('still="true"');
  });

  test("all of them together keep their definition", async () => {
    const xml = readFileSync(new URL("../../schema/test/every-spelling.xml", import.meta.url), "utf8");
    const read = async (path: string) => readFileSync(new URL(`../../schema/test/${path}`, import.meta.url));
    const { output } = await format(xml, { read, plugins: [readers] });
    expect(output).toContain('<spawn object="sparks" x="i">');
    expect(output).toContain('<group name="props" layer="Things"/>');
    expect(await format(output, { read, plugins: [readers] })).toMatchObject({ changed: false });
  });
});

describe("the words of presentation", () => {
  const options = { read: async () => Uint8Array.of(1) };
  const SHEET = '<sheet name="s" cell="1, 1">****</sheet>';

  test.each([
    ["the game's palette", "<palette>r #e43b44  w white</palette>"],
    ["a palette's lines", "<palette>\n  r red  g green <!-- bright -->\n\n  &lt; #00000080\n</palette>"],
    [
      "a sheet's rows",
      '<sheet name="s" cell="2, 1">\n  <palette>\n    r red\n    g green\n  </palette>\n  r.\n\n  *g\n</sheet>',
    ],
    [
      "each tune on its line",
      '<sound name="s">\n  <tune>C4  D4</tune>\n  <tune wave="sine" volume="0.3">E4</tune>\n</sound>',
    ],
    ["a tune's bars", '<sound name="s">\n  <tune>\n    C4 D4\n    <!-- chorus -->\n    E4:2 -\n  </tune>\n</sound>'],
    ["the volume of a file", '<sound name="s" volume="0.3" path="a.wav"/>'],
    [
      "items",
      '<list name="l">\n  <item>a\\nb \\\\  {c}\u00a0</item>\n  <item/>\n  <item>\n    One,\n    two.\n  </item>\n</list>',
    ],
    ["a sole item", '<list name="l"><item>1, 2</item></list>'],
  ])("keep %s", async (_, xml) => {
    expect((await linesOf(xml, options)).join("\n")).toBe(xml);
  });

  test("become attributes, and lose what they need not say", async () => {
    const lines = await linesOf(`<sheet name="s"><margin>0</margin><row>r*</row><palette>r red</palette>
      <cell><width>1</width><height>1</height></cell></sheet>
      <sound name="t"><tempo>120</tempo><tune>C4</tune></sound>
      <object name="a"><sprite name="b"><image if="time"><sheet>s</sheet><frames>0  1</frames><then>b</then></image></sprite>
        <hitbox><size><width>2</width><height>3</height></size></hitbox>
        <draw><zoom>2</zoom><tint>color.red</tint><pivot><x>0</x><y>0</y></pivot></draw></object>
      <state name="playing" music="t"><show object="a"/><camera><position><x>a.x</x><y>0</y></position></camera></state>`);
    expect(lines).toEqual([
      '<sheet name="s" cell="1, 1" palette="r red">r*</sheet>',
      '<sound name="t"><tune>C4</tune></sound>',
      '<object name="a">',
      '  <image name="b" sheet="s" frames="0 1" then="b" if="time"/>',
      '  <hitbox size="2, 3"/>',
      '  <draw zoom="2" pivot="0, 0" tint="red"/>',
      "</object>",
      '<state name="playing" music="t" shows="a"><camera position="a.x, 0"/></state>',
    ]);
  });

  test.each([
    [
      "music",
      `<sound name="t"><tune>C4</tune></sound><object name="a">${DOT}</object><state name="playing" music="t" shows="a"/>`,
    ],
    [
      "a draw in a group and its one member",
      `<group name="g">${DOT}<draw opacity="0.5"/><member><draw zoom="2"/></member></group>`,
    ],
    ["a member's hitbox", `<group name="g">${DOT}<hitbox size="1, 1"/><member><hitbox radius="2"/></member></group>`],
    [
      "a member's palette",
      '<group name="g"><bitmap palette="r red">r</bitmap><member/><member><bitmap palette="r blue"/></member></group>',
    ],
    [
      "looks with tests",
      `${SHEET}<object name="a"><image sheet="s" if="time"/></object><object name="b"><line from="0, 0" to="1, 1" if="time"/><line from="1, 0" to="1, 1"/></object>`,
    ],
    ["a white that is not opaque", '<object name="a"><circle radius="1" color="#ffffff80"/></object>'],
  ])("keep the meaning of %s", async (_, xml) => {
    expect(await linesOf(xml)).not.toEqual([]);
  });
});
