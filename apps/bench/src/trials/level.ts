import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { microsecondsEach, type Round } from "../harness/trial.js";
import { levelOf } from "../scenes/level.js";

export async function prepare(columns: number, rows: number): Promise<Round> {
  const game = createGame((await loadGame(levelOf(columns, rows))).definition);
  return () => ({
    step: microsecondsEach(() => game.step()),
    draw: microsecondsEach(() => game.draw()),
    items: game.draw().items.length,
  });
}
