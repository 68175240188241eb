import { describe, expect, test } from "vitest";
import { makeFigure, makeGltf, TRIANGLE } from "./make-gltf.js";
import { PNG, readMesh, readPuppet } from "./reading.js";

describe("files", () => {
  test("a .glb, a .gltf with a data URI and one with a buffer beside it are the same", async () => {
    const file = makeFigure(1);
    const expected = await readPuppet(file.glb());
    expect(await readPuppet(`\ufeff${file.gltf()}`)).toEqual(expected);
    expect(await readPuppet(file.gltf("my%20f%C3%BC.bin"), { "my fü.bin": file.binary() })).toEqual(expected);
    expect(await readPuppet(file.gltf("100%.bin"), { "100%.bin": file.binary() })).toEqual(expected);
    expect(await readPuppet(Uint8Array.of(0, ...file.glb()).subarray(1))).toEqual(expected);
  });

  test("interleaved, quantised and sparse accessors are unpacked", async () => {
    const file = makeGltf([{ mesh: 0 }]);
    file.mesh();
    const bufferView = file.view(Int8Array.of(9, 0, 0, 0, 9, -128, 0, 0, 9, 0, 0, 0), { byteStride: 4 });
    const indices = { bufferView: file.view(Uint8Array.of(2)), componentType: 5121 };
    const sparse = { count: 1, indices, values: { bufferView: file.view(Int8Array.of(0, 127, 0)) } };
    Object.assign(file.json.accessors[0], { bufferView, byteOffset: 1, componentType: 5120, normalized: true, sparse });
    Object.assign(file.json, { extensionsRequired: ["KHR_mesh_quantization"], extensionsUsed: ["ACME_sparkle"] });
    expect([...(await readMesh(file.glb())).surfaces[0].positions]).toEqual([0, 0, 0, -1, 0, 0, 0, -1, 0]);
  });
});

describe("joints", () => {
  test("are the nodes of the default scene, each before those under it", async () => {
    const file = makeGltf([{}, { name: "" }, { name: "top", children: [3, 1] }, {}]);
    Object.assign(file.json, { scene: 1, scenes: [{ nodes: [0] }, { nodes: [2] }] });
    const { joints } = await readPuppet(file.glb());
    expect(joints.map(({ name, parent }) => `${name} ${parent}`)).toEqual(["top -1", "node3 0", "node1 0"]);
  });

  test("may be a very deep chain", async () => {
    const nodes = Array.from({ length: 15_000 }, (_, index) => ({ children: index < 14_999 ? [index + 1] : [] }));
    expect((await readPuppet(makeGltf(nodes).glb())).joints.at(-1).parent).toBe(14_998);
  });

  test("share a mesh, and lose a skin that follows a node outside the scene", async () => {
    const file = makeFigure(1);
    file.json.skins[0].joints[0] = file.json.nodes.push({}) - 1;
    file.json.nodes[5].mesh = file.json.nodes[2].mesh;
    const { joints, warnings } = await readPuppet(file.glb());
    const named = (name) => joints.find((joint) => joint.name === name);
    expect(named("n5").mesh).toBe(named("n2").mesh);
    expect([named("n8").skin, warnings]).toEqual([undefined, [expect.stringContaining("skin 0 follows node 9")]]);
  });
});

describe("clips", () => {
  test("have times that rise from 0, whatever the file repeats", async () => {
    const file = makeGltf();
    const times = [-2, -1, 1, 1, 1, 2];
    file.channel(
      0,
      "translation",
      times,
      times.flatMap((_, key) => [key, 0, 0]),
    );
    const [track] = (await readPuppet(file.glb())).clips[0].tracks;
    expect(track.times).toEqual([0, 1 - 1e-9, 1, 2]);
    expect(track.values.filter((_, at) => at % 3 === 0)).toEqual([1, 2, 4, 5]);
  });

  test("last as long as channels that are left out, which say nothing if they change nothing", async () => {
    const file = makeGltf([{ scale: [2, 2, 2] }, {}]);
    file.channel(0, "scale", [0, 2], [2, 2, 2, 2, 2.000001, 2]);
    expect(await readPuppet(file.glb())).toMatchObject({
      clips: [{ name: "clip0", seconds: 2, tracks: [] }],
      warnings: [],
    });
    file.channel(1, "scale", [3], [1, 2, 3]);
    expect(await readPuppet(file.glb())).toMatchObject({ clips: [{ seconds: 3, tracks: [] }], warnings: [] });
  });

  test("give one warning for all the sizes and morph weights that change", async () => {
    const file = makeGltf([{ mesh: 0, children: [1] }, {}]);
    file.mesh(TRIANGLE, {}, { targets: [{ POSITION: 0 }] });
    file.channel(1, "scale", [0], [1, 2, 1]);
    file.channel(0, "scale", [0], [1, 2, 1]);
    file.channel(0, "weights", [0, 1], [0, 1]);
    expect((await readPuppet(file.glb())).warnings).toEqual([
      "tracks of size and of morph weights are left out, such as that of node 1 in animation 0",
    ]);
  });

  test("keep the first of two channels for one value", async () => {
    const file = makeGltf();
    for (const x of [1, 2]) file.channel(0, "translation", [0], [x, 0, 0]);
    expect(await readPuppet(file.glb())).toMatchObject({
      clips: [{ tracks: [{ values: [1, 0, 0] }] }],
      warnings: [expect.stringContaining("channel 1 of animation 0")],
    });
  });
});

describe("meshes", () => {
  test("are triangles, strips and fans, and not points or lines", async () => {
    const file = makeGltf([{ mesh: 0 }]);
    file.mesh([...TRIANGLE, 1, 1, 0]);
    const [primitive] = file.json.meshes[0].primitives;
    file.json.meshes[0].primitives = [0, 1, 4, 5, 6].map((mode) => ({ ...primitive, mode }));
    const { surfaces } = await readMesh(file.glb());
    expect(surfaces.map(({ indices }) => indices.join(""))).toEqual(["012", "012321", "012023"]);
  });

  function painted(image: object) {
    const file = makeGltf([{ mesh: 0 }]);
    const TEXCOORD_1 = file.accessor("VEC2", [0, 0, 1, 0, 0, 1]);
    file.mesh(TRIANGLE, { TEXCOORD_1, COLOR_0: file.accessor("VEC3", TRIANGLE) }, { material: 0 });
    const KHR_texture_transform = { offset: [5, 5], scale: [2, 3], rotation: Math.PI / 2 };
    const baseColorTexture = { index: 0, texCoord: 1, extensions: { KHR_texture_transform } };
    const pbrMetallicRoughness = { baseColorTexture, metallicFactor: 0 };
    Object.assign(file.json, {
      materials: [
        { pbrMetallicRoughness, alphaMode: "MASK", doubleSided: true, extensions: { KHR_materials_unlit: {} } },
      ],
      textures: [{ source: 0, sampler: 0 }],
      samplers: [{ wrapS: 33071, magFilter: 9728 }],
      images: [{ ...image, ...("bufferView" in image && { bufferView: file.view(PNG) }) }],
    });
    return readMesh(file.glb(), { "a b.png": PNG, "a.webp": "RIFF" });
  }

  test.each([
    { bufferView: 0 },
    { uri: "a%20b.png" },
    { uri: `data:image/png;base64,${Buffer.from(PNG).toString("base64")}` },
  ])("have their materials, with the image %j", async (image) => {
    const [{ material, uvs, colors }] = (await painted(image)).surfaces;
    expect(material).toEqual({
      color: [1, 1, 1, 1],
      metalness: 0,
      roughness: 1,
      texture: { image: PNG, wraps: ["clamp", "repeat"], isCrisp: true },
      alpha: 0.5,
      isDoubleSided: true,
      isUnlit: true,
    });
    expect([uvs.join(""), colors.join("")]).toEqual(["555385", "000110010101"]);
  });

  test.each([
    ["gone.png", "cannot be read"],
    ["a.webp", "is no PNG or JPEG"],
  ])("do without the texture %s, which %s", async (uri, fault) => {
    const { surfaces, warnings } = await painted({ uri });
    expect([surfaces[0].material.texture, warnings]).toEqual([
      undefined,
      [`image 0 in "${uri}" ${fault}; that texture is left out`],
    ]);
  });

  test("do without normals that are not finite", async () => {
    const file = makeGltf([{ mesh: 0 }]);
    file.mesh(TRIANGLE, { NORMAL: file.accessor("VEC3", TRIANGLE.with(0, Number.NaN)) });
    const { surfaces, warnings } = await readMesh(file.glb());
    expect([surfaces[0].normals, warnings]).toEqual([undefined, [expect.stringContaining("accessor 0")]]);
  });
});
