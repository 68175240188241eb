import type { StartPosing } from "../engines/posing.js";
import { microsecondsEach, type Round } from "../harness/trial.js";
import { FADE, type Kind } from "../scenes/troupe.js";

export async function prepare(engine: string, kind: Kind, count: number): Promise<Round> {
  const { start } = (await import(`../engines/${engine}-puppets.js`)) as { start: StartPosing };
  const posing = await start(kind, count);
  let frames = 0;
  return () => ({
    microseconds: microsecondsEach(() => {
      // The fade never ends, so there are always two clips to blend.
      if (frames++ % (FADE - 1) === 0) posing.rewind();
      posing.step();
    }),
  });
}
