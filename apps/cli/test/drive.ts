import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, onTestFinished } from "vitest";

export const ENTRY = fileURLToPath(new URL("../dist/tagcade.js", import.meta.url));

/** A fresh folder with these files, and the built command line run in it. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "tagcade-cli-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const save = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) save(name, content);
  const tagcade = (...args) => {
    const result = spawnSync(process.execPath, [ENTRY, ...args.map(String)], { cwd: folder, encoding: "utf8" });
    expect(result.stderr).not.toMatch(/^\s+at |a bug in Tagcade/m);
    return result;
  };
  const json = (...args) => {
    const { status, stdout, stderr } = tagcade(...args, "--json");
    expect(status, stderr).toBe(0);
    return stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  };
  return { folder, path, save, tagcade, json };
}

const text = (content) => `<sprite><text>${content}<size>20</size></text></sprite>`;

/** Space counts up from 700 and beeps, right walks, and `f` divides by zero on line 8. */
export function counterGame(label = "FIRST") {
  const hero = objectXml("hero", {
    at: ['<random min="0" max="100"/>', 200],
    actions: { right: '<move direction="right">2</move>' },
    variables: { count: 700, zero: 0 },
  });
  return gameXml(
    [
      hero,
      objectXml("label", { sprite: text(`<content>${label}</content>`), at: [20, 120], enabled: false }),
      objectXml("count", { sprite: text("<number>hero.count</number>"), at: [200, 120], enabled: false }),
    ],
    {
      sounds: '<sound name="beep"><note pitch="A4">0.01</note></sound>',
      keys: {
        space: '<inc variable="hero.count"/><play sound="beep"/>',
        "right -": '<trigger object="hero" action="right"/>',
        f: '<inc variable="hero.count">1 / hero.zero</inc>',
      },
    },
  );
}

/** Its first frame passes a limit. */
export function crowdedGame() {
  const crowd = objectXml("crowd", { velocity: [1, 0], rules: "<collision><reverse/></collision>" })
    .replace("<object", "<group")
    .replace("</object>", "<member><count>2000</count></member></group>");
  return gameXml([crowd]);
}

/** A world of one red bone on a blue floor, in two files. */
export const WORLD = {
  "a.world": `<world><name>Room</name><description>Very bare</description><notes>Two
lines</notes><floor><p1>-99 -99</p1><p2>99 99</p2><color>#00f</color></floor><joint><puppet>arm.puppet</puppet></joint>
</world>`,
  "arm.puppet": `<puppet><name>arm</name>
<joint><name>elbow</name><gib><color>#f00</color><output><position>7 0</position></output></gib></joint></puppet>`,
};

/** Turns the elbow by 2 degrees a frame. */
export const SPIN = `export default {
  name: "spin",
  builders: [{ type: "steady-spin", under: ["world"], socket: {} }],
  behaviours: [{ type: "steady-spin", start(_, world) {
    const [joint] = world.select("arm.elbow");
    return { step() { joint.send({ type: "turn", by: 2 }); } };
  } }],
};`;

/** The same world, with the plug-in's tag on line 3. */
export const SPUN = {
  ...WORLD,
  "a.world": WORLD["a.world"].replace("</world>", "<steady-spin/></world>"),
  "spin.mjs": SPIN,
};

/** That plug-in, failing in its first frame. */
export const failingSpin = (words) => SPIN.replace("step() {", `step() { throw new Error("${words}");`);

/** A world whose one gib is a triangle. */
export const MESHED = {
  "a.world":
    '<world><joint name="sail"><limits min="0" max="0"/><gib mesh="sail.obj"><output position="1 0"/></gib></joint></world>',
  "sail.obj": "v -2 -1 0\nv 2 -1 0\nv 0 2 0\nf 1 2 3\n",
};
