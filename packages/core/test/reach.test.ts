import type { Part, Vector3, WorldDefinition } from "@tagcade/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createWorld, type World } from "../src/index.js";
import { runs } from "./support/runs.js";

interface Link {
  bone: Vector3;
  /** Half the range of each angle, or none. */
  range?: Vector3;
  /** Where in that range a goal lies, from -1 to 1. */
  goal: Vector3;
}

const source = { file: "chain.world", line: 1, column: 1 };
const still = { position: [0, 0, 0], orientation: [0, 0, 0], source } as const;

/** A puppet called `c`, of joints called `j0` and on, with any more parts after them. */
function chainOf(links: Link[], ...more: Part[]): WorldDefinition {
  const joints = links.map(
    ({ range }, index): Part => ({
      ...still,
      kind: "joint",
      parent: index + 1,
      name: `j${index}`,
      gib: index,
      position: links[index - 1]?.bone ?? [0, 0, 0],
      ...(range && { limits: { min: range.map((half) => -half) as never, max: range } }),
    }),
  );
  const parts: Part[] = [
    { ...still, kind: "world", parent: -1 },
    { ...still, kind: "puppet", parent: 0, name: "c", position: [3, -2, 0] },
    ...joints,
    ...more,
  ];
  return {
    format: 1,
    kind: "world",
    floors: [],
    pictures: [],
    parts,
    gibs: links.map(({ bone }) => ({ outputs: [bone], color: "#ffffff" })),
  };
}

const tipOf = (world: World) => world.joints.at(-1)?.tip ?? [];
const distance = (a: readonly number[], b: readonly number[]) => Math.hypot(...a.map((part, axis) => part - b[axis]));
const straight = (count: number, length = 2): Link[] =>
  Array.from({ length: count }, () => ({ bone: [length, 0, 0], goal: [0, 0, 0] }));

function targetOf(links: Link[]) {
  const world = createWorld(chainOf(links));
  for (const [index, { range = [180, 180, 180], goal }] of links.entries()) {
    world.send({ to: `c.j${index}`, type: "pose", angles: goal.map((share, axis) => share * range[axis]) });
  }
  return tipOf(world);
}

function reached(links: Link[], target: readonly number[]) {
  const world = createWorld(chainOf(links));
  world.send({ to: `c.j${links.length - 1}`, type: "reach", target });
  return world;
}

function learnt(links: Link[], target: readonly number[]) {
  const value = {
    actions: [{ name: "a", steps: [{ type: "learn", joint: links.length + 1, target, frames: 0 }] }],
    repeat: 0,
  };
  const world = createWorld(chainOf(links, { kind: "behaviour", type: "actor", parent: 0, value, source }));
  world.step();
  return world;
}

const tenths = (most: number) => fc.integer({ min: -most * 10, max: most * 10 }).map((n) => n / 10);
const share = fc.integer({ min: -100, max: 100 }).map((n) => n / 100);
const half = fc.constantFrom(0, 20, 45, 90, 170);
const spatial = fc.record(
  {
    bone: fc.tuple(tenths(9), tenths(3), tenths(3)),
    range: fc.tuple(half, half, half),
    goal: fc.tuple(share, share, share),
  },
  { requiredKeys: ["bone", "goal"] },
);
const flat = spatial.map(
  (link): Link => ({ ...link, bone: [link.bone[0], link.bone[1], 0], goal: [0, 0, link.goal[2]] }),
);
const chains = (link: fc.Arbitrary<Link>, maxLength: number) =>
  fc.array(link, { minLength: 1, maxLength, size: "max" });

test("reach ends within 0.05 of any target that a chain can reach, within its limits", () => {
  fc.assert(
    fc.property(chains(spatial, 12), (links) => {
      const target = targetOf(links);
      const world = reached(links, target);
      expect(distance(tipOf(world), target)).toBeLessThan(0.05);
      for (const [index, { orientation }] of world.joints.entries()) {
        expect(orientation.every((angle, axis) => Math.abs(angle) <= (links[index].range?.[axis] ?? 180))).toBe(true);
      }
    }),
    runs(150),
  );
});

test("where z angles alone can touch the target, only they change", () => {
  fc.assert(
    fc.property(chains(flat, 8), (links) => {
      const target = targetOf(links);
      const world = reached(links, target);
      expect(distance(tipOf(world), target)).toBeLessThan(0.05);
      expect(world.joints.flatMap(({ orientation: [x, y] }) => [x, y]).every((angle) => angle === 0)).toBe(true);
    }),
    runs(100),
  );
});

test("trials learn a pose within 0.2", () => {
  fc.assert(
    fc.property(chains(fc.oneof(flat, spatial), 6), (links) => {
      const target = targetOf(links);
      expect(distance(tipOf(learnt(links, target)), target)).toBeLessThan(0.2);
    }),
    runs(20),
  );
});

test.each([
  ["on its own line", 3, [7, -2, 0], 0],
  ["straight behind it", 4, [-17, -2, 0], 12],
  ["far out of its plane", 60, [3, 198, 150], 130],
  ["nearer than it can fold", 1, [3, -1.5, 0], 1.5],
])("a straight limb gets as near as it can to a target %s", (_, count, target, best) => {
  expect(distance(tipOf(reached(straight(count), target)), target)).toBeLessThan(best + 0.05);
  if (count < 10) expect(distance(tipOf(learnt(straight(count), target)), target)).toBeLessThan(best + 0.2);
});

test("a joint's tip never jumps through two whole turns, and its angle never wraps", () => {
  fc.assert(
    fc.property(chains(spatial, 4), fc.nat(2), (limited, axis) => {
      const links = limited.map(({ bone, goal }) => ({ bone, goal }));
      const world = createWorld(chainOf(links));
      for (const [index, { goal }] of links.entries())
        world.send({ to: `c.j${index}`, type: "pose", angles: goal.map((part) => part * 180) });
      const [first, start] = [tipOf(world), world.joints[0].orientation[axis]];
      const longestStride = (distance(first, [3, -2, 0]) * 5 * Math.PI) / 180 + 1e-9;
      for (let degrees = 0; degrees < 720; degrees += 5) {
        const before = tipOf(world);
        world.send({ to: "c.j0", type: "turn", by: [0, 1, 2].map((each) => (each === axis ? 5 : 0)) });
        expect(distance(tipOf(world), before)).toBeLessThanOrEqual(longestStride);
      }
      expect(distance(tipOf(world), first)).toBeLessThan(1e-9);
      expect(world.joints[0].orientation[axis]).toBeCloseTo(start + 720, 9);
    }),
    runs(20),
  );
});
