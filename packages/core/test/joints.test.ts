// Sending to puppets and reading their joints from a program, in worlds and in games.

import { loadWorld } from "@tagcade/loader";
import { objectXml } from "@tagcade/testing/xml";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, createWorld, type Quaternion, record, type WorldEvent } from "../src/index.js";
import { define, run } from "./support/play.js";
import { runs } from "./support/runs.js";

const joint = (name: string, inside = "") =>
  `<joint><name>${name}</name><gib><output><position>10 0</position></output></gib>${inside}</joint>`;
const ARM = joint("shoulder", joint("elbow"));

const { definition: world } = await loadWorld(`<world>${joint("arm", ARM)}</world>`);
const json = <T>(value: T) => JSON.parse(JSON.stringify(value));
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 6));

/** Where a rotation takes the point 10, 0, 0. */
const boneBy = ([x, y, z, w]: Quaternion) => [10 - 20 * (y * y + z * z), 20 * (x * y + z * w), 20 * (x * z - y * w)];

test("a joint's rotation turns its bone to where its tip is", () => {
  const angles = fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -12, max: 12 }).map((n) => n * 15)));
  fc.assert(
    fc.property(angles, angles, (shoulder, elbow) => {
      const played = createWorld(world);
      played.send({ to: "arm.shoulder", type: "pose", angles: shoulder });
      played.send({ to: "arm.elbow", type: "pose", angles: elbow });
      for (const { position, tip, rotation } of played.joints) {
        expect(boneBy(rotation)).toEqual(near(tip.map((end, axis) => end - position[axis])));
        expect(Math.hypot(...rotation)).toBeCloseTo(1, 9);
        expect(rotation[3]).toBeGreaterThanOrEqual(0);
      }
    }),
    runs(200),
  );
});

test("a world is watched, recorded and played back", () => {
  const played = createWorld(world, { seed: 5 });
  const events: WorldEvent[] = [];
  const recording = record(played);
  const message = { to: "arm.elbow", type: "pose", angles: 90, frames: 4 } as const;
  played.watch((event) => events.push(event));
  played.step();
  played.send(message);
  played.step();
  played.step();
  expect(events).toEqual([{ type: "send", frame: 1, message, isInFrame: false }]);
  const again = createWorld(world, { replay: json(recording.replay()) });
  while (again.frame < 3) again.step();
  expect([again.seed, again.hash(), again.joints[2].orientation]).toEqual([5, played.hash(), [0, 0, 45]]);
  again.restart({ seed: 6 });
  expect(again.hash()).toBe(createWorld(world, { seed: 6 }).hash());
});

const crane = await define([
  objectXml("crane", {
    sprite: `<sprite><puppet>${ARM}</puppet><scale>2</scale></sprite>`,
    at: [100, 50],
    traits: "<heading>90</heading>",
  }),
]);

test("a game's joints are in its pixels, turned by the object's heading", () => {
  expect(createGame(crane).joints[1]).toEqual({
    path: "crane.shoulder.elbow",
    position: near([100, 70, 0]),
    tip: near([100, 90, 0]),
    orientation: [0, 0, 0],
    rotation: near([0, 0, Math.SQRT1_2, Math.SQRT1_2]),
  });
});

test("a game's puppet reaches for a place in its pixels, and a replay repeats that", () => {
  const game = createGame(crane);
  const recording = record(game);
  run(game, 1).send({ to: "crane.elbow", type: "reach", target: [120, 30] });
  const [x, y] = run(game, 1).joints[1].tip;
  expect(Math.hypot(x - 120, y - 30)).toBeLessThan(0.1);
  expect(run(createGame(crane, { replay: json(recording.replay()) }), 2).hash()).toBe(game.hash());
});

test("a message that cannot be delivered says why", async () => {
  const game = createGame(crane);
  const turn = (to: string) => () => game.send({ to, type: "turn", by: 1 });
  expect(turn("crane.knee")).toThrow(/shoulder/);
  expect(turn("digger.elbow")).toThrow(/does not start with the name of a puppet/);
  expect(turn("crane.knee")).toThrow(RangeError);
  const plain = createGame(await define([objectXml("a")]));
  expect(() => plain.send({ to: "a.b", type: "turn", by: 1 })).toThrow(/no puppet/);
  expect(plain.joints).toEqual([]);
});
