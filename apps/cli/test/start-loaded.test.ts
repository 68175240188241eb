import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGame } from "@tagcade/core";
import { loadGameFile } from "@tagcade/loader/node";
import { readers } from "@tagcade/readers";
import { expect, test } from "vitest";
import { startLoaded } from "../src/run/start-loaded.js";

const GAMES = fileURLToPath(new URL("../../../games/", import.meta.url));

test.each(readdirSync(GAMES).filter((name) => name.endsWith(".xml")))("%s plays the same unchecked", async (name) => {
  const { definition } = await loadGameFile(GAMES + name, { plugins: [readers] });
  const games = [startLoaded, createGame].map((start) => start(definition, { seed: 3 }));
  for (const game of games) {
    game.press("space");
    for (let frame = 0; frame < 60; frame++) game.step();
  }
  expect(games[0].hash()).toBe(games[1].hash());
});
