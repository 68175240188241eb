import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGame, type Game, type Replay } from "@tagcade/core";
import { loadGameFile } from "@tagcade/loader/node";
import { readers } from "@tagcade/readers";

export const shippedPath = (file: string): string =>
  fileURLToPath(new URL(`../../../../games/${file}`, import.meta.url));

/** A shipped game that plays its committed replay over and over, so that every step is one of real play. */
export async function playingForEver(name: string): Promise<{ game: Game; step(): void }> {
  const { definition } = await loadGameFile(shippedPath(`${name}.xml`), { plugins: [readers] });
  const replay = JSON.parse(readFileSync(shippedPath(`replays/${name}.replay.json`), "utf8")) as Replay;
  const game = createGame(definition, { replay });
  const start = game.snapshot();
  return {
    game,
    step() {
      if (game.frame === replay.frames) game.restore(start);
      game.step();
    },
  };
}
