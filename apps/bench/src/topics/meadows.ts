import { race } from "../harness/race.js";
import { reportRatio } from "../harness/report.js";

export async function meadows(): Promise<void> {
  const [small, large] = await race(["meadow", 100], ["meadow", 1000]);
  reportRatio("A step of 1,000 blades, over 100", large("step"), small("step"), "µs");
  reportRatio("A step and its scene of 1,000 blades, over 100", large("frame"), small("frame"), "µs");
}
