import { objectXml, rectangle, stateXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { every, named, pool, run, start } from "./support/play.js";

test("only the first true condition runs, and it runs in each frame that it stays true", async () => {
  const counts = (name: string) =>
    `<condition object="a" variable="n"><atleast>0</atleast><inc variable="${name}"/></condition>`;
  const game = await start([objectXml("a", { variables: { n: 0 } })], {
    globals: { first: 0, second: 0 },
    conditions: counts("first") + counts("second"),
  });
  expect(run(game, 4).variables).toEqual({ first: 4, second: 0 });
});

test("remaining counts what is in play", async () => {
  const conditions = '<condition object="bits"><remaining>2</remaining><reveal object="bits"/></condition>';
  const game = run(await start([pool("bits", 5)], { conditions }), 9);
  expect(game.findAll().map(({ inPlay }) => inPlay)).toEqual([true, true, true, false, false]);
});

test("the floor is never popped, and past 1,000 states the oldest above it is dropped", async () => {
  const keys = { a: '<push state="up"/>', z: "<pop/>" };
  const game = await start([objectXml("a")], { keys, states: [stateXml("up", { keys })] });
  run(game, 1, "z");
  run(game, 1, "a ".repeat(1500));
  expect(run(game, 1, "z ".repeat(998)).state).toBe("up");
  expect(run(game, 1, "z").state).toBe("main");
});

test("a timer rests while its object is not shown, and reads its period anew each round", async () => {
  const timers = '<timer><every>self.n / 60</every><inc variable="self.n"/></timer>';
  const game = await start([objectXml("a", { variables: { n: 2 }, timers })], {
    keys: { p: '<push state="pause"/>' },
    states: [stateXml("pause", { keys: { p: "<pop/>" } })],
  });
  run(game, 4);
  expect(run(game, 50, "p").find("a")?.variables.n).toBe(3);
  expect(run(game, 1, "p").find("a")?.variables.n).toBe(4);
});

test("a state's timer restarts on a full reset, and not on a reset by name", async () => {
  const timers = '<timer><after>2 / 60</after><inc variable="n"/></timer>';
  const game = await start([objectXml("a")], {
    globals: { n: 0 },
    timers,
    keys: { a: '<reset object="a"/>', r: "<reset/>" },
  });
  run(game, 5);
  expect(run(game, 5, "a").variables.n).toBe(1);
  expect(run(game, 1, "r").variables.n).toBe(0);
  expect(run(game, 1).variables.n).toBe(1);
});

test("an animation shows each picture for its interval, and goes round", async () => {
  const sprite = `${named("a", rectangle(1, 1))}${named("b", rectangle(2, 2))}<animation><interval>2 / 60</interval><frame sprite="a"/><frame sprite="b"/><frame sprite="b"/></animation>`;
  const game = await start([objectXml("a", { sprite })]);
  expect(Array.from({ length: 8 }, () => run(game, 1).find("a")?.look).join("")).toBe("abbbbaab");
});

test("a frame's sounds go out once each", async () => {
  const timers = every(2, '<play sound="beep"/><play sound="beep"/>');
  const game = await start([objectXml("a")], {
    sounds: '<sound name="beep"><note pitch="A4">0.1</note></sound>',
    timers,
  });
  expect(run(game, 2).sounds).toMatchObject([{ name: "beep", notes: [{ pitch: 440 }] }]);
  expect(run(game, 1).sounds).toEqual([]);
});
