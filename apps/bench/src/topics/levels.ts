import { race } from "../harness/race.js";
import { report, reportRatio } from "../harness/report.js";

export async function levels(): Promise<void> {
  const [small, large] = await race(["level", 50, 10], ["level", 500, 100]);
  reportRatio("A step on 500 by 100 tiles, over 50 by 10", large("step"), small("step"), "µs");
  reportRatio("A draw on 500 by 100 tiles, over 50 by 10", large("draw"), small("draw"), "µs");
  report("Items in each scene", `${large("items").median} and ${small("items").median}`);
}
