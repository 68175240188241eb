import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { type LoadOptions, loadGame, loadWorld, type Plugin } from "../src/index.js";
import { bone, joint, refusal, withFiles } from "./loading.js";

const ARM = `<puppet><name>arm</name>${joint("shoulder", bone(4), joint("elbow", "<gib>tip.gib</gib>"))}</puppet>`;
const FILES = { "arm.puppet": ARM, "tip.gib": bone(2) };
const MOUNTED = "<joint><puppet>arm.puppet</puppet></joint>";

const load = (content: string, files = {}, options: LoadOptions = {}) =>
  loadWorld(`<world>${content}</world>`, { ...withFiles({ ...FILES, ...files }), ...options });
const errors = async (...world: Parameters<typeof load>) =>
  (await refusal(load(...world))).diagnostics.map(({ code, message }) => `${code}: ${message}`);
const partsOf = async (...world: Parameters<typeof load>) => (await load(...world)).definition.parts;

describe("properties", () => {
  test.each([
    ["string", " a b ", "a b"],
    ["number", "-1.5e1", -15],
    ["boolean", "true", true],
    ["vector", "1\n 2", [1, 2, 0]],
    ["vector", "1, 2,3", [1, 2, 3]],
    ["angles", "90", [0, 0, 90]],
  ])("a %s stays on the tree under any tag", async (type, text, value) => {
    const { tree } = await load(
      `<joint><wind type="${type}">${text}</wind><joint type="${type}">${text}</joint></joint>`,
    );
    expect(tree.children[0]?.children).toMatchObject([
      { tag: "wind", type, value },
      { tag: "joint", type, value },
    ]);
  });

  test.each([
    ["<position>1,5 2,5</position>", /^decimal-comma/],
    ["<position>1</position>", /not two or three numbers/],
    ["<position>1 2 3 4</position>", /not two or three numbers/],
    ["<position>1e308 0</position>", /^out-of-range/],
    ['<position type="string">here</position>', /cannot be read as a string/],
    ['<position>1 2</position><position type="vector">1 2</position>', /^duplicate-child/],
    ['<gust type="vectro">1 0</gust>', /did you mean "vector"/],
    ["<gust>1 0</gust>", /it takes .*<joint>.*properties/],
    ["<puppet>arm.puppet</puppet>", /put it in a <joint>/],
  ])("%s is one error", async (content, message) => {
    expect(await errors(content)).toEqual([expect.stringMatching(message)]);
  });

  test("a misspelt position is not passed over in silence", async () => {
    const { warnings } = await load('<joint><postion type="vector">1 2</postion></joint>');
    expect(warnings).toMatchObject([{ code: "no-effect", message: expect.stringContaining("<position>") }]);
  });

  test("a floor is a plane, and its missing material is a warning", async () => {
    const corners = '<p1 type="vector">0 1</p1><p2>9 2</p2>';
    const { definition, warnings } = await load(
      `<floor>${corners}<material>mud.mat</material><color>#123</color></floor>`,
    );
    expect(definition.floors).toEqual([{ part: 0, p1: [0, 1, 0], p2: [9, 2, 0], color: "#112233" }]);
    expect(warnings).toMatchObject([{ code: "missing-reference" }]);
  });
});

describe("includes", () => {
  test("a file used twice is read once, and gives two puppets that share their gibs", async () => {
    const { read } = withFiles(FILES);
    const asked: string[] = [];
    const counting = (path: string) => read(asked[asked.push(path) - 1] ?? "");
    const { definition, tree, files } = await load(MOUNTED + MOUNTED, {}, { read: counting });
    expect([asked, files]).toEqual([
      ["arm.puppet", "tip.gib"],
      ["main.world", "arm.puppet", "tip.gib"],
    ]);
    expect(tree.children[1]?.children[0]).toMatchObject({
      value: "arm.puppet",
      children: [{ value: "arm" }, { tag: "joint" }],
    });
    expect(definition.parts.filter(({ kind }) => kind === "puppet")).toMatchObject([{ number: 1 }, { number: 2 }]);
    expect(definition.gibs).toHaveLength(2);
  });

  test.each([
    ["<world>main.world</world>", /^circular-include.*main.world -> a.world -> main.world/],
    ["<world>none.world</world>", /^missing-file.*main.world -> a.world -> none.world/],
    ["<world>tip.gib</world>", /^wrong-root.*<gib>.*main.world -> a.world -> tip.gib/],
    ["<world>../../x.world</world>", /^refused-path.*main.world -> a.world -> \.\./],
    ["<world>b.world<joint/></world>", /^conflicting-parts/],
    ["<joint>", /^mismatched-tag/],
  ])("%s in a file used twice is one error", async (content, message) => {
    const files = { "a.world": `<world>${content}</world>`, "main.world": "<world/>" };
    expect(await errors("<world>a.world</world>".repeat(2), files)).toEqual([expect.stringMatching(message)]);
  });

  const tower = (floors: number, copies: number) =>
    Object.fromEntries(
      Array.from({ length: floors }, (_, n) => [
        `${n}.world`,
        `<world>${`<world>${n + 1}.world</world>`.repeat(n + 1 < floors ? copies : 0)}</world>`,
      ]),
    );

  test("includes that multiply are counted, and refused just past the limit", async () => {
    expect(await errors("<world>0.world</world>", tower(30, 9))).toEqual([
      expect.stringMatching(/^node-limit.*2,000,000/),
    ]);
    expect(await partsOf("<world>0.world</world>", tower(3, 3), { limits: { nodes: 14 } })).toHaveLength(14);
    expect(await errors("<world>0.world</world>", tower(3, 3), { limits: { nodes: 13 } })).toHaveLength(1);
  });

  test("a chain is too deep even where its end was first met higher up", async () => {
    expect(await partsOf("<world>0.world</world>", tower(32, 1))).toHaveLength(33);
    expect(await errors("<world>20.world</world><world>0.world</world>", tower(33, 1))).toEqual([
      expect.stringMatching(/^depth-limit.* 32 /),
    ]);
  });
});

describe("puppets", () => {
  const output = (name: string, at: string) => `<output><name>${name}</name><position>${at}</position></output>`;
  const fork = `<gib><input><position>1 1</position></input>${output("a", "5 1")}${output("b", "1 7")}</gib>`;

  test("a joint lies at the output of its name, less the input, plus its own position", async () => {
    expect((await partsOf(joint("top", fork, joint("b", "<position>0 0 2</position>")))).at(-1)).toMatchObject({
      position: [0, 6, 2],
    });
    expect(await errors(joint("top", fork, joint("c")))).toEqual([
      expect.stringMatching(/^unknown-output.*"a" and "b"/),
    ]);
  });

  test("a texture is found beside its gib, with its top left at the gib's origin", async () => {
    const gib = "<gib><texture>dot.png</texture><input><position>1 2</position></input></gib>";
    const dot = readFileSync(new URL("../../schema/test/dot.png", import.meta.url));
    const { read } = withFiles({ "art/leaf.gib": gib });
    const options = { read: async (path: string) => (path === "art/dot.png" ? dot : read(path)) };
    const { gibs, pictures } = (await load(joint("j", "<gib>art/leaf.gib</gib>"), {}, options)).definition;
    expect([gibs, pictures.length]).toMatchObject([[{ texture: { picture: 0, corner: [-1, -2, 0] } }], 1]);
  });

  test("limits bound the starting orientation, and may not be crossed", async () => {
    const limited = (min: number) =>
      joint("j", `<orientation>5 0 90</orientation><limits><min>${min}</min><max>20</max></limits>`);
    expect((await partsOf(limited(-20))).at(-1)).toMatchObject({ orientation: [0, 0, 20] });
    expect(await errors(limited(30))).toEqual([expect.stringMatching(/^out-of-range: about z/)]);
  });

  test("only parts that would share a path are numbered", async () => {
    const parts = await partsOf(`${joint("a", joint("b"))}<world>${joint("a", joint("b"))}</world>`);
    expect(parts.map(({ name = "", number = "" }) => name + number)).toEqual(["", "a1", "b", "", "a2", "b"]);
    expect(await errors(joint("a", joint("b")) + joint("a.b"))).toEqual([expect.stringMatching(/^duplicate-name/)]);
  });

  test.each([
    [ARM, ["world", "puppet", "joint", "joint"]],
    [bone(1), ["world", "joint"]],
  ])("a lone puppet or gib gets a world (%#)", async (xml, kinds) => {
    expect((await loadWorld(xml, withFiles(FILES))).definition.parts.map(({ kind }) => kind)).toEqual(kinds);
  });

  test("a game and a world are told apart", async () => {
    expect((await refusal(loadWorld("<game/>"))).message).toMatch("this is a game, not a world");
    expect((await refusal(loadGame(ARM))).message).toMatch("this is a puppet, not a game");
  });
});

describe("actors", () => {
  const actor = (steps: string, puppet = "arm") =>
    `<actor name="a" puppet="${puppet}"><action name="go">${steps}</action><repeat action="go"/></actor>`;

  test("steps hold indexes, and an actor in an included world moves that world's puppet", async () => {
    const room = `<world>${MOUNTED}${actor('<pose joint="elbow"><angles>9</angles></pose><wait>3</wait>')}</world>`;
    const parts = await partsOf("<world>room.world</world>".repeat(2), { "room.world": room });
    const steps = (joint: number) => [
      { type: "pose", joint, angles: [0, 0, 9], frames: 0 },
      { type: "wait", frames: 3 },
    ];
    expect(parts.flatMap((part) => ("value" in part ? [part.value] : []))).toEqual(
      [5, 11].map((at) => ({ actions: [{ name: "go", steps: steps(at) }], repeat: 0 })),
    );
  });

  test.each([
    [actor("", "leg"), /^unknown-path.*"leg"/],
    [actor("", "arm.elbow"), /is a joint, and <actor> needs a puppet/],
    [MOUNTED + actor(""), /could be arm.1, arm.2/],
    [actor('<turn joint="knee"><by>1</by></turn>'), /"knee".*arm.shoulder.elbow/],
    [actor('<perform action="og"/>'), /^unknown-action/],
    [actor('<perform action="on"/></action><action name="on"><perform action="go"/>'), /go -> on -> go/],
    ["<actor/>", /needs puppet=/],
  ])("%s is one error", async (content, message) => {
    expect(await errors(MOUNTED + content)).toEqual([expect.stringMatching(message)]);
  });
});

describe("plug-ins", () => {
  const weather: Plugin = {
    name: "weather",
    builders: [{ type: "a-gust", under: ["world"], socket: { force: "number" } }, { type: "in-kilos" }],
  };

  test("a node that can act is a part, by tag or by type, and a plain type is a property", async () => {
    const content =
      '<a-gust><force>2</force></a-gust><x type="a-gust" name="west"><force>3</force></x><mass type="in-kilos">4</mass>';
    expect((await partsOf(content, {}, { plugins: [weather] })).slice(1)).toMatchObject([
      { kind: "behaviour", type: "a-gust", name: "a-gust", value: { force: 2 }, plugin: "weather" },
      { name: "west", value: { force: 3 } },
    ]);
  });

  test.each([
    [undefined, /list of objects/],
    [{ builders: [] }, /at index 0, name must be a string/],
    [{ name: "p", builders: {} }, /"p", builders must be a list/],
    [{ name: "p", builders: [{ type: "a-b", under: "world" }] }, /builders\[0\].under must be a list of strings/],
    [{ name: "p", builders: [{ type: "a-b", under: ["wrold"] }] }, /"a-b" of the plug-in "p" stands under "wrold"/],
    [{ name: "p", verbs: [{ type: "a-b" }] }, /verbs\[0\].start must be a function/],
  ])("a malformed one is told what is wrong (%#)", async (plugin, message) => {
    expect(await errors("", {}, { plugins: [plugin as Plugin] })).toEqual([expect.stringMatching(message)]);
  });
});
