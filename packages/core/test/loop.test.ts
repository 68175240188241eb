import { objectXml } from "@tagcade/testing/xml";
import { expect, test, vi } from "vitest";
import { type InputEvent, play } from "../src/index.js";
import { every, start, trigger } from "./support/play.js";

function handClock() {
  let tick: ((time: number) => void) | undefined;
  return {
    start(next: (time: number) => void) {
      tick = next;
      return () => {
        tick = undefined;
      };
    },
    at: (...times: number[]) => times.map((time) => tick?.(time)),
  };
}

function devices() {
  const input = {
    send: (_: InputEvent) => {},
    listen(onEvent: (event: InputEvent) => void) {
      input.send = onEvent;
      return () => {
        input.send = () => {};
      };
    },
    bind: vi.fn(),
    dispose: vi.fn(),
  };
  return { input, renderer: { render: vi.fn(), dispose: vi.fn() }, audio: { play: vi.fn(), dispose: vi.fn() } };
}

const walker = () =>
  start([objectXml("a", { actions: { go: '<move direction="right">1</move>' } })], {
    keys: { d: trigger("a", "go") },
    sounds: '<sound name="tick"><note pitch="A4">0.1</note></sound>',
    timers: every(2, '<play sound="tick"/>'),
  });

test.each([30, 60, 120, 144])("a second is 60 frames on a screen of %d Hz", async (hertz) => {
  const [game, clock] = [await walker(), handClock()];
  play(game, { clock });
  clock.at(...Array.from({ length: hertz + 1 }, (_, n) => 5000 + (n * 1000) / hertz));
  expect(game.frame).toBe(60);
});

test("a screen that jitters still gets one frame a refresh", async () => {
  const [game, clock, { renderer }] = [await walker(), handClock(), devices()];
  play(game, { clock, renderer });
  clock.at(...Array.from({ length: 61 }, (_, n) => (n * 1000) / 60 + (n % 2 ? -1 : 1)));
  expect(renderer.render).toHaveBeenCalledTimes(61);
});

test("a stall is made up by a tenth of a second at most, and a pause not at all", async () => {
  const [game, clock] = [await walker(), handClock()];
  const session = play(game, { clock });
  clock.at(0, 60_000);
  expect(game.frame).toBe(6);
  session.pause();
  clock.at(70_000);
  session.step();
  session.resume();
  clock.at(80_000, 80_017);
  expect(game.frame).toBe(8);
});

test("swapping devices releases held keys, binds and draws again, and disposes of nothing", async () => {
  const [game, first, second] = [await walker(), devices(), devices()];
  const session = play(game, { clock: handClock(), ...first });
  first.input.send({ type: "press", key: "d" });
  session.step();
  session.use({ renderer: second.renderer, input: second.input });
  first.input.send({ type: "press", key: "d" });
  session.step();
  session.stop();
  expect(game.find("a")?.x).toBe(1);
  expect(second.input.bind.mock.calls).toEqual([[["d"]]]);
  expect(second.renderer.render).toHaveBeenCalledTimes(2);
  expect(first.audio.play).toHaveBeenCalledTimes(1);
  expect(first.renderer.dispose).not.toHaveBeenCalled();
});

test("a listener can pause between two frames of one tick, and an error pauses too", async () => {
  const [game, clock, onError] = [await walker(), handClock(), vi.fn()];
  const session = play(game, { clock, onError });
  const stopListening = session.onStep(() => session.pause());
  clock.at(0, 100);
  expect(game.frame).toBe(1);
  stopListening();
  session.onStep(() => game.press("no such key"));
  session.resume();
  clock.at(0, 100);
  expect([game.frame, session.paused, onError.mock.calls.length]).toEqual([2, true, 1]);
});

test("with no clock given, the host's drives the game", async () => {
  const game = await walker();
  const session = play(game);
  await vi.waitFor(() => expect(game.frame).toBeGreaterThan(2), 20_000);
  session.stop();
});

test("an input whose listen gives no way to stop is still left behind by a swap", async () => {
  const listeners: ((event: InputEvent) => void)[] = [];
  const input = {
    listen: (listener: (event: InputEvent) => void) => listeners.push(listener),
    bind() {},
    dispose() {},
  };
  const game = await walker();
  const session = play(game, { clock: handClock(), input });
  session.use({ input: undefined });
  listeners[0]({ type: "press", key: "d" });
  session.step();
  expect(game.find("a")?.x).toBe(0);
});
