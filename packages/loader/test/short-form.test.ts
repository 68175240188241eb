import { describe, expect, test } from "vitest";
import { loadGame, loadWorld } from "../src/index.js";
import { BOX, plain, short } from "./short.js";

const define = async (...parts: string[]) => (await loadGame(short(...parts))).definition;
const objects = async (...parts: string[]) => (await define(...parts)).objects;
const thing = (attributes = "", inside = "") => `<object name="a" ${attributes}>${BOX}${inside}</object>`;

test("every spelling gives the long form's definition", async () => {
  const long = `<game>
    <window name="t"><width>200</width><height>100</height><background>color.black</background>
      <fullscreen>false</fullscreen><framerate>60</framerate><area><width>400</width><height>300</height></area></window>
    <variables><variable name="lives">3</variable><variable name="pace">lives * 2</variable></variables>
    <sounds><sound name="beep"><volume>0.5</volume><note pitch="A4">0.1</note></sound></sounds>
    <objects>
      <object name="ship">
        <sprite name="one"><bitmap><row>.*</row><row>**</row><scale>2</scale><color>color.red</color></bitmap></sprite>
        <sprite name="two">
          <line><from><x>0</x><y>0</y></from><to><x>max(1, 2)</x><y>5</y></to></line>
          <line><from><x>1</x><y>1</y></from><to><x>3</x><y>3</y></to></line>
        </sprite>
        <position><x><random min="1" max="9"/></x><y>2</y></position>
        <velocity><x>0</x><y>pace</y></velocity>
        <acceleration><x>0</x><y>1</y></acceleration>
        <collisions><enabled>true</enabled><type>pixel</type>
          <collision edge="top"><inc variable="lives">2</inc></collision><collision edge="left"><stick/></collision></collisions>
        <actions><action name="go"><play sound="beep"/></action></actions>
        <timers><timer><every>1</every><if><value>lives</value><atmost>0</atmost><die/><else><stop/></else></if></timer></timers>
      </object>
      <group name="dots"><sprite><circle><radius>1</radius></circle></sprite>
        <position><x>0</x><y>0</y></position><velocity><x>0</x><y>0</y></velocity><collisions><enabled>false</enabled></collisions>
        <member><count>2</count><gap><x>5</x><y>0</y></gap></member></group>
    </objects>
    <states><keys name="k"><input button="z"><trigger object="ship" action="go"/></input></keys>
      <state name="on"><shows><show object="ship"/><show object="dots"/></shows><inputs keys="k"/></state></states>
  </game>`;
  const brief = `<tagcade touches="velocity">
    <variables lives="3"/><variable name="pace">lives * 2</variable>
    <object name="ship" position="random(1, 9), 2" vy="pace">
      <collision edge="top"><inc lives="2"/></collision>
      <bitmap name="one" scale="2" color="red"> .* <!-- wide --> ** </bitmap>
      <line name="two" from="0, 0" to="max(1, 2), 5"/>
      <timer every="1"><if><else><stop/></else><die/><atmost>0</atmost><value>lives</value></if></timer>
      <line name="two"><to x="3" y="3"/><from>1, 1</from></line>
      <collisions><collision edge="left"><stick/></collision></collisions>
      <type>pixel</type><acceleration y="1"/><action name="go"><play sound="beep"/></action>
    </object>
    <state name="on" shows="ship" keys="k"><group name="dots" count="2" gap="5, 0"><circle radius="1"/></group></state>
    <keys name="k"><input button="z"><trigger object="ship" action="go"/></input></keys>
    <sound name="beep" volume="0.5"><note pitch="A4">0.1</note></sound>
    <window name="t" width="200" height="100" area="400, 300"/>
  </tagcade>`;
  const [before, after] = await Promise.all([loadGame(long), loadGame(brief)]);
  expect(plain(after.definition)).toEqual(plain(before.definition));
  expect(after.warnings).toEqual([]);
});

test("a plug-in's tags take the same spellings", async () => {
  const warp = { type: "warp-to", under: ["commands"], socket: { to: "pair", pace: "expression?", tint: "color?" } };
  const text = short(thing("", '<timer every="1"><warp-to pace="1 + 1" tint="red" to="1, 2"/></timer>'));
  const { definition, tree } = await loadGame(text, { plugins: [{ name: "warp", builders: [warp] }] });
  expect(definition.roles[0].timers[0].commands[0].value).toEqual({ pace: 2, tint: "#ff0000" });
  expect(JSON.stringify(tree)).toContain('"tag":"to","type":"pair","value":{"x":1,"y":2}');
});

test("a world takes attributes, and no other spelling", async () => {
  const read = async () => '<gib><output position="5 0"/></gib>';
  const long = "<world><joint><name>arm</name><orientation>90</orientation><gib>a.gib</gib></joint></world>";
  const brief = '<world><joint name="arm" orientation="90" gib="a.gib"/></world>';
  const [before, after] = await Promise.all([long, brief].map((text) => loadWorld(text, { read })));
  expect(plain(after.definition)).toEqual(plain(before.definition));
  await expect(loadWorld('<gib color="red"/>')).rejects.toThrow('did you mean "color.red"?');
});

describe("what is left out", () => {
  test("the one state shows everything, and can be named", async () => {
    const { states } = await define(
      thing("", '<timer after="1"><push state="playing"/></timer>'),
      `<group name="g" count="2">${BOX}</group>`,
    );
    expect(states).toMatchObject([{ name: "playing", shows: ["a", "g"] }]);
  });

  test("a rule that names one member, or a group around it, enables just those", async () => {
    const rules = '<collision object="g.2"/><collision object="inner"/>';
    const group = `<group name="g">${BOX}<member count="3"/><group name="inner" count="1"/></group>`;
    expect((await objects(thing("", rules), group)).map(({ collisions }) => collisions.enabled)).toEqual([
      true,
      false,
      true,
      false,
      true,
    ]);
  });
});

describe("the middle", () => {
  test("of a grid is that of all its cells", async () => {
    const cells = await objects(
      `<object name="a" cx="100" cy="50"><grid columns="3" rows="1" padding="5, 0">${BOX}</grid></object>`,
    );
    expect(cells.map(({ position }) => position)).toEqual([80, 95, 110].map((x) => ({ x, y: 45 })));
  });

  test("is inherited a half at a time, and can be read", async () => {
    const group = `<group name="g" cx="50" cy="50">${BOX}<member x="1"/><member><circle radius="20"/></member></group>`;
    const { objects, properties } = await define(group, thing('position="g.2.cx, 0"'));
    expect(objects.map(({ position }) => [position.x, position.y])).toEqual([
      [1, 45],
      [30, 30],
      [50, 0],
    ]);
    expect(properties).toEqual(["cx"]);
  });

  test("is kept only by a text that can change", async () => {
    const label = (name, content) =>
      `<object name="${name}" cx="9" y="0"><text content="${content}" size="8"/></object>`;
    expect((await objects(label("a", "{pi}"), label("b", "pi"))).map(({ centred }) => centred)).toEqual([
      ["x"],
      undefined,
    ]);
  });

  test("is hidden by a variable", async () => {
    const definition = await define(
      thing('vx="self.cx"', '<variables cx="7"/><timer every="1"><inc self.cx="1"/></timer>'),
    );
    expect([definition.objects[0].velocity.x, definition.properties]).toEqual([7, undefined]);
  });
});

test("objects in states keep the order of the file", async () => {
  const named = (name) => `<object name="${name}">${BOX}</object>`;
  const { objects, states } = await define(
    named("a"),
    `<states><state name="one">${named("b")}<show object="a"/><objects>${named("c")}</objects></state></states>`,
    named("d"),
    `<state name="two" shows="b">${named("e")}</state>`,
  );
  expect(objects.map(({ name }) => name).join("")).toBe("abcde");
  expect(states.map(({ shows }) => shows.join(""))).toEqual(["bac", "be"]);
});

test("members with starting values of their own share their group's role", async () => {
  const group = `<group name="g">${BOX}<variables a="1" b="self.a + 1"/><timer every="1"><die/></timer>
    <member><variables a="5"/></member><member/><object name="boss"><timer after="2"><stop/></timer></object></group>`;
  const { objects, roles } = await define(group);
  expect(objects.map(({ variables, role }) => [...variables.map(({ value }) => value), role])).toEqual([
    [5, 6, 0],
    [1, 2, 0],
    [1, 2, 1],
  ]);
  expect(roles.map(({ timers }) => timers.length)).toEqual([1, 2]);
});

test("several assignments of one tag are joined", async () => {
  const { roles } = await define(
    '<variables p="0" q="0"/>',
    thing("", '<input button="z x"><set p="q" q="p"/><inc variable="p" q="2"/><dec q="1"/></input>'),
  );
  const [{ keys, commands }] = roles[0].inputs ?? [];
  expect(keys).toEqual(["z", "x"]);
  expect(commands.map(({ type, value }) => `${value.isJoined ? "&" : ""}${type} ${value.variable.name}`)).toEqual([
    "set p",
    "&set q",
    "inc p",
    "&inc q",
    "dec q",
  ]);
});

describe("maps", () => {
  const level = (head, members) => `<group name="g" ${head}>${BOX}<map gap="100, 50">#.o\n.o#</map>${members}</group>`;

  test("a count numbers the tiles, and adds members out of play", async () => {
    const made = await objects(level("", '<member symbol="o" count="3"/><member symbol="#" count="1"/>'));
    expect(made.map(({ name, position, hidden }) => [name, position.x, hidden])).toEqual([
      ["g.1", 200, false],
      ["g.2", 100, false],
      ["g.3", 0, true],
      ["g.4", 0, false],
      ["g.5", 200, false],
    ]);
  });

  test("the area grows to hold them, and values read it so", async () => {
    const { window, objects } = await define(
      thing('position="area.width, area.height"'),
      level('symbol="# o" position="a.width, 150"', ""),
    );
    expect(window.area).toEqual({ width: 310, height: 250 });
    expect(objects[0].position).toEqual({ x: 310, y: 250 });
  });

  test("an area that is given holds them back", async () => {
    const within = async (area) =>
      (await loadGame(short(level('symbol="# o"', "")).replace("/>", ` area="${area}"/>`))).definition.window.area;
    expect([await within("250, 200"), await within("200, 200")]).toEqual([{ width: 250, height: 200 }, undefined]);
  });
});

test("the cells of a grid share a random size, however it is written", async () => {
  const { objects, draws } = await define(
    '<object name="a"><grid columns="2" rows="1"><circle radius="1 + random(1, 5)"/></grid></object>',
  );
  expect([draws.length, objects[1].sprites[0].radius]).toEqual([1, { op: "draw", index: 0 }]);
});

describe("a text", () => {
  const spriteOf = async (content) =>
    (await objects('<variables n="7"/>', `<object name="a"><text content="${content}" size="10"/></object>`))[0]
      .sprites[0];

  test("with only escapes is a plain one", async () => {
    expect(await spriteOf("{{a}} \\\\n")).toMatchObject({ kind: "text", content: "{a} \\n", columns: 6 });
  });

  test("has holes and lines", async () => {
    const number = { op: "global", name: "n" };
    expect((await spriteOf("点 {n:5}\\n{{{ n }}}{n:.1}")).lines).toEqual([
      { pieces: ["点 ", { number, digits: 5 }], columns: 3 },
      { pieces: ["{", { number }, "}", { number, decimals: 1 }], columns: 2 },
    ]);
  });

  test("has its starting size at load", async () => {
    const label = '<object name="b"><text content="N {n:3}\\nx" size="10"/></object>';
    const [, { position, placement }] = await objects(
      '<variables n="7"/>',
      label,
      thing('position="b.width, b.height"'),
    );
    expect([position, placement?.x]).toEqual([
      { x: 25, y: 17.5 },
      { op: "object", owner: "b", name: "width" },
    ]);
  });
});

describe("parts", () => {
  const withParts = (text, files, more = {}) => loadGame(short(text), { read: async (path) => files[path], ...more });

  test("stand anywhere, any number of times", async () => {
    const files = {
      "box.xml": `<part>${BOX}</part>`,
      "rows.xml": "<part>#\n#</part>",
      "hud.xml": '<part><object name="a"><include path="box.xml"/></object></part>',
    };
    const text =
      '<state name="s"><include path="hud.xml"/></state><group name="g" symbol="#"><include path="box.xml"/><map gap="1, 1"><include path="rows.xml"/></map></group>';
    const { definition, files: read } = await withParts(text, files);
    expect(definition.objects.map(({ name, source }) => `${name} ${source.file}`)).toEqual([
      "a hud.xml",
      "g.1.1 game.xml",
      "g.1.2 game.xml",
    ]);
    expect([definition.states[0].shows, read.toSorted()]).toEqual([
      ["a"],
      ["box.xml", "game.xml", "hud.xml", "rows.xml"],
    ]);
  });

  test("find their own files from their own folder", async () => {
    const files = {
      "cast/look.xml": "<part><puppet>arm.puppet</puppet></part>",
      "cast/arm.puppet": '<puppet><joint name="arm"/></puppet>',
    };
    const { definition } = await withParts(
      '<object name="a" scale="2"><include path="cast/look.xml"/></object>',
      files,
    );
    expect(definition.objects[0].sprites).toEqual([{ kind: "puppet", rig: 0, scale: 2 }]);
  });

  test("that multiply are refused before any is built", async () => {
    const files = Object.fromEntries(
      Array.from({ length: 12 }, (_, n) => [`${n}.xml`, `<part>${`<include path="${n + 1}.xml"/>`.repeat(9)}</part>`]),
    );
    await expect(withParts('<include path="0.xml"/>', { ...files, "12.xml": "<part/>" })).rejects.toThrow(
      "[node-limit]",
    );
  });
});
