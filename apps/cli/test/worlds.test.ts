import { readFileSync } from "node:fs";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { describe, expect, test } from "vitest";
import { counterGame, folderWith, SPIN, SPUN, WORLD } from "./drive.js";

const turn = (frame, by, to = "arm.elbow") => ["--send", `${frame}:${JSON.stringify({ to, type: "turn", by })}`];

describe("a world", () => {
  test("gets each message just before its frame, and reports its joints", () => {
    const { json } = folderWith(WORLD);
    const lines = json("run", "a.world", "--frames", 3, "--every", 1, ...turn(3, 60), ...turn(2, 10), ...turn(2, 20));
    expect(lines.map(({ joints }) => joints[0].orientation[2])).toEqual([0, 30, 90]);
    const half = expect.closeTo(Math.SQRT1_2);
    expect(lines[2]).toEqual({
      frame: 3,
      hash: expect.stringMatching(/^[0-9a-f]{16}$/),
      joints: [
        {
          path: "arm.elbow",
          position: [0, 0, 0],
          tip: [0, 7, 0],
          orientation: [0, 0, 90],
          rotation: [0, 0, half, half],
        },
      ],
    });
  });

  test("prints a table of its joints, and of its parts, and a puppet runs alone", () => {
    const { tagcade, json } = folderWith(WORLD);
    expect(tagcade("run", "arm.puppet", "--frames", 0).stdout).toMatch(/arm\.elbow +0 0 0 +7 0 0/);
    expect(tagcade("expand", "a.world").stdout).toMatch(/arm\.elbow +joint .* arm\.puppet:2/);
    expect(json("expand", "a.world")[0]).toMatchObject({ format: 1, kind: "world", name: "Room" });
  });

  test("is outlined with its labels, and the file of each included line", () => {
    const { stdout } = folderWith(WORLD).tagcade("tree", "a.world");
    expect(stdout).toMatch(/ 1 {2}world "Room" - Very bare \(Two lines\)\n/);
    expect(stdout).toMatch(/puppet \[arm\.puppet] "arm"\narm\.puppet:2 +joint "elbow"\n/);
  });

  test("is drawn at 800 by 480", () => {
    const { tagcade, path } = folderWith(WORLD);
    expect(tagcade("run", "a.world", "--frames", 0, "--png", "a.png").status).toBe(0);
    const png = readFileSync(path("a.png"));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([800, 480]);
  });

  test.each([
    [["a.world", "--send", "{}"], "a frame and a colon"],
    [["a.world", "--send", "1:{to:1}"], "not JSON"],
    [["a.world", "--send", "1:null"], 'needs a "to"'],
    [["a.world", ...turn(0, 1)], "count from 1"],
    [["a.world", "--every", 1, ...turn(99, 1, "leg")], "there is arm, arm.elbow"],
    [["a.world", ...turn(1, "far")], "must be a number"],
    [["a.world", "--keys", "1:space"], "--keys is for games"],
    [["a.world", "--replay", "r.json"], "--replay is for games"],
    [["a.xml", ...turn(1, 1)], "--send is for worlds"],
  ])("run %j is wrong usage", (args, message) => {
    const result = folderWith({ ...WORLD, "a.xml": counterGame() }).tagcade("run", ...args, "--frames", 2);
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("a plug-in", () => {
  test("is taken by each command that loads a file, and may be named twice", () => {
    const { tagcade, json } = folderWith(SPUN);
    const flags = ["--plugin", "spin.mjs", "--plugin", "./spin.mjs"];
    for (const command of ["check", "tree", "expand"]) {
      expect(tagcade(command, "a.world", ...flags)).toMatchObject({ status: 0, stderr: "" });
    }
    expect(json("run", "a.world", "--frames", 3, ...flags)[0].joints[0].orientation).toEqual([0, 0, 6]);
    expect(tagcade("check", "a.world").status).toBe(1);
  });

  test("comes with a shipped world, unless one of its name is given", () => {
    const calm = `export default { name: "wind",
      builders: [{ type: "gusty-wind", under: ["world"], socket: { joints: "string", force: "number" } }] };`;
    const { json } = folderWith({ "calm.mjs": calm });
    const bend = (...flags) => json("run", "meadow", "--frames", 30, ...flags)[0].joints[0].orientation[2];
    expect(bend()).toBeGreaterThan(0);
    expect(bend("--plugin", "calm.mjs")).toBe(0);
  });

  test("keeps the schema from judging a game that uses it", () => {
    const actions = { idle: "<do-nothing/>" };
    const { tagcade } = folderWith({
      "a.xml": gameXml([objectXml("a", { actions })]),
      "p.mjs": `export default { name: "p", builders: [{ type: "do-nothing", under: ["commands"], socket: {} }],
        verbs: [{ type: "do-nothing", start: () => () => {} }] };`,
    });
    expect(tagcade("check", "a.xml", "--plugin", "p.mjs")).toMatchObject({ status: 0, stdout: "a.xml: ok\n" });
  });

  test("that fails as it starts is reported at its tag, by check too", () => {
    const { tagcade } = folderWith({ ...SPUN, "spin.mjs": SPIN.replace("arm.elbow", "leg") });
    for (const command of [["check"], ["run", "--frames", 1], ["play"]]) {
      const result = tagcade(...command, "a.world", "--plugin", "spin.mjs");
      expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^a\.world:3:1: .*"spin".*"leg"/) });
    }
  });

  test.each([
    [undefined, "p.mjs: no such file"],
    ["export default {", "p.mjs: SyntaxError"],
    ["\nnull.x;", "p.mjs: on line 2, TypeError"],
    ["await new Promise(() => {});", "never comes"],
    ["throw null;", "p.mjs: null"],
    ['import "./gone.mjs";', "gone.mjs"],
    ["export const name = 1;", "no default export"],
    ["export default () => {};", "not an object"],
    ["export default {};", 'no "name"'],
    ['export default { name: "p", behaviors: [] };', 'did you mean "behaviours"'],
    ['export default { name: "p", verbs: [{ type: "a-b" }] };', "start must be a function"],
    ['export default { name: "p", behaviours: [{ type: "actor", start() {} }] };', "<actor>"],
  ])("%j is refused in plain words", (code, message) => {
    const { tagcade } = folderWith({ ...WORLD, ...(code && { "p.mjs": code }) });
    const result = tagcade("run", "a.world", "--frames", 1, "--plugin", "p.mjs");
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });
});
