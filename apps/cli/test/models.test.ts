import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { counterGame, failingSpin, folderWith, SPUN } from "./drive.js";

const NOD = `HIERARCHY
ROOT neck { OFFSET 0 0 0 CHANNELS 1 Zrotation End Site { OFFSET 0 5 0 } }
MOTION
Frames: 2
Frame Time: 0.5
0
30
`;
const FILES = {
  "nod.bvh": NOD,
  "hat.obj": "mtllib hat.mtl\nusemtl felt\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
  "hat.mtl": "newmtl felt\nKd 1 0 0\n",
  "a.world": `<world><joint><puppet name="head" scale="2">nod.bvh</puppet></joint>
    <joint><puppet><name>arm</name><joint><name>elbow</name><gib><mesh>hat.obj</mesh></gib></joint>
    <clip name="wave" end="loop"><track joint="elbow"><key at="0">0</key><key at="0.5">0 0 60</key></track></clip></puppet></joint>
    <actor puppet="arm"><action name="a"><learn joint="elbow" clip="sweep"><key at="0">1 2</key></learn>
    <play clip="wave"><frames>3</frames></play></action></actor></world>`,
};
const play = (to, clip) => ["--send", `1:${JSON.stringify({ to, type: "play", clip })}`];

test("a world is exported with its messages, and that file runs alone", () => {
  const { tagcade, json } = folderWith(FILES);
  const written = tagcade("export", "a.world", "-o", "out.glb", "--frames", 20, ...play("arm", "wave"));
  expect(written.stdout).toMatch(/^Wrote out\.glb/);
  const [{ joints }] = json("run", "out.glb", "--frames", 20, ...play("out", "motion"));
  expect(joints.find(({ path }) => path.endsWith(".elbow")).orientation[2]).toBeCloseTo(40, 3);
});

test.for([
  [["a.world", "-o", "out.glb"], 2, /needs --frames/],
  [["a.world", "-o", "out.glb", "--frames", 1e12], 1, /frames are too many/],
  [["a.world", "-o", "out.html", "--frames", 1], 2, /--frames is for a \.glb/],
  [["game.xml", "-o", "out.glb", "--frames", 1], 2, /is a game/],
])("export %j is refused, and writes nothing", ([args, status, message]) => {
  const { tagcade, path } = folderWith({ ...FILES, "game.xml": counterGame() });
  expect(tagcade("export", ...args)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(existsSync(path(args[2]))).toBe(false);
});

test("a run that fails leaves the old file as it was", () => {
  const { tagcade, path } = folderWith({ ...SPUN, "spin.mjs": failingSpin("no wind"), "out.glb": "old" });
  const result = tagcade("export", "a.world", "--plugin", "spin.mjs", "-o", "out.glb", "--frames", 3);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("no wind") });
  expect(readFileSync(path("out.glb"), "utf8")).toBe("old");
});

test("tree and expand sum up clips and imported puppets", () => {
  const { tagcade } = folderWith(FILES);
  const { stdout } = tagcade("tree", "a.world");
  expect(stdout).toContain("(1 joint, 1 clip: motion)");
  expect(stdout).toContain('track joint="elbow" (2 keys, until 0.5 s)');
  expect(tagcade("expand", "a.world").stdout).toMatch(/^arm +wave +0\.5 +1 +loop\narm +sweep +\? +learnt/m);
});

test("a mesh's side files are among those that are read, and so watched and never written over", () => {
  const { tagcade } = folderWith(FILES);
  expect(tagcade("export", "a.world", "-o", "hat.mtl").stderr).toContain("one of the files being read");
});

test("format keeps clips, imports and meshes, and leaves another tool's file alone", () => {
  const { tagcade, path } = folderWith(FILES);
  const { stdout, stderr } = tagcade("format", "a.world", "nod.bvh");
  expect([stdout, stderr]).toEqual(["a.world: formatted\n", expect.stringContaining("cannot format nod.bvh")]);
  const text = readFileSync(path("a.world"), "utf8");
  for (const part of ['scale="2">nod.bvh<', '<key at="0.5">0 0 60</key>', '<play clip="wave" frames="3"/>'])
    expect(text).toContain(part);
  expect(tagcade("format", "a.world", "--check").status).toBe(0);
});
