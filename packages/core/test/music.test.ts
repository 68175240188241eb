import type { Audio } from "@tagcade/model";
import { expect, test, vi } from "vitest";
import { createGame, play } from "../src/index.js";
import { defineShort, faultsOf, input, run, square } from "./support/play.js";

const SOUNDS = ["theme", "shop"].map((name) => `<sound name="${name}"><note pitch="A4">1</note></sound>`).join("");

const KEYS = Object.entries({
  p: '<push state="quiet"/>',
  s: '<push state="shop"/>',
  t: '<push state="twin"/>',
  o: "<pop/>",
  q: '<go state="quiet"/>',
  g: '<go state="twin"/>',
  r: "<restart/>",
  w: '<go state="shop"/><go state="twin"/>',
}).map(([key, commands]) => input(key, commands));

const STATES = [
  `<state name="main" music="theme">${square("a")}`,
  '<state name="twin" music="theme"><show object="a"/>',
  '<state name="shop" music="shop"><show object="a"/>',
  '<state name="quiet"><show object="a"/>',
]
  .map((opening) => `${opening}${KEYS.join("")}</state>`)
  .join("");

const definition = await defineShort(SOUNDS + STATES);
const silent = await defineShort(SOUNDS + STATES.replace(/ music="\w+"/g, ""));

function listener(heard: string[]): Audio {
  return {
    play() {},
    dispose() {},
    loop({ name }) {
      heard.push(name);
      return { pause: () => heard.push("pause"), resume: () => heard.push("resume"), stop: () => heard.push("stop") };
    },
  };
}

function begin() {
  const heard: string[] = [];
  const [game, audio] = [createGame(definition), listener(heard)];
  const session = play(game, { audio, clock: { start: () => () => {} } });
  function tap(keys: string): void {
    for (const key of keys) {
      game.press(key);
      game.release(key);
      session.step();
    }
  }
  return { game, session, audio, tap, heard: () => heard.splice(0).join(" ") };
}

test.each([
  ["goes on into a state that names the same", "togr", "theme", "theme"],
  ["is paused under states that name none", "pp", "theme pause", undefined],
  ["resumes when they are popped", "ppoo", "theme pause resume", "theme"],
  ["starts afresh after other music", "so", "theme stop shop stop theme", "theme"],
  ["starts afresh after its state was left", "qg", "theme stop theme", "theme"],
  ["starts afresh at a restart from under a pause", "pr", "theme pause stop theme", "theme"],
  ["of a lower state waits to be uncovered", "sq", "theme stop shop stop", undefined],
  ["is not broken by a state that lasts no frame", "w", "theme", "theme"],
])("music %s", (_, keys, calls, name) => {
  const { game, tap, heard } = begin();
  tap(keys);
  expect([heard(), game.music]).toEqual([calls, name]);
});

test("music pauses and ends with its session, and a single step does not start it", () => {
  const { session, tap, heard } = begin();
  session.pause();
  session.resume();
  session.pause();
  tap("s");
  expect(heard()).toBe("theme pause resume pause stop");
  session.resume();
  session.stop();
  expect(heard()).toBe("shop pause stop");
});

test("music moves to a new device, which is told of the sounds first, and outlasts a swap of the others", () => {
  const { session, audio, heard } = begin();
  session.use({ audio, renderer: undefined });
  expect(heard()).toBe("theme");
  const next: string[] = [];
  session.use({ audio: { ...listener(next), prepare: (sounds) => next.push(`${sounds.length} sounds`) } });
  session.use({ audio: undefined });
  expect([heard(), next]).toEqual(["stop", ["2 sounds", "theme", "stop"]]);
});

test("music follows a restore", () => {
  const { game, session, tap, heard } = begin();
  const first = game.snapshot();
  game.restore(first);
  tap("s");
  game.restore(first);
  session.step();
  expect(heard()).toBe("theme stop shop stop theme");
});

test("music changes no hash, and a device with no loop is left alone", () => {
  const [game, audio] = [createGame(definition), { play: vi.fn(), dispose() {} }];
  play(game, { audio }).stop();
  expect(run(game, 2, "r p").hash()).toBe(run(createGame(silent), 2, "r p").hash());
  expect(audio.play).not.toHaveBeenCalled();
});

test("a sound is asked for once in a frame, at its last finite pitch", async () => {
  const plays = (...pitches: string[]) => pitches.map((pitch) => `<play sound="theme" pitch="${pitch}"/>`).join("");
  const keys = input("a", plays("3", "n + 7", "1 / n")) + input("b", plays("3", "n"));
  const game = createGame(
    await defineShort(`${SOUNDS}<variable name="n">0</variable><state name="on">${square("a")}${keys}</state>`),
  );
  const faults = faultsOf(game);
  const [theme] = game.definition.sounds;
  expect(run(game, 1, "a").sounds).toEqual([{ ...theme, semitones: 7 }]);
  expect(faults).toHaveLength(1);
  expect(run(game, 1, "b").sounds).toEqual([theme]);
});
