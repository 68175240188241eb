import { readFileSync } from "node:fs";
import { createGame, record } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, it } from "vitest";
import { readReplay } from "../src/play/replays.js";

it("refuses a replay that sets variables, rather than play another run", async () => {
  const loaded = await loadGame(gameXml([objectXml("a")]));
  const build = { ...loaded, project: { main: "a.xml", files: new Map(), plugins: [] }, plugins: [] };
  const game = createGame(loaded.definition);
  const recording = record(game);
  const read = () => readReplay("r.json", JSON.stringify(recording.replay()), build);
  expect(read()).toMatchObject({ isOfBuild: true });
  game.set("a.x", 5);
  expect(read).toThrow(/"r.json" holds calls/);
});

it("tells whether a replay of either format is of the build, and refuses a later format", async () => {
  const stored = (path: string) => readFileSync(new URL(`../../../games/${path}`, import.meta.url), "utf8");
  const buildOf = async (text: string) => ({ ...(await loadGame(text)), plugins: [] });
  const [pong, other] = [await buildOf(stored("pong.xml")), await buildOf(gameXml([objectXml("a")]))];
  const read = (replay, build) => readReplay("r.json", JSON.stringify(replay), build);
  const first = JSON.parse(stored("replays/pong.replay.json"));
  const { run: second } = read(first, pong);
  expect([first.format, second.format]).toEqual([1, 2]);
  for (const replay of [first, second]) {
    expect(read(replay, pong)).toMatchObject({ isOfBuild: true });
    expect(read(replay, other)).toMatchObject({ isOfBuild: false });
  }
  expect(() => read({ ...second, format: 3 }, pong)).toThrow(/later version/);
});
