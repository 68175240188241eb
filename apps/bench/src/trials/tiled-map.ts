import { createGame } from "@tagcade/core";
import { microsecondsEach, type Round } from "../harness/trial.js";
import { loaderOfTiledGame } from "../scenes/tiled.js";

export async function prepare(columns: number, rows: number): Promise<Round> {
  const game = createGame(await loaderOfTiledGame(columns, rows)());
  return () => ({
    step: microsecondsEach(() => game.step()),
    snapshot: microsecondsEach(() => game.snapshot()),
    draw: microsecondsEach(() => game.draw()),
    items: game.draw().items.length,
  });
}
