import { createWorld } from "@tagcade/core";
import { loadWorld } from "@tagcade/loader";
import { encode } from "fast-png";
import { validateBytes } from "gltf-validator";
import { expect, test } from "vitest";
import gltf from "../src/index.js";
import { writeGlb } from "../src/write/index.js";

const PNG = encode({ width: 2, height: 1, data: Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 0) });

async function worldOf(path, files) {
  const options = { path, plugins: [gltf], read: async (file) => files[file] };
  const { definition, warnings } = await loadWorld(files[path], options);
  expect(warnings).toEqual([]);
  return createWorld(definition, { seed: 1 });
}

/** Writes a world, has the validator judge it, and holds each named joint of each frame to its copy in the file. */
async function roundTrip(world, frames) {
  const scenes = [];
  const bytes = await writeGlb(frames, (frame) => {
    if (frame > 0) world.step();
    scenes.push(world.drawInDepth());
    return scenes[frame];
  });
  const { issues } = await validateBytes(bytes);
  expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);

  const copy = await worldOf("out.glb", { "out.glb": bytes });
  const partsOf = ({ definition }) => definition.parts.map(({ name }) => name);
  const names = world.definition.parts.flatMap(({ kind, name }) => (kind === "joint" && name) || []);
  const framesOf = (scene, all) =>
    names.flatMap((name) => [...scene.frames.slice(all.indexOf(name) * 12).slice(0, 12)]);
  copy.send({ to: "out", type: "play", clip: "motion" });
  for (const [frame, scene] of scenes.entries()) {
    if (frame > 0) copy.step();
    const [wanted, found] = [framesOf(scene, partsOf(world)), framesOf(copy.drawInDepth(), partsOf(copy))];
    expect(Math.max(0, ...wanted.map((value, at) => Math.abs(value - found[at]))), `frame ${frame}`).toBeLessThan(1e-3);
  }
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(12, true);
  return { copy, json: JSON.parse(new TextDecoder().decode(bytes.subarray(20, 20 + length))) };
}

const secondsOf = ({ animations: [{ samplers }], accessors }) => accessors[samplers[0].input].max[0];

const ARM = {
  "a.world": `<world orientation="10 20 30">
    <floor p1="-9 5" p2="9 6" material="a.png"/>
    <joint position="1 2 3"><puppet name="arm">
      <joint name="shoulder"><gib color="color.red"><output position="8 0"/></gib>
        <joint name="elbow"><gib thickness="1"><output position="7 0 1"/></gib>
          <joint name="hand"><gib mesh="hat.obj"/></joint>
          <joint name="flag"><gib texture="a.png"/></joint>
        </joint>
      </joint>
      <clip name="spin"><track joint="hand"><key at="0">0</key><key at="0.5">700 300 -800</key></track></clip>
    </puppet></joint>
    <actor puppet="arm">
      <action name="go">
        <learn joint="elbow" clip="sweep"><key at="0">9 6</key><key at="0.5">2 12</key></learn>
        <play clip="sweep" end="hold"/><play clip="spin"/><wait>5</wait><turn joint="flag" by="180"/><wait>99</wait>
      </action>
      <repeat action="go"/>
    </actor></world>`,
  "a.png": PNG,
  "hat.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
};

test("a written world moves the same when it is read back, with a clip that was learnt", async () => {
  const world = await worldOf("a.world", ARM);
  const { json, copy } = await roundTrip(world, 35);
  const moved = json.animations[0].channels.map(({ target }) => `${json.nodes[target.node].name} ${target.path}`);
  expect(moved).toEqual(["shoulder rotation", "elbow rotation", "hand rotation", "flag rotation"]);
  expect(json.nodes.filter(({ mesh }) => mesh !== undefined).map(({ name }) => name)).toEqual(Array(5).fill(undefined));
  expect(json.images).toHaveLength(2);
  const tipOf = ({ joints }) => joints.find(({ path }) => path.endsWith(".elbow")).tip;
  expect(tipOf(copy)).toEqual(tipOf(world).map((value) => expect.closeTo(value, 3)));
});

test("a quaternion never jumps to its other sign", async () => {
  const { copy } = await roundTrip(await worldOf("a.world", ARM), 30);
  for (const { values } of copy.definition.clips[0].tracks) {
    for (let at = 4; at < values.length; at += 4)
      expect([0, 1, 2, 3].reduce((sum, i) => sum + values[at + i] * values[at + i - 4], 0)).toBeGreaterThan(-1e-6);
  }
});

test.for([
  ["a.world", ARM, 0],
  ["empty.world", { "empty.world": "<world/>" }, 0],
  ["empty.world", { "empty.world": "<world/>" }, 7],
])("%s with nothing moving still has a motion of its length", async ([path, files, frames]) => {
  const { json } = await roundTrip(await worldOf(path, files), frames);
  expect(json.animations.map(({ name }) => name)).toEqual(["motion"]);
  expect(secondsOf(json)).toBeCloseTo(frames / 60, 6);
});

/** A skinned triangle on a chain of three nodes. The last two turn and move. */
function skinned(sizes) {
  const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const lists = [
    ["VEC3", Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0)],
    ["VEC4", Uint16Array.of(0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0)],
    ["VEC4", Float32Array.of(1, 0, 0, 0, 0.3, 0.7, 0, 0, 0.5, 0.5, 0, 0)],
    ["MAT4", Float32Array.of(...identity, ...identity.with(13, -2).with(4, 0.5))],
    ["VEC2", Float32Array.of(0, 0, 1, 0, 0, 1)],
    ["SCALAR", Float32Array.of(0, 0.25)],
    ["VEC4", Float32Array.of(0, 0, 0, 1, 0.5, -0.5, 0.5, -0.5)],
    ["VEC3", Float32Array.of(0, 2, 0, 1, 3, -1)],
  ];
  const uriOf = (bytes) => `data:application/octet-stream;base64,${Buffer.from(bytes).toString("base64")}`;
  const track = (node, sampler) => ({ sampler, target: { node, path: sampler ? "translation" : "rotation" } });
  return JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0, 3] }],
    nodes: [
      { name: "root", children: [1], scale: sizes[0], rotation: [0, 0.6, 0, 0.8] },
      { name: "middle", children: [2], scale: sizes[1], translation: [0, 2, 0] },
      { name: "end", translation: [1, 1, 1] },
      { name: "body", mesh: 0, skin: 0 },
    ],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, JOINTS_0: 1, WEIGHTS_0: 2, TEXCOORD_0: 4 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, extensions: { KHR_materials_unlit: {} } }],
    extensionsUsed: ["KHR_materials_unlit"],
    textures: [{ source: 0 }],
    images: [{ uri: uriOf(PNG) }],
    skins: [{ joints: [0, 1], inverseBindMatrices: 3 }],
    animations: [
      { samplers: [6, 7].map((output) => ({ input: 5, output })), channels: [track(1, 0), track(1, 1), track(2, 0)] },
    ],
    buffers: lists.map(([, list]) => ({ byteLength: list.byteLength, uri: uriOf(list.buffer) })),
    bufferViews: lists.map(([, { byteLength }], buffer) => ({ buffer, byteLength })),
    accessors: lists.map(([type, list], bufferView) => ({
      bufferView,
      type,
      componentType: list instanceof Float32Array ? 5126 : 5123,
      count: list.length / { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 }[type],
    })),
  });
}

test.for([
  "1 1 1, 1 1 1",
  "1 2 3, 3 1 0.5",
  "-1 2 1, -1 -1 -2",
  "1 0 2, 1 1 1",
  "1 1 1, 2 0 1",
  "0 0 2, 1 1 1",
  "1 1 1, 0 -2 0",
  "0 0 0, 1 1 1",
])("an imported skin with the sizes %s is the same when it is read back", async (sizes) => {
  const file = skinned(sizes.split(", ").map((size) => size.split(" ").map(Number)));
  const world = await worldOf("skin.gltf", { "skin.gltf": file });
  world.send({ to: "skin", type: "play", clip: "clip0" });
  const { copy } = await roundTrip(world, 12);
  const [before, after] = [world, copy].map(({ definition }) => definition.models);
  expect(after.ofParts.map(({ skin }) => skin.inverses)).toEqual([before.ofParts[0].skin.inverses]);
  expect(after.images).toEqual(before.images);
  expect(after.meshes[0].surfaces[0].material).toMatchObject({ isUnlit: true, texture: { image: 0 } });
});

test("too many frames are refused before any is played", async () => {
  const world = await worldOf("a.world", ARM);
  const asked = [];
  const writing = writeGlb(1e9, (frame) => asked.push(frame) && world.drawInDepth());
  await expect(writing).rejects.toThrow(/1,000,000,000 frames are too many/);
  expect(asked).toEqual([0]);
});
