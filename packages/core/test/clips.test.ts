// Written clips: layers, fades and ends, in worlds and in games, and their place in snapshots.

import { loadWorld } from "@tagcade/loader";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Addressed, createGame, createWorld, FormatError, type World } from "../src/index.js";
import { defineShort, run, square, startShort } from "./support/play.js";
import { runs } from "./support/runs.js";

const BONE = '<gib><output position="10 0"/></gib>';
const track = (joint: string, from: number, to: number, ease = "linear") =>
  `<track joint="${joint}" ease="${ease}"><key at="0">${from}</key><key at="1">${to}</key></track>`;
const ARM = `<joint name="hip"><limits min="-90" max="90"/>${BONE}<joint name="knee">${BONE}</joint></joint>
  <clip name="walk" end="loop">${track("hip", 0, 60)}${track("knee", 0, -60)}</clip>
  <clip name="kick">${track("knee", 80, 80)}</clip>
  <clip name="sit" end="hold">${track("hip", 0, 120, "in")}</clip>`;
const ACTOR = `<actor name="a" puppet="body.leg">
  <action name="study"><learn joint="knee" clip="step"><key at="0">15 5</key><key at="1">10 12</key></learn></action>
  <action name="go"><play clip="walk" speed="2"/><wait>10</wait><stop clip="walk" frames="10"/></action></actor>`;
const { definition } = await loadWorld(`<world><joint><puppet name="body">
  <joint name="waist"><puppet name="leg">${ARM}</puppet></joint>
  <clip name="lean" end="hold">${track("knee", 40, 40)}</clip></puppet></joint>${ACTOR}</world>`);

const play = (clip: string, more = {}): Addressed => ({ to: "body.leg", type: "play", clip, ...more });
const stop = (clip: string, frames = 0): Addressed => ({ to: "body.leg", type: "stop", clip, frames });
const LEAN = play("lean", { to: "body" });
const STUDY: Addressed = { to: "a", type: "perform", action: "study" };
const json = <T>(value: T) => JSON.parse(JSON.stringify(value));

/** A number is so many frames. */
function after(script: (number | Addressed)[], world = createWorld(definition)) {
  for (const item of script)
    if (typeof item === "number") for (let left = item; left > 0; left--) world.step();
    else world.send(item);
  return world;
}

const playing = (world: World) => (json(world.snapshot()).state.clips ?? []).map(({ clip }: { clip: string }) => clip);

test.each<[string, (number | Addressed)[], number, number]>([
  ["a loop starts again", [play("walk"), 70], 10, -10],
  ["a speed of 0 stays at the start", [play("walk", { speed: 0 }), 70], 0, 0],
  ["a key eases", [play("sit"), 30], 30, 0],
  ["limits come last", [play("sit", { frames: 120 }), 60], 60, 0],
  ["a held clip stays within the limits", [play("sit"), 500], 90, 0],
  ["a later clip takes only its joints", [play("walk"), 10, play("kick"), 10], 20, 80],
  ["a fade in pulls by its weight", [play("walk"), 10, play("kick", { frames: 20 }), 10], 20, 30],
  ["a clip is whole at its last key", [play("kick"), 60], 0, 80],
  ["and ends once past it", [play("kick"), 61], 0, 0],
  ["or fades out as it faded in", [play("kick", { frames: 10 }), 65], 0, 40],
  ["a message's end wins", [play("kick", { end: "hold" }), 200], 0, 80],
  ["a stop falls from the weight that there is", [play("kick", { frames: 20 }), 10, stop("kick", 4), 3], 0, 10],
  ["a stop ends every playing of its clip", [play("kick"), play("kick"), stop("kick"), stop("sit")], 0, 0],
  ["a clip fades in over itself", [play("walk"), 20, play("walk", { frames: 20 }), 10], 20, -20],
  ["a turn goes on from where it is", [play("walk"), 10, { to: "body.knee", type: "turn", by: 3 }, 20], 30, -7],
  ["so does a pose", [play("walk"), 10, { to: "body.hip", type: "pose", angles: 30, frames: 20 }, 10], 20, -20],
  [
    "a later clip has the joint again",
    [play("walk"), { to: "body.knee", type: "turn", by: 3 }, play("kick"), 5],
    5,
    80,
  ],
  ["an outer clip lies over an older inner one", [play("kick"), LEAN, 1], 0, 40],
  ["and under a newer", [LEAN, play("kick", { frames: 2 }), 1], 0, 60],
  ["an actor's play and stop take no time", [{ to: "a", type: "perform", action: "go" }, 15], 15, -15],
  ["a clip that is not yet learnt does nothing", [play("step"), 5, STUDY, 5], 0, 0],
])("%s", (_, script, hip, knee) => {
  const angles = after(script).joints.map(({ orientation }) => orientation[2]);
  expect(angles.slice(1)).toEqual([expect.closeTo(hip, 9), expect.closeTo(knee, 9)]);
});

test("a reach takes its whole chain out of the clips", () => {
  const { joints } = after([play("walk"), 10, { to: "body.knee", type: "reach", target: [15, 5] }, 30]);
  expect(joints[2].tip).toEqual([expect.closeTo(15, 1), expect.closeTo(5, 1), 0]);
});

test("a clip is dropped once it is covered for good, and past 16", () => {
  const world = after([play("sit"), play("kick"), play("walk", { frames: 5 }), 4]);
  expect(playing(world)).toEqual(["sit", "kick", "walk"]);
  expect(playing(after([1, play("sit"), play("walk", { end: "stop" })], world))).toEqual(["walk", "sit", "walk"]);
  const kicks = Array.from({ length: 16 }, () => play("kick"));
  expect(playing(after([LEAN, play("sit"), ...kicks]))).toEqual(["lean", ...kicks.map(() => "kick")]);
});

test.each([
  [play("wlak"), /no clip "wlak"; it has walk, kick, sit, step/],
  [stop("lean"), /no clip "lean"/],
  [play("walk", { clip: undefined }), /needs a "clip".*walk/],
  [play("walk", { speed: -1 }), /"speed".*it is -1/],
  [play("walk", { frames: 0.5 }), /"frames"/],
  [play("walk", { end: "bounce" }), /loop, hold or stop/],
])("%j is refused, and changes nothing", (message, reason) => {
  const world = createWorld(definition);
  expect(() => world.send(message)).toThrow(reason);
  expect(world.hash()).toBe(createWorld(definition).hash());
});

describe("snapshots", () => {
  const clip = fc.constantFrom("walk", "kick", "sit", "step");
  const script = fc.array(
    fc.oneof(
      fc.nat(40),
      fc.tuple(clip, fc.nat(30), fc.nat(9)).map(([name, frames, speed]) => play(name, { frames, speed: speed / 3 })),
      fc.tuple(clip, fc.nat(30)).map(([name, frames]) => stop(name, frames)),
      fc.constantFrom<Addressed>(LEAN, STUDY, { to: "body.knee", type: "pose", angles: 7, frames: 9 }),
    ),
    { minLength: 6, maxLength: 14 },
  );

  test("a restored world goes on as the first does", () => {
    fc.assert(
      fc.property(script, script, (first, second) => {
        const world = after(first);
        const copies = [json(world.snapshot()), world.snapshot()].map((snapshot) => {
          const copy = after(second);
          copy.joints;
          copy.restore(snapshot);
          return copy;
        });
        for (const copy of copies) expect(copy.joints).toEqual(world.joints);
        after(second, world);
        for (const copy of copies)
          expect([after(second, copy).hash(), copy.joints]).toEqual([world.hash(), world.joints]);
        world.restart();
        expect([world.hash(), world.joints]).toEqual([after([]).hash(), after([]).joints]);
      }),
      runs(40),
    );
  });

  test("they hold names, times and weights, and damage to any field is refused", () => {
    const turn: Addressed = { to: "body.knee", type: "turn", by: 1 };
    const world = after([STUDY, 1, play("step", { frames: 60 }), 15, turn, stop("step", 30), 15]);
    const stored = json(world.snapshot());
    expect(stored.state.clips).toMatchObject([
      { puppet: "body.waist.leg", clip: "step", time: 0.5, weight: 0.125, without: ["body.waist.leg.hip.knee"] },
    ]);
    for (const section of ["clips", "learntClips"])
      for (const field of Object.keys(stored.state[section][0]))
        for (const value of [null, -1, 7, "body", [], [1], {}]) {
          const damaged = json(stored);
          damaged.state[section][0][field] = value;
          expect(() => world.restore(damaged), `${field} of ${json(value)}`).toThrow(FormatError);
        }
    expect(world.hash()).toBe(stored.hash);
  });
});

test.each<[string, (stored: ReturnType<typeof json>) => unknown]>([
  ["times that do not rise", ({ clips }) => clips[0].tracks[0].times.reverse()],
  ["more or fewer values", ({ clips }) => clips[0].tracks[0].values.pop()],
  ["a track for no joint", ({ clips }) => Object.assign(clips[0].tracks[0], { joint: 99 })],
  ["an index into the clips", ({ parts }) => parts[2].clips.push(99)],
  [
    "a clip that its puppet does not have",
    ({ parts }) => Object.assign(parts.at(-1).value.actions[1].steps[0], { clip: "x" }),
  ],
  [
    "models.ofFloors[0].floor",
    (stored) => Object.assign(stored, { models: { ...NO_MODELS, ofFloors: [{ floor: 0, image: 0 }] } }),
  ],
])("a stored definition is refused for %s", (reason, damage) => {
  const stored = json(definition);
  damage(stored);
  expect(() => createWorld(stored)).toThrow(reason);
});

const NO_MODELS = { meshes: [], images: [""], ofGibs: [], ofParts: [], ofFloors: [] };

test("models are in no hash", () => {
  const dressed = createWorld({ ...definition, models: { ...NO_MODELS } });
  dressed.restore(json(after([play("walk"), 5]).snapshot()));
  expect(dressed.frame).toBe(5);
});

describe("in a game", async () => {
  const game = await defineShort(`<object name="hero" x="100" y="100"><puppet>${ARM}</puppet>
    <input button="w"><tell to="self" message="play" clip="walk"/></input>
    <input button="s"><tell to="hero" message="stop" clip="walk" frames="2"/></input>
    <input button="r"><reset object="self"/></input></object>`);
  const hipOf = ({ joints }: Pick<World, "joints">) => joints[0].orientation[2];

  test("a tell plays and stops, at the game's own framerate, and a reset ends clips", () => {
    const played = createGame({ ...game, window: { ...game.window, framerate: 30 } });
    expect(hipOf(run(played, 10, "w"))).toBeCloseTo(20, 9);
    expect(hipOf(run(played, 1, "s"))).toBeCloseTo(11, 9);
    expect(hipOf(run(run(played, 10, "w"), 5, "r"))).toBe(0);
  });

  test("a bone that a clip moves touches what stands still", async () => {
    const pin = (x: number, y: number) =>
      square("pin", `x="${x}" y="${y}"`, '<collision object="hero"><die/></collision>');
    const survives = async (clip: string, at: string) => {
      const played = await startShort(
        `<object name="hero" x="100" y="100" scale="4"><puppet>${ARM}</puppet></object>${at}`,
      );
      played.send(play(clip, { to: "hero", speed: clip === "walk" ? 0 : 1 }));
      return run(played, 90).find("pin")?.inPlay;
    };
    expect([await survives("sit", pin(95, 160)), await survives("walk", pin(95, 160))]).toEqual([false, true]);
  });

  test("a program names the object alone, and a snapshot restores", () => {
    const [played, copy] = [createGame(game), createGame(game)];
    expect(() => played.send(play("run", { to: "hero" }))).toThrow(/it has walk, kick, sit/);
    played.send(play("walk", { to: "hero" }));
    copy.restore(json(run(played, 10).snapshot()));
    expect(hipOf(run(copy, 5))).toBeCloseTo(15, 9);
  });
});
