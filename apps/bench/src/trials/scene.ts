import type { Start } from "../engines/engine.js";
import { microsecondsEach, type Round } from "../harness/trial.js";
import { layoutOf } from "../scenes/layouts.js";

/** Further out than this, a mover has escaped. The widest one that wraps is half this. */
const LEEWAY = 140;

export async function prepare(engine: string, scene: string | number): Promise<Round> {
  const { start } = (await import(`../engines/${engine}.js`)) as { start: Start };
  const layout = layoutOf(scene);
  const running = await start(layout);
  const isOut = (place: number, size: number): boolean => !(place > -LEEWAY && place < size + LEEWAY);
  let frames = 0;
  return () => {
    const microseconds = microsecondsEach(() => {
      running.step();
      frames++;
    });
    const escaped = running.places().filter(({ x, y }) => isOut(x, layout.width) || isOut(y, layout.height)).length;
    return { microseconds, touches: running.touches() / frames, escaped };
  };
}
