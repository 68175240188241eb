import { createWorld } from "@tagcade/core";
import { loadWorld } from "@tagcade/loader";
import { AnimationMixer, LoopOnce, Vector3 } from "three";
import { BVHLoader } from "three/addons/loaders/BVHLoader.js";
import { describe, expect, test } from "vitest";
import bvh from "../src/index.js";

class Refusal extends Error {}

function read(text: string | Uint8Array, nodes = 2e6) {
  const warnings: string[] = [];
  const puppet = bvh.readers[0].read({
    file: "test.bvh",
    bytes: typeof text === "string" ? new TextEncoder().encode(text) : text,
    limits: { nodes },
    warn: (message) => warnings.push(message),
    fail(message) {
      throw new Refusal(message);
    },
  });
  return { ...puppet, warnings };
}

const seeded = (seed: number) => (below: number) => {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
};

/** A tree of joints, each with some of the channels in any order. */
function generate(seed: number): string {
  const random = seeded(seed * 7919);
  const numbers = (length, most) => Array.from({ length }, () => (random(200 * most) - 100 * most) / 100).join(" ");
  let [count, width] = [0, 0];
  function joint(word: string, depth: number): string {
    const all = ["position", "rotation"].flatMap((kind) => [..."XYZ"].map((axis) => axis + kind));
    const channels = Array.from({ length: depth ? random(7) : 6 }, () => all.splice(random(all.length), 1));
    width += channels.length;
    const head = `${word} j${count++}\n{\nOFFSET ${numbers(3, 9)}\nCHANNELS ${channels.length} ${channels.join(" ")}\n`;
    const children = Array.from({ length: depth < 3 ? 1 + random(2) : 0 }, () => joint("JOINT", depth + 1));
    return `${head}${children.join("") || `End Site\n{\nOFFSET ${numbers(3, 9)}\n}\n`}}\n`;
  }
  const tree = joint("ROOT", 0);
  const rows = Array.from({ length: 4 }, () => `${numbers(width, 400)}\n`);
  return `HIERARCHY\n${tree}MOTION\nFrames: 4\nFrame Time: 0.125\n${rows.join("")}`;
}

test.each([1, 2, 3, 4, 5, 6])("joints and tips are where three.js puts them, in file %i", async (seed) => {
  const text = generate(seed);
  const { definition } = await loadWorld("<world><joint><puppet>a.bvh</puppet></joint></world>", {
    read: async () => new TextEncoder().encode(text),
    plugins: [bvh],
  });
  const world = createWorld(definition);
  const { skeleton, clip } = new BVHLoader().parse(text);
  const mixer = new AnimationMixer(skeleton.bones[0]);
  const bones = skeleton.bones.filter(({ name }) => name !== "ENDSITE");
  const near = (bone) => {
    const { x, y, z } = bone.getWorldPosition(new Vector3());
    return [x, -y, -z].map((value) => expect.closeTo(value, 2));
  };
  const expectSame = () =>
    expect(world.joints).toMatchObject(bones.map((bone) => ({ position: near(bone), tip: near(bone.children[0]) })));
  expectSame();
  world.send({ to: "a", type: "play", clip: "motion", end: "hold" });
  mixer.clipAction(clip).setLoop(LoopOnce, 1).play().clampWhenFinished = true;
  for (let frame = 0; frame < 25; frame++) {
    world.step();
    mixer.update(1 / 60);
    expectSame();
  }
});

const ARM = `HIERARCHY
ROOT arm
{
OFFSET 1 2 3
CHANNELS 2 Yposition Zrotation
End Site
{
OFFSET 0 5 0
}
}
MOTION
Frames: 2
Frame Time: 0.5
0 0
10 90
`;

describe("spelling", () => {
  test.each([
    ["CRLF and a byte order mark", `\ufeff${ARM.replaceAll("\n", "\r\n")}`],
    ["carriage returns alone", ARM.replaceAll("\n", "\r")],
    ["tabs and blank lines", ARM.replaceAll(" ", "\t ").replaceAll("\n", " \n\n\t")],
    ["braces on the same line", ARM.replaceAll("\n{\n", "{").replaceAll("\n}", "}")],
    ["exponents and signs", ARM.replace("10 90", "+1.e1 900E-1").replace("0.5", ".5")],
    ["lower case, and no space after a colon", ARM.toLowerCase().replaceAll(": ", ":")],
    ["UTF-16", new Uint8Array(Buffer.from(`\ufeff${ARM}`, "utf16le"))],
  ])("%s change nothing", (_, text) => expect(read(text)).toEqual(read(ARM)));

  test("there may be several roots, with spaces in their names", () => {
    const { joints } = read(ARM.replace("MOTION", "ROOT rig:left leg {OFFSET 0 1 0}\nMOTION"));
    expect(joints).toMatchObject([
      { name: "arm", parent: -1, position: [1, -2, -3], end: [0, -5, 0] },
      { name: "rig:left leg", parent: -1 },
    ]);
  });

  test("a file of no frames has an empty clip", () => {
    const text = ARM.replace(/Frames.*/s, "Frames: 0\nFrame Time: 0");
    expect(read(text).clips).toEqual([{ name: "motion", seconds: 0, tracks: [] }]);
  });

  test("spare values and frames are warnings", () => {
    expect(read(`${ARM.replace("10 90", "10 90 7")}1 1\n`).warnings).toEqual([
      "frame 2 of 2 has 3 values for 2 channels; the rest are left out",
      "it has more frames than the 2 that it declares; the rest are left out",
    ]);
  });

  test("a very deep chain is read, within the limit", () => {
    const text = `HIERARCHY ROOT a{OFFSET 0 0 0 ${"JOINT a{OFFSET 0 1 0 ".repeat(20_000)}${"}".repeat(20_001)} MOTION Frames: 1 Frame Time: 1`;
    expect(read(text).joints.at(-1).parent).toBe(19_999);
    expect(() => read(text, 100)).toThrow("more than 100 joints");
  });
});

describe("damage", () => {
  test.each([
    ["0 0\n10", "0\n10", "line 14: frame 1 of 2 has 1 values for 2 channels"],
    ["Frames: 2", "Frames: 2000000000", "the file is cut short: frame 3 of 2000000000"],
    ["10 90", "10 NaN", 'line 15: expected a number of frame 2, not "NaN"'],
    ["10 90", "10 1e999", '"1e999" is too large'],
    ["Zrotation", "Wrotation", 'line 5: expected "Xposition" or'],
    ["1 2 3", "1 2", 'line 5: expected a number of an OFFSET, not "CHANNELS"'],
    ["0.5", "0", "line 13: the time of a frame must be more than 0"],
    ["HIERARCHY", "<world>", "this is no BVH file"],
  ])("%j as %j is refused", (from, to, message) => expect(() => read(ARM.replace(from, to))).toThrow(message));

  test("a file that ends anywhere before its last number is said to be cut short", () => {
    for (let length = 0; length < ARM.length - 2; length++)
      expect(() => read(ARM.slice(0, length))).toThrow("cut short");
  });

  test("a mutated file gives a clean error, or finite numbers", () => {
    const random = seeded(19);
    const words = generate(1).split(/(?<=\s)/);
    const odd = ["", "{ ", "} ", "-1 ", "1e308 ", "1e38 ", "\n", "End ", "JOINT ", "0.5 "];
    let results = 0;
    for (let round = 0; round < 600; round++) {
      try {
        const puppet = read(words.with(random(words.length), odd[random(odd.length)]).join(""));
        if (JSON.stringify(puppet).includes("null")) throw new Error(`round ${round} is not finite`);
        results++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    expect(results).toBeGreaterThan(50);
  });
});
