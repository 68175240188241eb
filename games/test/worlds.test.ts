import { createWorld } from "@tagcade/core";
import { describe, expect, test } from "vitest";
import { loadWorld, WORLDS } from "./shipped.js";

async function start(name, seed = 1) {
  const { definition, plugins } = await loadWorld(name);
  return createWorld(definition, { seed, plugins });
}

function runTo(world, frame) {
  while (world.frame < frame) world.step();
  return world;
}

const joint = (world, ending) => world.joints.find(({ path }) => path.endsWith(ending));

describe.each(WORLDS)("$name", ({ name }) => {
  test("loads with no warning", async () => {
    expect((await loadWorld(name)).warnings).toEqual([]);
  });

  test("has the same future after a snapshot, in a world of another seed", async () => {
    const world = runTo(await start(name), 100);
    const stored = JSON.parse(JSON.stringify(world.snapshot()));
    const other = runTo(await start(name, 2), 7);
    other.restore(stored);
    expect(runTo(other, 400).joints).toEqual(runTo(world, 400).joints);
    expect(other.hash()).toBe(world.hash());
  });

  test("keeps its view still", async () => {
    const world = await start(name);
    const floors = () => world.draw().items.filter((item) => item.name === "floor");
    const first = floors();
    while (world.frame < 600) {
      runTo(world, world.frame + 5);
      expect(floors(), `frame ${world.frame}`).toEqual(first);
    }
  });
});

test.each([1, 2, 3, 4, 5])(
  "with seed %i, the arm touches each bell, and in the same pose the next time",
  async (seed) => {
    const world = await start("arm", seed);
    const { actions } = world.definition.parts.find(({ name }) => name === "ringer").value;
    const targets = actions.flatMap(({ steps }) =>
      steps.filter(({ type }) => type === "learn").map(({ target }) => target),
    );
    expect(targets).toHaveLength(3);
    const peal = (from) => targets.map((_, bell) => joint(runTo(world, from + 90 * bell + 50), "finger"));
    const first = peal(0);
    for (const [bell, { tip }] of first.entries()) {
      expect(Math.hypot(...tip.map((half, axis) => half - targets[bell][axis]))).toBeLessThan(0.2);
    }
    expect(peal(270)).toEqual(first);
  },
);

describe("the meadow", () => {
  const ears = (world) => world.joints.filter(({ path }) => path.endsWith(".stem".repeat(5))).map(({ tip }) => tip[0]);

  test("sways every blade there and back", async () => {
    const world = runTo(await start("meadow"), 100);
    const films = Array.from({ length: 40 }, () => ears(runTo(world, world.frame + 10)));
    expect(films[0]).toHaveLength(25);
    for (const blade of films[0].keys()) {
      const shifts = films.slice(1).map((xs, at) => xs[blade] - films[at][blade]);
      expect([Math.min(...shifts) < -1, Math.max(...shifts) > 1]).toEqual([true, true]);
    }
  });

  test("leans further in a gust", async () => {
    const [calm, gusty] = [await start("meadow"), await start("meadow")];
    gusty.send({ to: "wind", type: "gust", by: 10 });
    const lean = (world) => ears(runTo(world, 60)).reduce((sum, x) => sum + x);
    expect(lean(gusty)).toBeGreaterThan(lean(calm) + 25);
  });
});

test("the walker's feet take turns, and the one that is down slides back along the belt", async () => {
  const world = runTo(await start("walker"), 72);
  const heels = () => ["left", "right"].map((side) => joint(world, `${side}-leg.hip.knee`).tip);
  const lifted = [];
  while (world.frame < 72 * 3) {
    const before = heels();
    world.step();
    const after = heels();
    const down = after.findIndex(([x, y], foot) => Math.abs(y + 2.5) < 0.6 && x < before[foot][0]);
    expect(down, `frame ${world.frame}`).not.toBe(-1);
    if (after[1 - down][1] < -8 && lifted.at(-1) !== 1 - down) lifted.push(1 - down);
  }
  expect(lifted).toEqual([1, 0, 1, 0]);
});
