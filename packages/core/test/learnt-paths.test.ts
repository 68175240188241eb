import { loadWorld } from "@tagcade/loader";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createWorld } from "../src/index.js";
import { runs } from "./support/runs.js";

const bone = (length: number) => `<gib><output position="${length} 0"/></gib>`;

/** The joints before it plays, and then at each key. */
async function learn(arm: string, targets: number[][], seed = 1) {
  const keys = targets.map((target, key) => `<key at="${key + 1}">${target.map((n) => n.toFixed(6)).join(" ")}</key>`);
  const steps = `<learn joint="last" clip="path">${keys.join("")}</learn><play clip="path" speed="60" end="hold"/>`;
  const { definition } = await loadWorld(
    `<world><joint><puppet name="arm">${arm}</puppet></joint><actor name="a" puppet="arm"><action name="go">${steps}</action></actor></world>`,
  );
  const world = createWorld(definition, { seed });
  world.send({ to: "a", type: "perform", action: "go" });
  const first = world.joints;
  return [first, ...targets.map(() => void world.step() ?? world.joints)];
}

const arm = (shoulder: number, elbow: number, limits = "") =>
  `<joint name="top" orientation="${shoulder}">${bone(10)}<joint name="last" orientation="${elbow}">${limits}${bone(8)}</joint></joint>`;
const polar = (radius: number, degrees: number) =>
  [Math.cos, Math.sin].map((half) => radius * half((degrees * Math.PI) / 180));
const missOf = (tip: readonly number[], target: number[]) =>
  Math.hypot(...tip.map((n, axis) => n - (target[axis] ?? 0)));
const degrees = fc.integer({ min: -180, max: 180 });

test("no elbow flips and no joint goes the long way round, wherever the targets are", async () => {
  const places = fc.array(fc.tuple(fc.integer({ min: 3, max: 22 }), degrees), { minLength: 2, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(
      degrees,
      fc.integer({ min: -170, max: 170 }),
      places,
      fc.nat(),
      async (top, elbow, polars, seed) => {
        const targets = polars.map(([radius, angle]) => polar(radius, angle));
        const poses = await learn(arm(top, elbow), targets, seed);
        const bends = poses.map(([, last]) => last.orientation[2]).filter((bend) => Math.abs(bend) > 1.2);
        expect(new Set(bends.map(Math.sign)).size).toBeLessThan(2);
        targets.forEach((target, key) => {
          expect(missOf(poses[key + 1][1].tip, target)).toBeLessThan(Math.max(0, polars[key][0] - 18) + 0.2);
          poses[key + 1].forEach(({ orientation: [x, y, z] }, joint) => {
            expect([x, y]).toEqual([0, 0]);
            expect(Math.abs(z - poses[key][joint].orientation[2])).toBeLessThan(180.001);
          });
        });
      },
    ),
    runs(60),
  );
});

test("a straight arm bends to the side that its limits will allow all the way", async () => {
  const targets = [polar(17.5, 0), polar(12, 20), polar(6, 40)];
  const poses = await learn(arm(0, 0, '<limits min="-160" max="40"/>'), targets);
  expect(poses.slice(1).map(([, last]) => Math.sign(last.orientation[2]))).toEqual([-1, -1, -1]);
  expect(missOf(poses[3][1].tip, targets[2])).toBeLessThan(0.2);
});

test("a long chain follows a circle in depth by small turns", async () => {
  const link = (name: string, inside = "") => `<joint name="${name}" orientation="30">${bone(6)}${inside}</joint>`;
  const targets = Array.from({ length: 12 }, (_, key) => [8, ...polar(15, key * 15)]);
  const poses = await learn(link("a", link("b", link("c", link("last")))), targets);
  targets.forEach((target, key) => {
    expect(missOf(poses[key + 1][3].tip, target)).toBeLessThan(0.2);
    const turns = poses[key + 1].flatMap(({ orientation }, joint) =>
      orientation.map((angle, axis) => Math.abs(angle - poses[key][joint].orientation[axis])),
    );
    expect(Math.max(...turns)).toBeLessThan(key === 0 ? 45 : 20);
  });
});
