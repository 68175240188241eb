import { race } from "../harness/race.js";
import { reportRatio } from "../harness/report.js";

export async function loading(): Promise<void> {
  const [small, large, short, sax] = await race(
    ["load", 10_000],
    ["load", 100_000],
    ["load", 100_000, true],
    ["sax", 100_000],
  );
  reportRatio("Time for 100,000 members, over 10,000", large("milliseconds"), small("milliseconds"), "ms");
  reportRatio("Time for 100,000 members, over sax alone", large("milliseconds"), sax("milliseconds"), "ms");
  reportRatio(
    "Time for 100,000 members in the short form, over the long",
    short("milliseconds"),
    large("milliseconds"),
    "ms",
  );
  const [few, many] = await race(["load-memory", 10_000], ["load-memory", 100_000]);
  reportRatio("Memory held for 100,000 members, over 10,000", many("megabytes"), few("megabytes"), "MB");
}
