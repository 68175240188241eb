import { loadWorld } from "@tagcade/loader";
import { describe, expect, test } from "vitest";
import { createWorld, PlayError, type Plugin } from "../src/index.js";

const bone = (length: number) => `<gib><output><position>${length} 0</position></output></gib>`;
const limb = `<puppet><name>limb</name><joint><name>top</name>${bone(4)}<joint><name>end</name><limits><min>-90</min><max>90</max></limits>${bone(3)}</joint></joint></puppet>`;

async function start(more = "", plugins: Plugin[] = []) {
  const { definition } = await loadWorld(`<world>\n<joint><position>10 0</position>${limb}</joint>\n${more}</world>`, {
    plugins,
  });
  return createWorld(definition, { plugins });
}

type World = Awaited<ReturnType<typeof start>>;

/** The z angle of the last joint after each of some frames. */
const angles = (world: World, frames: number) =>
  Array.from({ length: frames }, () => {
    world.step();
    return world.joints.at(-1)?.orientation[2];
  });

const pose = (to: number, frames: number) =>
  `<pose joint="end"><angles>${to}</angles><frames>${frames}</frames></pose>`;

describe("messages", () => {
  test("a pose is clamped once and spread evenly, and a new message ends it", async () => {
    const world = await start();
    world.send({ to: "limb.end", type: "pose", angles: 900, frames: 3 });
    expect(angles(world, 2)).toEqual([30, 60]);
    world.send({ to: "limb.end", type: "turn", by: 1 });
    expect(angles(world, 2)).toEqual([61, 61]);
  });

  test("positive angles turn y to z, z to x, and x to y", async () => {
    const world = await start();
    const tips = [
      [0, 0, 90],
      [0, 90, 0],
      [0, 90, 90],
      [90, 0, 0],
    ].map((to) => {
      world.send({ to: "limb.top", type: "pose", angles: to });
      world.send({ to: "limb.end", type: "pose", angles: 90 });
      return world.joints[1].tip;
    });
    expect(tips).toEqual([
      [7, 4, 0],
      [10, 3, -4],
      [7, 0, -4],
      [14, 0, 3],
    ]);
  });

  test.each([
    [{ to: "leg", type: "turn", by: 1 }, /there is limb, limb.top, limb.top.end/],
    [{ to: "limb.top", type: "spin" }, /it takes turn, pose, reach/],
    [{ to: "limb", type: "turn", by: 1 }, /it takes play, stop/],
    [{ to: "limb.top", type: "turn", by: "far" }, /"by" of a turn message must be a number/],
    [{ to: "limb.top", type: "reach", target: [1, 1], frames: 0.5 }, /"frames"/],
  ])("%o is refused, and changes nothing", async (message, reason) => {
    const world = await start();
    const hash = world.hash();
    expect(() => world.send(message)).toThrow(reason);
    expect(world.hash()).toBe(hash);
  });
});

describe("actors", () => {
  const actor = (content: string) => start(`<actor name="a" puppet="limb">${content}</actor>`);

  test("a step of n frames fills n frames, and others take no time", async () => {
    const world = await actor(`<action name="up">${pose(20, 2)}</action>
      <action name="all"><perform action="up"/><wait>1</wait><turn joint="end"><by>-20</by></turn></action><repeat action="all"/>`);
    expect(angles(world, 7)).toEqual([10, 20, 20, 10, 20, 20, 10]);
  });

  test("a repeat that takes no time starts once a frame, and a perform replaces the running action", async () => {
    const world = await actor(
      `<action name="tick"><turn joint="end"><by>1</by></turn></action><action name="rest"><wait>99</wait></action><repeat action="tick"/>`,
    );
    expect(angles(world, 2)).toEqual([1, 2]);
    world.send({ to: "a", type: "perform", action: "rest" });
    expect(angles(world, 2)).toEqual([2, 2]);
    world.send({ to: "a", type: "perform", action: "tick" });
    expect(angles(world, 1)).toEqual([4]);
  });

  test("what was learnt is played again with no trials, from a stored snapshot too", async () => {
    const world = await actor('<action name="touch"><learn joint="end"><target>13 4</target></learn></action>');
    const touch = (each: World) => {
      each.send({ to: "limb.top", type: "pose", angles: -100 });
      each.send({ to: "a", type: "perform", action: "touch" });
      each.step();
      return each.joints;
    };
    const first = touch(world);
    expect(Math.hypot(first[1].tip[0] - 13, first[1].tip[1] - 4)).toBeLessThan(0.2);
    const other = createWorld(JSON.parse(JSON.stringify(world.definition)), { seed: 9 });
    other.restore(JSON.parse(JSON.stringify(world.snapshot())));
    expect([touch(other), touch(world)]).toEqual([first, first]);
    expect(other.hash()).toBe(world.hash());
  });

  test("actions that multiply within one frame stop at a limit", async () => {
    const actions = Array.from(
      { length: 12 },
      (_, n) =>
        `<action name="a${n}">${n < 11 ? `<perform action="a${n + 1}"/>`.repeat(10) : '<turn joint="end"><by>0</by></turn>'}</action>`,
    );
    const world = await actor(`${actions.join("")}<repeat action="a0"/>`);
    expect(() => world.step()).toThrow(/actor "a".*100,000 steps/);
  });
});

describe("plug-ins", () => {
  const motor: Plugin = {
    name: "works",
    builders: [{ type: "a-motor", under: ["world"], socket: { joints: "string" } }],
    behaviours: [
      {
        type: "a-motor",
        start({ joints }, world) {
          const found = world.select(joints);
          return {
            state: { pace: 1 },
            takes: ["faster"],
            receive(state) {
              state.pace++;
            },
            step(state) {
              if (world.frame === 9) throw new Error("worn\nout");
              for (const joint of found) joint.send({ type: "turn", by: state.pace });
            },
          };
        },
      },
    ],
  };
  const running = (joints = "limb.end") => start(`<a-motor><joints>${joints}</joints></a-motor>`, [motor]);

  test("a behaviour's state is saved, restored and hashed", async () => {
    const world = await running();
    const [saved, hash] = [world.snapshot(), world.hash()];
    world.send({ to: "a-motor", type: "faster" });
    expect(world.hash()).not.toBe(hash);
    expect(angles(world, 2)).toEqual([2, 4]);
    world.restore(saved);
    expect(angles(world, 2)).toEqual([1, 2]);
  });

  test("what a behaviour throws is reported with the plug-in's name and the node's place", async () => {
    const world = await running();
    const diagnostic = { code: "plugin-failed", line: 3, message: 'the plug-in "works" failed in <a-motor>: worn out' };
    expect(() => angles(world, 9)).toThrow(
      expect.objectContaining({ diagnostic: expect.objectContaining(diagnostic) }),
    );
    await expect(running("limb.foot")).rejects.toThrow(/"works".*nothing has the path "limb.foot"/);
  });

  test("a plug-in that the core was not given, or two that claim one type, are refused", async () => {
    const { definition } = await running();
    expect(() => createWorld(definition)).toThrow(PlayError);
    expect(() => createWorld(definition, { plugins: [motor, { ...motor, name: "twin" }] })).toThrow(/"works".*"twin"/);
  });
});

test("a world is drawn to fit, and the view stays still while its joints turn", async () => {
  const world = await start();
  const roots = [0, 90, 200].map((to) => {
    world.send({ to: "limb.top", type: "pose", angles: to });
    const { width, height, items } = world.draw();
    const lines = items.flatMap((item) => (item.kind === "line" ? [item] : []));
    expect(lines.map(({ name }) => name)).toEqual(["limb.top", "limb.top.end"]);
    expect(lines.every(({ x2, y2 }) => x2 > 0 && x2 < width && y2 > 0 && y2 < height)).toBe(true);
    return `${lines[0].x1} ${lines[0].y1}`;
  });
  expect(new Set(roots).size).toBe(1);
});
