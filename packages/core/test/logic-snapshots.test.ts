import { readFileSync } from "node:fs";
import { loadGame } from "@tagcade/loader";
import { expect, test } from "vitest";
import { createGame, FormatError, type Game } from "../src/index.js";
import { run } from "./support/play.js";

const { definition } = await loadGame(readFileSync(new URL("support/logic.xml", import.meta.url), "utf8"));
const KEYS: Record<number, string> = { 20: "z", 31: "x", 50: "p", 75: "x", 100: "p", 103: "r", 120: "x" };
const FRAMES = 150;

const step = (game: Game) => run(game, 1, KEYS[game.frame]).hash();
const stored = (game: Game) => JSON.parse(JSON.stringify(game.snapshot()));

test.each([1, 2])("with seed %d, a snapshot of any frame plays on the same, in memory and as JSON", (seed) => {
  const game = createGame(definition, { seed });
  const moments = Array.from({ length: FRAMES }, () => ({
    copy: game.snapshot(),
    json: stored(game),
    next: step(game),
  }));
  const sections = new Set(moments.flatMap(({ json }) => Object.keys(json.state)));
  expect([...sections]).toEqual(
    expect.arrayContaining([
      "ages",
      "lists",
      "maps",
      "sequences",
      "stack",
      "stateSequences",
      "time",
      "tweens",
      "whens",
    ]),
  );
  const other = createGame(definition, { seed: 99 });
  moments.forEach(({ copy, json }, frame) => {
    const expected = moments.slice(frame, frame + 12).map(({ next }) => next);
    for (const snapshot of [copy, json]) {
      other.restore(snapshot);
      expect(expected.map(() => step(other))).toEqual(expected);
    }
  });
});

test("a restart with another seed is a new game with that seed", () => {
  const [game, fresh] = [1, 5].map((seed) => createGame(definition, { seed }));
  while (game.frame < 40) step(game);
  game.restart({ seed: 5 });
  while (game.frame < 60) expect(step(game)).toBe(step(fresh));
});

const tween = { value: "glow", from: 0, to: 1, ease: "in", frames: 5, done: 1 };

test.each([
  [{ maps: { room: 3 } }, '"maps" gives "room" a map that it does not have'],
  [{ maps: { room: 0.5 } }, '"maps" gives "room" a map that it does not have'],
  [{ stack: [] }, '"stack" does not start'],
  [{ sequences: { "room.1": { "1.wait": 2 } } }, '"sequences" has a sequence at a <wait> that it does not have'],
  [{ stateSequences: { paused: { "1.left": -1 } } }, '"stateSequences" has a <wait> that is no count of frames'],
  [{ stateSequences: { playing: { "1.local.1": "a" } } }, 'has a "1.local.1" that is not a number'],
  [{ tweens: [null] }, '"tweens" holds something that is not an object'],
  [{ tweens: [{ ...tween, object: "ball" }] }, '"tweens" names "glow", which is not there'],
  [{ tweens: [{ ...tween, ease: "bounce" }] }, '"tweens" names "bounce", which is not there'],
  [{ tweens: [{ ...tween, to: null }] }, '"tweens" has an end that is not a number'],
  [{ tweens: [{ ...tween, done: 5 }] }, '"tweens" has one that is not under way'],
  [{ tweens: [tween, tween] }, '"tweens" has two of "glow"'],
  [{ tweens: [tween] }, "does not match its hash"],
  [{ lists: { nothing: [] } }, '"lists"'],
])("a snapshot with %j is refused, and changes nothing", (damage, message) => {
  const game = run(createGame(definition), 10);
  const snapshot = stored(game);
  const restore = () => game.restore({ ...snapshot, state: { ...snapshot.state, ...damage } });
  expect(restore).toThrow(FormatError);
  expect(restore).toThrow(message);
  expect(game.hash()).toBe(snapshot.hash);
});
