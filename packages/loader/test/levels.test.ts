import { type GameParts, gameXml, type ObjectParts, objectXml, pair, rectangle } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";
import { loadGame } from "../src/index.js";
import { define, faults, group, SOLID, STILL } from "./loading.js";

const map = (...rows: string[]) =>
  `<map>${rows.map((row) => `<row>${row}</row>`).join("")}${pair("gap", [10, "self.height * 2"])}</map>`;
const on = (symbol: string, rest = "") => `<member symbol="${symbol}"${rest}/>`;
const level = (...parts: string[]) =>
  group("level", rectangle(10, 10), pair("position", [5, 0]), STILL, SOLID, ...parts);

describe("maps", () => {
  test("a symbol stands for a member on each of its tiles, row by row, at any depth", async () => {
    const { objects } = await define([
      level(map(" #❤️#", "", "P.#"), on("#"), group("hearts", on("❤️")), on("P", ' name="hero"')),
    ]);
    expect(objects.map(({ name, position: { x, y } }) => `${name} ${x},${y}`)).toEqual([
      "level.2.1 15,0",
      "level.4.1 35,0",
      "level.3.3 25,40",
      "hearts.3.1 25,0",
      "hero 5,40",
    ]);
  });

  test("two groups may share a symbol, and one whose symbol is not drawn yet may be shown", async () => {
    const { objects, states } = await define(
      [level(map("#"), on("#"), group("moss", on("#")), group("keys", on("k")))],
      { shows: ["level", "keys"] },
    );
    expect([objects.map(({ name }) => name), states[0]?.shows]).toEqual([["level.1.1", "moss.1.1"], ["level"]]);
  });

  test.each(["a.aQa", "&lt;<!-- - -->&#x1F600;aQ", "a<![CDATA[<aQ]]>"])(
    "the caret is on the stray symbol in %s",
    async (row) => {
      const xml = gameXml([level(map("a", row, "Q"), on("a"), on("&lt;"), on("😀"))]);
      const [fault, ...others] = await faults(xml);
      expect([fault?.message, others]).toEqual([
        expect.stringContaining('row 2, column 4 of the map, "Q" (and 1 more)'),
        [],
      ]);
      expect(fault).toMatchObject({ line: 4, column: (xml.split("\n")[3]?.indexOf("Q") ?? 0) + 1 });
    },
  );

  test.each([
    [[map("P.P"), on("P", ' name="hero"')], /row 1, column 1 .* row 1, column 3.*"hero"/],
    [[map("."), on("P", ' name="hero"')], /the map has no "P"/],
    [[map("#\t#"), on("#")], /a tab/],
    [[map("##"), on("#"), on("#")], /has the symbol "#" too/],
    [[map("#"), on("##")], /one character/],
    [[map("."), on(".")], /empty tile/],
    [[on("#")], /needs a <map>/],
    [[map("#"), '<member symbol="#"><count>2</count></member>'], /no <count>/],
  ])("a bad map is one error (%#)", async (parts, message) => {
    expect(await faults(gameXml([level(...parts)]))).toMatchObject([{ message: expect.stringMatching(message) }]);
  });

  test("a map is refused one tile past the object limit", async () => {
    const xml = gameXml([level(map("###", "#.#"), on("#"))]);
    expect((await loadGame(xml, { limits: { objects: 5 } })).definition.objects).toHaveLength(5);
    expect(await faults(xml, { limits: { objects: 4 } })).toMatchObject([
      { code: "object-limit", message: expect.stringContaining("row 2") },
    ]);
  });
});

describe("names and commands", () => {
  const touch = (commands: string, filter = "") => ({ rules: `<collision${filter}>${commands}</collision>` });
  const act = (go: string) => ({ actions: { go } });
  const when = (commands: string) => `<if><value>self.vy</value><atleast>1</atleast>${commands}</if>`;

  test("the area may be far larger than a window, and the rest are absent unless used", async () => {
    const hud = objectXml("a", { at: ["area.width", "window.right"], traits: "<fixed>true</fixed>" });
    const { window, objects, states } = await define([hud], { area: [50_000, 9], camera: "a" });
    expect([window.area, objects[0], states[0]]).toMatchObject([
      { width: 50_000 },
      { position: { x: 50_000, y: 320 }, fixed: true },
      { camera: "a" },
    ]);
    expect(JSON.stringify(await define([objectXml("a", touch("<die/>"))]))).not.toMatch(/area|camera|fixed|sides/);
  });

  test("starting values read starting motion", async () => {
    const a = objectXml("a", { velocity: [3, "self.vx * 2"], traits: "<heading>7</heading>" });
    const { objects } = await define([
      a,
      objectXml("b", { at: ["a.vy + a.heading", "a.blocked.top + pointer.x + self.heading"] }),
    ]);
    expect(objects[1]?.position).toEqual({ x: 13, y: 0 });
  });

  test("a game's own area, pointer and other keep their meaning", async () => {
    const objects = ["area", "pointer", "other"].map((name) => objectXml(name, { at: [4, 0] }));
    const made = await define([...objects, objectXml("a", { at: ["area.width + pointer.x + other.x", 0] })]);
    expect(made.objects[3]?.position.x).toBe(18);
  });

  test("an if holds commands and an else, which may read other and the pointer", async () => {
    const body = when('<stick/><else><set variable="other.vx">pointer.y</set></else>');
    const [rule] = (await define([objectXml("a", touch(body, ' side="vertical"'))])).roles[0]?.rules ?? [];
    expect(rule?.sides).toEqual(["top", "bottom"]);
    expect(rule?.commands[0]?.value).toMatchObject({
      atleast: 1,
      commands: [{ type: "stick" }],
      otherwise: [{ value: { variable: { owner: "other", name: "vx" }, amount: { op: "pointer", axis: "y" } } }],
    });
  });

  test("a variable of other that nothing has is a warning", async () => {
    const { warnings } = await loadGame(gameXml([objectXml("a", touch('<inc variable="other.worth"/>'))]));
    expect(warnings).toMatchObject([{ code: "no-effect" }]);
  });

  test.each<[ObjectParts, string, GameParts?]>([
    [act('<set variable="self.x">other.x</set>'), "misplaced-other"],
    [touch('<inc variable="other.x"/>', ' edge="top"'), "misplaced-other"],
    [act('<reset object="other"/>'), "misplaced-other"],
    [{ at: ["other.x", 0] }, "misplaced-other"],
    [touch("", ' edge="top" side="top"'), "conflicting-parts"],
    [act('<inc variable="self.heading"/>'), "missing-heading"],
    [act('<inc variable="a.heading"/>'), "missing-heading"],
    [act('<inc variable="self.blocked.top"/>'), "unknown-variable"],
    [touch('<inc variable="other.width"/>'), "unknown-variable"],
    [act('<inc variable="pointer.x"/>'), "unknown-variable"],
    [act(when('<else><move direction="up">1</move></else>')), "misplaced-command"],
    [act(when("<bounce/>")), "misplaced-command"],
    [act(when("<else/><else/>")), "duplicate-child"],
    [act(`${when("")}<else/>`), "unknown-tag"],
    [act("<if><value>1</value></if>"), "missing-child"],
    [act("<steer>1</steer>"), "missing-attribute"],
    [act('<steer direction="up" toward="a">1</steer>'), "conflicting-parts"],
    [act('<steer toward="b">1</steer>'), "unknown-object"],
    [{ sprite: rectangle(1, 1) }, "unknown-object", { camera: "b" }],
    [{}, "out-of-range", { area: [0, 1] }],
  ])("%j is one error, %s", async (parts, code, game?) => {
    expect(await faults(gameXml([objectXml("a", parts)], game))).toMatchObject([{ code }]);
  });
});
