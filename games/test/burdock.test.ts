import { createWorld } from "@tagcade/core";
import { expect, test } from "vitest";
import { loadWorld } from "./shipped.js";

const LAP = 540;

const { definition } = await loadWorld("burdock");

/** The joints at each frame, from 0. */
function film(frames, seed = 1) {
  const world = createWorld(definition, { seed });
  const stills = [world.joints];
  while (world.frame < frames) {
    world.step();
    stills.push(world.joints);
  }
  return stills;
}

const stills = film(2 * LAP);
const find = (still, pattern) => still.find(({ path }) => pattern.test(path));
const minus = (a, b) => a.map((half, axis) => half - b[axis]);
const distance = (a, b) => Math.hypot(...minus(a, b));
const spread = (values) => Math.max(...values) - Math.min(...values);

function degreesBetween(a, b) {
  const dot = a.reduce((sum, half, axis) => sum + half * b[axis], 0);
  return (Math.acos(dot / Math.hypot(...a) / Math.hypot(...b)) * 180) / Math.PI;
}

test("one actor does it all", () => {
  expect(definition.parts.filter(({ kind }) => kind === "behaviour")).toHaveLength(1);
});

test.each([1, 2, 3])("with seed %i, the finger follows the butterfly", (seed) => {
  const misses = film(360, seed)
    .slice(90)
    .map((still) => {
      const { position, tip } = find(still, /finger$/);
      return degreesBetween(minus(tip, position), minus(find(still, /butterfly\.body$/).position, position));
    });
  expect(Math.max(...misses)).toBeLessThan(10);
});

test("he waves above his shoulder, while his legs walk as they do with no wave", () => {
  const waving = stills.slice(60, 120);
  for (const still of waving) {
    expect(find(still, /left-elbow$/).tip[1]).toBeLessThan(find(still, /left-shoulder$/).position[1]);
  }
  expect(spread(waving.map((still) => find(still, /left-elbow$/).orientation[0]))).toBeGreaterThan(40);
  const knees = (from) => stills.slice(from, from + 60).map((still) => find(still, /knee$/).orientation[2]);
  expect(distance(knees(60), knees(480))).toBeLessThan(1e-6);
});

test.each([
  ["left", 30],
  ["right", 60],
])("the %s foot stays where it is put, while he goes on by nearly five units", (side, first) => {
  const ankle = new RegExp(`${side}-leg.*ankle$`);
  for (let down = first; down < LAP; down += 60) {
    const places = stills.slice(down, down + 19).map((still) => find(still, ankle).position);
    for (const place of places) {
      expect(distance(place, places[0])).toBeLessThan(0.3);
      expect(Math.abs(place[1] + 2)).toBeLessThan(0.25);
    }
    const [from, to] = [down, down + 18].map((frame) => find(stills[frame], /hips$/).position);
    expect(distance(from, to)).toBeGreaterThan(4.8);
  }
});

test("every tuft of grass sways", () => {
  const tufts = stills.slice(1, 181).map((still) => still.filter(({ path }) => path.includes("grass")));
  expect(tufts[0]).toHaveLength(49);
  for (const tuft of tufts[0].keys()) expect(spread(tufts.map((all) => all[tuft].tip[0]))).toBeGreaterThan(2);
});

test("the second lap is the first again, and nothing jumps", () => {
  const farthest = (a, b) => Math.max(...a.map(({ tip }, joint) => distance(tip, b[joint].tip)));
  for (let frame = 1; frame <= LAP; frame++) {
    expect(farthest(stills[frame], stills[frame + LAP]), `frame ${frame}`).toBeLessThan(1e-6);
    expect(farthest(stills[frame], stills[frame + 1]), `frame ${frame}`).toBeLessThan(2.5);
  }
});
