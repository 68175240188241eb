import { race } from "../harness/race.js";
import { reportRatio } from "../harness/report.js";

export async function loading(): Promise<void> {
  const [small, large, sax] = await race(["load", 10_000], ["load", 100_000], ["sax", 100_000]);
  reportRatio("Time for 100,000 members, over 10,000", large("milliseconds"), small("milliseconds"), "ms");
  reportRatio("Memory held for 100,000 members, over 10,000", large("megabytes"), small("megabytes"), "MB");
  reportRatio("Time for 100,000 members, over sax alone", large("milliseconds"), sax("milliseconds"), "ms");
}
