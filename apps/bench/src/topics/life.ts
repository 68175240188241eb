import { race } from "../harness/race.js";
import { reportRatio } from "../harness/report.js";

export async function life(): Promise<void> {
  const [generated, closures, plain] = await race(["life", "generated"], ["life", "closures"], ["life", "plain"]);
  reportRatio("Life on 100 by 100, over plain JavaScript", generated("step"), plain("step"), "µs");
  reportRatio("The same where no code may be generated", closures("step"), plain("step"), "µs");
}
