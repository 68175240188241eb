import { objectXml, stateXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { pool, rule, run, start, trigger } from "./support/play.js";

const move = (direction: string, speed = 2) => `<move direction="${direction}">${speed}</move>`;

const hero = (actions: Record<string, string>, parts = {}, more: string[] = []) =>
  start([objectXml("hero", { at: [100, 100], actions, ...parts }), ...more], {
    keys: {
      ...Object.fromEntries(Object.keys(actions).map((key) => [key, trigger("hero", key)])),
      p: '<push state="pause"/>',
      r: '<reset object="hero"/>',
    },
    states: [stateXml("pause", { keys: { p: "<pop/>" } })],
  });

test("a release sets the axis to the sum of what is still held", async () => {
  const game = await hero({ a: move("left"), d: move("right", 5) });
  expect(run(game, 1, "+a +d").find("hero")?.vx).toBe(3);
  expect(run(game, 1, "-d").find("hero")?.vx).toBe(-2);
  expect(run(game, 1, "-a").find("hero")?.vx).toBe(0);
});

test("a key that is still down takes up its move after a pause and after a reset, but not its hop", async () => {
  const game = await hero({ a: `${move("left")}<hop direction="up">10</hop>` });
  run(game, 1, "+a");
  expect(run(game, 3, "p").find("hero")).toMatchObject({ x: 98, vx: 0, active: false });
  expect(run(game, 1, "p").find("hero")).toMatchObject({ x: 96, y: 90 });
  expect(run(game, 1, "r").find("hero")).toMatchObject({ x: 98, y: 100 });
});

test("pressing a key that is down does nothing, and a tap inside one frame still counts", async () => {
  const game = await hero({ w: '<hop direction="up">10</hop>' });
  run(game, 1, "+w");
  expect(run(game, 1, "+w").find("hero")?.y).toBe(90);
  expect(run(game, 1, "-w w").find("hero")?.y).toBe(80);
});

test("the frame's last hop counts, and one that would leave the window is refused", async () => {
  const game = await hero({
    a: '<hop direction="left">10</hop>',
    s: '<hop direction="down">10</hop>',
    w: '<hop direction="up">101</hop>',
  });
  expect(run(game, 1, "a s w").find("hero")).toMatchObject({ x: 100, y: 110 });
});

test("a jump lands exactly, and a second one in the air is refused", async () => {
  const game = await hero({ a: '<jump direction="left"><distance>100</distance></jump>' });
  run(game, 5, "a");
  expect(run(game, 30, "a").find("hero")?.x).toBe(0);
});

test("stop ends a hold with no release", async () => {
  const game = await hero({ d: '<accelerate direction="right">1</accelerate>' }, { rules: rule("", "<stop/>") }, [
    objectXml("wall", { at: [112, 100] }),
  ]);
  expect(run(game, 9, "+d").find("hero")).toMatchObject({ x: 102, vx: 0 });
});

test("a thruster burns one a frame, and stops when the tank is empty", async () => {
  const game = await hero(
    { w: '<thrust burn="fuel">1</thrust>', a: '<turn direction="left">90</turn>' },
    { traits: "<heading>0</heading>", variables: { fuel: 3 } },
  );
  run(game, 1, "+a");
  expect(run(game, 9, "-a +w").find("hero")).toMatchObject({ heading: 270, vx: -3, vy: 0, variables: { fuel: 0 } });
});

test("a shot leaves the side that the shooter faces, at its starting speed", async () => {
  const game = await hero({ a: move("left", 0), f: '<fire object="shots"/>' }, { traits: "<facing>up</facing>" }, [
    pool("shots", 2, [3, -4]),
  ]);
  expect(run(game, 1, "f a f f").findAll("shots")).toMatchObject([
    { x: 103, y: 91, vx: 0, vy: -5 },
    { x: 91, y: 103, vx: -5, vy: 0 },
  ]);
});

test("a trigger outside an input is a press with no release, however often it runs", async () => {
  const conditions = `<condition object="a"><remaining>1</remaining>${trigger("a", "go")}</condition>`;
  const game = await start([objectXml("a", { actions: { go: move("right") } })], { conditions });
  expect(run(game, 6).find("a")?.x).toBe(10);
  expect(game.snapshot().toJSON().state?.holds).toEqual([{ object: "a", action: "go" }]);
});

test("the game tells which keys the top state binds, and refuses a key that does not exist", async () => {
  const game = await hero({ a: move("left") });
  expect(game.keys).toEqual(["a", "p", "r"]);
  expect(run(game, 1, "p").keys).toEqual(["p"]);
  expect(() => game.press("spcae")).toThrow(/no key "spcae"/);
});
