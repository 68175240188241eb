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
  return () => ({ step: microsecondsEach(step), save: microsecondsEach(save), both: microsecondsEach(both) });
}
