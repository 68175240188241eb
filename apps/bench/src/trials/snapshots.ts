import { createGame } from "@tagcade/core";
import { microsecondsEach, type Round } from "../harness/trial.js";
import { playingForEver } from "../scenes/shipped.js";

/** Times a step of real play, a snapshot with a restore, and both together: a restore makes the next step look afresh. */
export async function prepare(name: string): Promise<Round> {
  const { game, step } = await playingForEver(name);
  const saved = game.snapshot();
  const save = (): void => game.restore(game.snapshot(saved));
  const both = (): void => {
    step();
    save();
  };
  const fresh = createGame(game.definition);
  const restart = (): void => fresh.restart({ seed: fresh.seed + 1 });
  return () => ({
    restart: microsecondsEach(restart),
    step: microsecondsEach(step),
    save: microsecondsEach(save),
    both: microsecondsEach(both),
  });
}
