import { start as startOurs } from "../engines/tagcade-puppets.js";
import { start as startTheirs } from "../engines/three-puppets.js";
import { race } from "../harness/race.js";
import { report, reportRatio } from "../harness/report.js";
import { FADE, type Kind } from "../scenes/troupe.js";

/** How far apart the two engines ever put a joint, in a whole fade. */
async function widestGap(kind: Kind): Promise<number> {
  const [ours, theirs] = [await startOurs(kind, 7), await startTheirs(kind, 7)];
  let widest = 0;
  for (let frame = 0; frame < FADE; frame++) {
    ours.step();
    theirs.step();
    const places = theirs.places();
    widest = Math.max(widest, ...ours.places().map((place, at) => Math.abs(place - (places[at] ?? Number.NaN))));
  }
  return widest;
}

export async function puppets(): Promise<void> {
  for (const kind of ["written", "imported"] as const) {
    // three.js is far slower by angles, so it plays written clips as rotations too, and by angles only to compare places.
    const [ours, many, theirs] = await race(
      ["posing", "tagcade", kind, 100],
      ["posing", "tagcade", kind, 1000],
      ["posing", "three", "imported", 100],
    );
    const own = ours("microseconds");
    reportRatio(`100 ${kind} puppets: three.js's frame, over ours`, theirs("microseconds"), own, "µs");
    reportRatio("  1,000 of them, over 100", many("microseconds"), own, "µs");
    report("  The widest gap from where three.js puts a joint", (await widestGap(kind)).toExponential(1));
  }
}
