import { race } from "../harness/race.js";
import { figure, report, reportRatio } from "../harness/report.js";

export async function asking(): Promise<void> {
  const [small, large] = await race(["rewind", 50, 10], ["rewind", 500, 100]);
  reportRatio("Snapshot, restore and step, 500 by 100 over 50 by 10", large("fresh"), small("fresh"), "µs");
  reportRatio("The same, into an earlier snapshot", large("reused"), small("reused"), "µs");
  const [few, many] = await race(["overlaps", 2000], ["overlaps", 20_000]);
  reportRatio("A frame of 20,000 that ask overlaps, over 2,000", many("frame"), few("frame"), "µs");
  report("Overlaps that each finds in a frame", `${figure(many("found").median)} and ${figure(few("found").median)}`);
}
