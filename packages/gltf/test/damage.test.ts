import { expect, test } from "vitest";
import { makeFigure, makeGltf, TRIANGLE } from "./make-gltf.js";
import { isAllFinite, Refusal, readMesh, readPuppet, seeded } from "./reading.js";

const set = Object.assign;

test.each([
  ['node 0 ("a") is under itself', ({ json }) => json.nodes.splice(0, 1, { name: "a", children: [0] })],
  [
    "node 1 is under itself",
    ({ json }) => json.nodes.splice(0, 1, { children: [1] }, { children: [2] }, { children: [1] }),
  ],
  [
    "node 2 is a child of both node 0 and node 1",
    ({ json }) => json.nodes.splice(0, 1, { children: [1, 2] }, { children: [2] }, {}),
  ],
  ["node 0 is in scene 0 twice", ({ json }) => json.scenes[0].nodes.push(0)],
  ['node 0 has 7 as its "children"', ({ json }) => set(json.nodes[0], { children: [7] })],
  ['node 0 needs 3 numbers as its "scale"', ({ json }) => set(json.nodes[0], { scale: [1] })],
  [
    "node 1 is too large",
    ({ json }) => json.nodes.splice(0, 1, { scale: [1e30, 1, 1], children: [1] }, { scale: [1e30, 1, 1] }),
  ],
  ["the file has no scene", ({ json }) => set(json, { scenes: [] })],
  ['is glTF "1.0"', ({ json }) => set(json.asset, { version: "1.0" })],
  [
    'extension "KHR_draco_mesh_compression"',
    ({ json }) => set(json, { extensionsRequired: ["KHR_draco_mesh_compression"] }),
  ],
  ["accessor 0 needs 48 bytes of buffer view 0, which has 36", ({ json }) => set(json.accessors[0], { count: 4 })],
  ["accessor 0 is too large", ({ json }) => set(json.accessors[0], { count: 1e12, bufferView: undefined })],
  ["accessor 0 has 9 sparse values for 3 elements", ({ json }) => set(json.accessors[0], { sparse: { count: 9 } })],
  ["buffer view 0 needs 99 bytes of buffer 0", ({ json }) => set(json.bufferViews[0], { byteLength: 99 })],
  [
    "only files beside this one are read",
    ({ json }) => set(json, { buffers: [{ uri: "https://example.invalid/a.bin" }] }),
  ],
  ["buffer 0 has damaged base64", ({ json }) => set(json, { buffers: [{ uri: "data:;base64,?" }] })],
  ["accessor 1 has NaN in element 0", (file) => file.channel(0, "translation", [0], [0, Number.NaN, 0])],
  ["accessor 2 has times that go back", (file) => file.channel(0, "translation", [1, 0], [0, 0, 0, 0, 0, 0])],
  ["accessor 1 has 3 numbers, but the times of sampler 0", (file) => file.channel(0, "translation", [0, 1], [0, 0, 0])],
  [
    "has the index 3 in accessor 1",
    (file) => set(file.json.meshes[0].primitives[0], { indices: file.accessor("SCALAR", Uint8Array.of(0, 1, 3)) }),
  ],
])("the error says: %s", async (message, damage) => {
  const file = makeGltf([{ mesh: 0 }]);
  file.mesh();
  damage(file);
  await expect(readPuppet(file.glb())).rejects.toThrow(message);
});

test("a file that ends early is said to be cut short", async () => {
  const file = makeGltf([{ mesh: 0, name: '}"' }]);
  file.mesh();
  for (const whole of [file.glb(), file.gltf()])
    for (let length = 0; length < whole.length; length += 3)
      await expect(readPuppet(whole.slice(0, length))).rejects.toThrow("cut short");
  await expect(readPuppet(file.gltf("a.bin"), { "a.bin": "" })).rejects.toThrow('buffer 0 in "a.bin" is cut short');
});

test("copies of a mesh count toward the limit", async () => {
  const file = makeGltf(
    Array.from({ length: 50 }, (_, index) => ({ mesh: 0, children: index < 49 ? [index + 1] : [] })),
  );
  file.mesh(Array(100).fill(TRIANGLE).flat());
  await expect(readMesh(file.glb(), {}, { fileBytes: 20_000 })).rejects.toThrow(/^node \d+ is too large/);
});

test("a mutated file gives a clean error, or finite numbers", async () => {
  const random = seeded(19);
  const odd = [null, -1, 0, 1, 2, 0.5, 5121, 1e9, 3e38, 1e308, "", "VEC4", "constructor", [], [0], {}, true];
  const spotsIn = (value) =>
    value && typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[value, key], ...spotsIn(value[key])])
      : [];
  const file = makeFigure(1);
  const spots = spotsIn(file.json);
  let results = 0;
  for (let round = 0; round < 500; round++) {
    const [holder, key] = spots[random(spots.length)];
    const before = holder[key];
    if (round % 4) holder[key] = odd[random(odd.length)];
    const bytes = file.glb();
    holder[key] = before;
    if (round % 4 === 0)
      for (let count = 0; count < 2; count++) bytes[random(bytes.length)] = [255, 127, 48][random(3)];
    const result = await (round % 3 ? readPuppet : readMesh)(bytes).catch((error) =>
      error instanceof Refusal ? undefined : Promise.reject(error),
    );
    expect(isAllFinite(result), `round ${round}`).toBe(true);
    if (result) results++;
  }
  expect(results).toBeGreaterThan(50);
});
