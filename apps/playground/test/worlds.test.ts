import { createWorld } from "@tagcade/core";
import { loadGame, loadWorld } from "@tagcade/loader";
import { readers } from "@tagcade/readers";
import { SAVED_GAME } from "@tagcade/testing/saved";
import { expect, test } from "vitest";
import { createOutline } from "../src/inspector/outline.js";
import { partValues } from "../src/inspector/part-values.js";
import { watcherOf } from "../src/inspector/watching.js";
import { store, unstore } from "../src/project/stored.js";
import { helpIn, offered, taken } from "./typed.js";

const BVH = `HIERARCHY
ROOT hips { OFFSET 0 1 0 CHANNELS 1 Zrotation JOINT knee { OFFSET 0 -2 0 CHANNELS 1 Zrotation End Site { OFFSET 0 -1 0 } } }
MOTION
Frames: 2
Frame Time: 0.5
0 0
10 20
`;
const FILES = {
  "a.world": `<world><floor p1="0 1" p2="9 2"/>
    <joint><puppet>arm.puppet</puppet></joint>
    <joint><puppet scale="2">leg.bvh</puppet></joint></world>`,
  "arm.puppet": `<puppet name="arm">
    <joint name="elbow" position="1 2" orientation="50" gib="bone.gib"><limits min="0" max="30"/>
      <joint position="0 3"/></joint>
    <clip name="wave" end="loop"><track joint="elbow"><key at="0.5">9</key></track></clip></puppet>`,
  "bone.gib": '<gib color="#ff0000"><output position="7 0"/></gib>',
  "leg.bvh": new TextEncoder().encode(BVH),
  "hat.obj": new Uint8Array(),
};
const options = { plugins: [readers], origins: true, read: async (path) => FILES[path] };
const project = { main: "a.world", files: new Map(Object.entries(FILES)), plugins: [] };
const build = { ...(await loadWorld(FILES["a.world"], { ...options, path: "a.world" })), project, plugins: [] };
const STEP = '<world><actor puppet="arm"><action name="a">';

test.for([
  ["<puppet><", ["clip", "joint"]],
  ["<puppet><clip><", ["track"]],
  ['<puppet><clip end="', ["loop", "hold", "stop"]],
  ['<puppet><clip><track joint="', ["elbow", "knee"]],
  ["<puppet><clip><track><key ", ["at"]],
  [`${STEP}<`, ["play", "stop", "learn"]],
  [`${STEP}<play clip="`, ["wave", "motion"]],
  ['<world><actor puppet="', ["arm", "leg"]],
  ["<world><joint><puppet>", ["arm.puppet", "leg.bvh"]],
  ['<gib mesh="', ["hat.obj"]],
  ['<tagcade><state><timer><tell message="', ["play", "stop"]],
])("after %s come %j", ([before, wanted]) => {
  expect(offered({ ...FILES, "new.world": `${before}¦` }, build)).toEqual(expect.arrayContaining(wanted));
});

test.for([
  ["<puppet><clip><track", "The angles of one joint"],
  ["<gib><mesh", "mesh"],
  [`${STEP}<play clip="wave`, "moves 1 joint for 0.5 s, and then loops"],
])("%s is explained", ([before, help]) => {
  expect(helpIn(before, build)).toContain(help);
});

const outline = createOutline(build);
const valuesOf = (entry) =>
  partValues(entry, outline.partOf(entry), build.originsOfPart(entry.part)).map(
    ({ label, value, terms: [{ node }] }) => `${label} ${value} ${node.source.file}:${node.source.line}`,
  );
const rowsUnder = (entry) => Array.from({ length: outline.sizeOf(entry) }, (_, at) => outline.childAt(entry, at));

test("a joint, a gib and a floor each show their own values, with the files that gave them", () => {
  const elbow = outline.byName("arm.elbow");
  const [gib, unnamed] = ["gib", "joint"].map((tag) => rowsUnder(elbow).find(({ node }) => node.tag === tag));
  const ofGib = ["color #ff0000 bone.gib:1", "output 1 7 0 0 bone.gib:1"];
  expect(valuesOf(elbow)).toEqual([
    "position 1 2 0 arm.puppet:2",
    "orientation 0 0 30 arm.puppet:2",
    "min 0 0 0 arm.puppet:2",
    "max 0 0 30 arm.puppet:2",
    ...ofGib,
  ]);
  expect(valuesOf(gib)).toEqual(ofGib);
  expect(valuesOf(unnamed)).toEqual(["position 0 3 0 arm.puppet:3", "attaches at 7 0 0 bone.gib:1"]);
  expect(outline.pathOf(unnamed)).toBe("");
  expect(valuesOf(outline.byItem({ name: "floor", part: 0 }))).toEqual(["p1 0 1 0 a.world:1", "p2 9 2 0 a.world:1"]);
  expect(build.originsOf("arm.elbow")).toEqual(build.originsOfPart(elbow.part));
});

test.for(["a.world", "leg.bvh"])("an imported joint of %s has a row of its own", async (path) => {
  const loaded = await loadWorld(FILES[path], { ...options, path });
  const own = createOutline(loaded);
  const knee = own.byName("leg.hips.knee");
  expect([own.pathOf(knee), own.byId(knee.id).part]).toEqual(["leg.hips.knee", knee.part]);
  const [{ label, value }] = partValues(knee, own.partOf(knee), loaded.originsOfPart(knee.part));
  expect([label, value]).toEqual(["position", "0 2 0"]);
});

test("a member by kind has its place, and the variables that its map sets, from the <map>", async () => {
  const read = async (path) => SAVED_GAME[path];
  const { originsOf } = await loadGame(SAVED_GAME["lawn.xml"], { ...options, read, path: "lawn.xml" });
  const fromMap = (name) => originsOf(name).flatMap(({ path, giver }) => (giver.tag === "map" ? path.join(" ") : []));
  expect(fromMap("coins.1")).toEqual(["position x", "position y", "variables worth"]);
});

test("a dropped capture starts a project of bytes, unless the open one names it", async () => {
  const dropped = { "leg.bvh": BVH };
  const alone = await taken(dropped, { ...project, files: new Map([["a.world", "<world/>"]]) });
  expect(alone).toMatchObject({ isNew: true, project: { main: "leg.bvh" } });
  expect(unstore(store(alone.project), "draft").files.get("leg.bvh")).toEqual(FILES["leg.bvh"]);
  expect((await taken(dropped, project)).isNew).toBe(false);
});

test("what is drawn of an unnamed joint, or of an included floor, leads to its own row, line and values", async () => {
  const files = {
    "a.world": `<world><floor p1="0 9" p2="9 9"/><world>b.world</world>
      <joint name="hip" position="1 1"><gib><output position="4 0"/></gib>
        <joint><gib><output position="0 4"/></gib></joint></joint></world>`,
    "b.world": '<world name="cellar">\n<floor p1="0 20" p2="9 21"/></world>',
  };
  const loaded = await loadWorld(files["a.world"], {
    path: "a.world",
    origins: true,
    read: async (path) => files[path],
  });
  const [own, world] = [createOutline(loaded), createWorld(loaded.definition)];
  const { items } = world.draw();
  const rows = items.map((item) => own.byItem(item));
  expect(rows.map(({ node: { tag, source } }) => `${tag} ${source.file}:${source.line}`)).toEqual([
    "floor a.world:1",
    "floor b.world:2",
    "joint a.world:2",
    "joint a.world:3",
  ]);
  expect(rows.map((row) => items.filter(own.itemsUnder(row)).length)).toEqual([1, 1, 2, 1]);
  expect(partValues(rows[1], own.partOf(rows[1]), loaded.originsOfPart(rows[1].part))[0].value).toBe("0 20 0");
  expect(watcherOf(world, own, rows[3], () => 0)().values).toEqual([["position", "5.0 1.0 0.0"]]);
});
