import { createWorld } from "@tagcade/core";
import { loadWorld } from "@tagcade/loader";
import { AnimationMixer, LoopOnce, Triangle, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { describe, expect, test } from "vitest";
import gltf from "../src/index.js";
import { makeFigure } from "./make-gltf.js";
import { readMesh } from "./reading.js";

const near = ({ x, y, z }: Vector3) => [x, -y, -z].map((value) => expect.closeTo(value, 2));

describe.each([1, 2, 3, 4, 5, 6])("figure %i", (seed) => {
  const bytes = makeFigure(seed).glb();
  const inThree = () => new GLTFLoader().parseAsync(bytes.buffer, "");

  test("has its joints where three.js puts them, at rest and in each frame", async () => {
    const options = { read: async () => bytes, plugins: [gltf] };
    const { definition, warnings } = await loadWorld("<world><joint><puppet>a.glb</puppet></joint></world>", options);
    const world = createWorld(definition);
    const { scene, animations } = await inThree();
    const names = definition.parts.flatMap(({ kind, name }) => (kind === "joint" && name) || []);
    const expectSame = () =>
      expect(world.joints.map(({ position }) => position)).toEqual(
        names.map((name) => near(scene.getObjectByName(name).getWorldPosition(new Vector3()))),
      );
    expect([names.length, warnings, definition.clips[0].seconds]).toEqual([9, [], animations[0].duration]);
    expectSame();
    const mixer = new AnimationMixer(scene);
    mixer.clipAction(animations[0]).setLoop(LoopOnce, 1).play().clampWhenFinished = true;
    world.send({ to: "a", type: "play", clip: "clip0", end: "hold" });
    for (let frame = 0; frame < 24; frame++) {
      world.step();
      mixer.update(1 / 60);
      expectSame();
    }
  });

  test("as a mesh has its vertices where three.js puts them, and its faces toward their normals", async () => {
    const [{ surfaces }, { scene }] = [await readMesh(bytes), await inThree()];
    const expected = [];
    scene.updateMatrixWorld(true);
    scene.traverse((node) => {
      if (node.isMesh)
        expected.push([0, 1, 2].flatMap((at) => near(node.localToWorld(node.getVertexPosition(at, new Vector3())))));
    });
    expect(surfaces).toHaveLength(4);
    expect(surfaces.map(({ positions }) => [...positions])).toEqual(expect.arrayContaining(expected));
    for (const { positions, normals, indices } of surfaces.filter((surface) => surface.normals)) {
      const face = new Triangle(...[...indices].map((at) => new Vector3().fromArray(positions, 3 * at)));
      expect(face.getNormal(new Vector3()).dot(new Vector3().fromArray(normals))).toBeCloseTo(1);
    }
  });
});
