import { createWorld } from "@tagcade/core";
import { microsecondsEach, type Round } from "../harness/trial.js";
import { meadowOf } from "../scenes/meadow.js";
import { wind } from "../scenes/wind.js";

/** A frame is a step and its scene, since the scene is where the joints' places are worked out. */
export async function prepare(blades: number): Promise<Round> {
  const world = createWorld(await meadowOf(blades), { plugins: [wind] });
  const frame = (): void => {
    world.step();
    world.draw();
  };
  return () => ({ step: microsecondsEach(() => world.step()), frame: microsecondsEach(frame) });
}
