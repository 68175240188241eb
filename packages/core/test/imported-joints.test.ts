// Joints that have rotations and sizes, and the tracks that move them, from a reader that gives them as they are.

import { loadWorld } from "@tagcade/loader";
import type { PuppetFile, Quaternion, Track } from "@tagcade/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Addressed, createWorld, play, type World } from "../src/index.js";
import { runs } from "./support/runs.js";

const aboutZ = (degrees: number): Quaternion => [
  0,
  0,
  Math.sin((degrees * Math.PI) / 360),
  Math.cos((degrees * Math.PI) / 360),
];
const turning = (between: "linear" | "step", ...angles: number[]): Track => ({
  joint: 1,
  property: "rotation",
  between,
  times: angles.map((_, key) => key),
  values: angles.flatMap(aboutZ),
});
const moving = (joint: number, between: "linear" | "cubic", values: number[]): Track => ({
  joint,
  property: "position",
  between,
  times: [0, 2],
  values,
});
const near = (values: readonly number[], digits = 5) => values.map((value) => expect.closeTo(value, digits));

async function start(clips: Record<string, Track[]>, top = {}, scale = 1) {
  const file: PuppetFile = {
    joints: [
      { name: "hip", parent: -1, position: [0, 0, 0], rotation: aboutZ(0), ...top },
      { name: "knee", parent: 0, position: [10, 0, 0], rotation: aboutZ(90), end: [10, 0, 0] },
    ],
    clips: Object.entries(clips).map(([name, tracks]) => ({ name, seconds: 2, tracks })),
  };
  const { definition } = await loadWorld(
    `<world><joint><puppet name="all"><joint><puppet name="leg" scale="${scale}">leg.fig</puppet></joint>
    <clip name="lift"><track joint="hip"><key at="0">100</key></track></clip></puppet></joint></world>`,
    {
      plugins: [{ name: "fig", readers: [{ gives: "puppet", endings: [".fig"], read: () => file }] }],
      read: async () => Uint8Array.of(1),
    },
  );
  return createWorld(JSON.parse(JSON.stringify(definition)));
}

function after(world: World, frames: number, ...messages: (string | Addressed)[]) {
  for (const each of messages)
    world.send(typeof each === "string" ? { to: "all.leg", type: "play", clip: each } : each);
  for (let left = frames; left > 0; left--) world.step();
  return world.joints;
}

test("keys and weights turn evenly along the shortest arc", async () => {
  const degrees = fc.integer({ min: -179, max: 179 });
  await fc.assert(
    fc.asyncProperty(degrees, degrees, fc.integer({ min: 1, max: 59 }), async (from, by, frames) => {
      const to = ((from + by + 540) % 360) - 180;
      const clips = {
        both: [turning("linear", from, to)],
        from: [turning("step", from, 0)],
        to: [turning("linear", to)],
      };
      const radians = ((from + (by * frames) / 60) * Math.PI) / 180;
      const tip = near([10 * Math.cos(radians), 10 * Math.sin(radians), 0]);
      const world = await start(clips);
      expect(after(world, frames, "both")[0].tip).toEqual(tip);
      expect(after(world, frames, "from", { to: "all.leg", type: "play", clip: "to", frames: 60 })[0].tip).toEqual(tip);
    }),
    runs(25),
  );
});

test("a cubic key follows its tangents, and a bone follows the child that moves", async () => {
  const world = await start({ slide: [moving(2, "cubic", [9, 9, 9, 10, 0, 0, 0, 8, 0, 0, 0, 4, 20, 0, 0, 9, 9, 9])] });
  const [hip, knee] = after(world, 60, "slide");
  expect([hip.tip, knee.position]).toEqual([near([15, 2, -1]), near([15, 2, -1])]);
  const [thigh, shin] = world.draw().items;
  expect(shin).toMatchObject(thigh.kind === "line" ? { x1: thigh.x2, y1: thigh.y2 } : thigh);
});

test("an outer puppet's angles blend with rotations, over them and under", async () => {
  const world = await start({ bend: [turning("linear", 40)] });
  const fade = (to: string, clip: string): Addressed => ({ to, type: "play", clip, frames: 4, speed: 0 });
  expect(after(world, 2, "bend", fade("all", "lift"))[0].orientation).toEqual(near([0, 0, 70]));
  expect(after(world, 3, fade("all.leg", "bend"))[0].orientation).toEqual(near([0, 0, 55]));
});

test("a turn takes a joint's angles out of a clip, and leaves its moves", async () => {
  const world = await start({ go: [turning("linear", 0, 60), moving(1, "linear", [0, 0, 0, 120, 0, 0])] });
  after(world, 10, "go");
  const [hip] = after(world, 20, { to: "all.hip", type: "turn", by: 5 });
  expect([hip.orientation, hip.position]).toEqual([near([0, 0, 15]), near([30, 0, 0])]);
});

test.each([[[2, 1, 1]], [[-1, 3, 0.5]], [[2, 2, 2]]])(
  "a size of %j stretches all under it, and reach copes",
  async (size) => {
    const world = await start({}, { size }, 0.5);
    expect(world.joints[1].tip).toEqual(near([5 * size[0], 5 * size[1], 0]));
    const [, { tip: target }] = after(
      world,
      0,
      { to: "all.hip", type: "pose", angles: [20, 30, 100] },
      { to: "all.knee", type: "pose", angles: 40 },
    );
    expect(Math.hypot(...world.joints[1].rotation)).toBeCloseTo(1, 9);
    world.restart();
    expect(after(world, 0, { to: "all.knee", type: "reach", target })[1].tip).toEqual(near(target, 1));
  },
);

test.each([30, 3000])("the view keeps its scale and never jumps, as a clip walks %d away", async (far) => {
  const world = await start({ away: [moving(1, "linear", [0, 0, 0, far, 0, 0])] });
  after(world, 0, "away");
  const thighs = Array.from({ length: 120 }, () => void world.step() ?? world.draw().items[0]);
  for (const thigh of thighs) {
    if (thigh.kind !== "line") throw new Error("a bone is a line");
    expect(thigh.x1).toBeGreaterThan(0);
    expect(thigh.x2).toBeLessThan(800);
    expect(thigh.x2 - thigh.x1).toBeGreaterThan(60);
    expect(thighs[0]).toMatchObject({ y1: expect.closeTo(thigh.y1, 6), y2: expect.closeTo(thigh.y2, 6) });
  }
});

test("a session gives depth to a renderer that takes it, and a scene never changes", async () => {
  const world = await start({ go: [moving(1, "linear", [0, 0, 0, 120, 0, 0])] });
  const shown: unknown[] = [];
  const flat = { render: () => void shown.push("flat"), dispose() {} };
  const first = world.drawInDepth();
  const hip = first.paths.indexOf("all.leg.hip") * 12 + 9;
  const session = play(world, { renderer: flat, clock: { start: () => () => {} } });
  after(world, 3, "go");
  session.use({ renderer: { ...flat, renderInDepth: ({ frames }) => void shown.push(frames[hip]) } });
  session.step();
  session.use({ renderer: flat });
  expect([first.frames[hip], ...shown]).toEqual([0, "flat", 3, 4, "flat"]);
});
