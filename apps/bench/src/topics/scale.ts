import { race } from "../harness/race.js";
import { figure, report, reportRatio } from "../harness/report.js";
import { HARD_SCENES } from "../trials/hard-scene.js";

export async function scale(): Promise<void> {
  const [small, large] = await race(["scene", "tagcade", 10_000], ["scene", "tagcade", 100_000]);
  reportRatio("A frame of a swarm of 100,000, over 10,000", large("microseconds"), small("microseconds"), "µs");
  const [memory] = await race(["swarm-memory", 100_000]);
  report("State and caches of that swarm", `${figure(memory("megabytes").median)} MB`);
  for (const scene of HARD_SCENES) {
    const [hard] = await race(["hard-scene", scene]);
    report(scene, `${figure(hard("milliseconds").median)} ms`, hard("limited").median ? "ends at a limit" : "steps");
  }
}
