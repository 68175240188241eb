import { createGame, type Snapshot } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { microsecondsEach, type Round } from "../harness/trial.js";
import { levelOf } from "../scenes/level.js";

/** Times a snapshot, a restore and the next step, with a new snapshot each time and with one that is written into. */
export async function prepare(columns: number, rows: number): Promise<Round> {
  const game = createGame((await loadGame(levelOf(columns, rows))).definition);
  const saved = game.snapshot();
  const rewind = (into?: Snapshot): void => {
    game.restore(game.snapshot(into));
    game.step();
  };
  return () => ({ fresh: microsecondsEach(() => rewind()), reused: microsecondsEach(() => rewind(saved)) });
}
