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
  const read = () => readReplay(new File([JSON.stringify(recording.replay())], "r.json"), build);
  await expect(read()).resolves.toMatchObject({ isOfBuild: true });
  game.set("a.x", 5);
  await expect(read()).rejects.toThrow(/"r.json" holds calls/);
});
