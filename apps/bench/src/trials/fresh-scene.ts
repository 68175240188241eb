import type { Start } from "../engines/engine.js";
import type { Round } from "../harness/trial.js";
import { layoutOf } from "../scenes/layouts.js";

const FRAMES = 1000;
const GAMES = 3;

/** Times the first frames of games that have just been set up. Setting them up is not timed, for any engine. */
export async function prepare(engine: string, scene: string): Promise<Round> {
  const { start } = (await import(`../engines/${engine}.js`)) as { start: Start };
  const layout = layoutOf(scene);
  return async () => {
    let milliseconds = 0;
    for (let game = 0; game < GAMES; game++) {
      const running = await start(layout);
      const before = performance.now();
      for (let frame = 0; frame < FRAMES; frame++) running.step();
      milliseconds += performance.now() - before;
    }
    return { microseconds: (milliseconds * 1000) / (GAMES * FRAMES) };
  };
}
