import { microsecondsEach, type Round } from "../harness/trial.js";
import { playingForEver } from "../scenes/shipped.js";

export async function prepare(name: string): Promise<Round> {
  const { step } = await playingForEver(name);
  return () => ({ microseconds: microsecondsEach(step) });
}
