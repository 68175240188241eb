import { Blend } from "../clips/blend.js";
import { reelOf } from "../clips/reel.js";
import { Pose } from "../pose/pose.js";
import { clipsOf, type Skeleton } from "../pose/skeleton.js";

/** How many times of each clip are looked at: fewer in a large world, so that all of them place about this many parts. */
const MOST_TIMES = 96;
const FEWEST_TIMES = 4;
const PLACINGS = 300_000;

/** Shows `visit` poses from all through every clip. Puppets play theirs side by side, one at a time, and after those of any puppet that they are in. */
export function sweepClips(skeleton: Skeleton, visit: (pose: Pose) => void): void {
  const { parts, clips } = skeleton;
  const pose = new Pose(skeleton);
  const blend = new Blend(pose);
  pose.reset();
  pose.overlayer = { overlay: () => blend, turns: () => false, release() {} };
  /** For each part, how many clips it and those above it have. */
  const counts = new Int32Array(parts.length);
  for (const [part, { parent }] of parts.entries())
    counts[part] = (counts[parent] ?? 0) + clipsOf(skeleton, part).length;
  const rounds = counts.reduce((most, count) => Math.max(most, count), 0);
  const times = Math.max(FEWEST_TIMES, Math.min(MOST_TIMES, Math.floor(PLACINGS / (rounds * parts.length))));
  for (let round = 0; round < rounds; round++) {
    const playing = parts.flatMap(({ parent }, puppet) => {
      const clip: number | undefined = clipsOf(skeleton, puppet)[round - (counts[parent] ?? 0)];
      if (clip === undefined) return [];
      const reel = reelOf(clips[clip]);
      return { reel, puppet, weight: 1, cursors: new Int32Array(reel.strips.length), released: undefined };
    });
    for (let step = 0; step <= times; step++) {
      blend.clear(0, parts.length);
      for (const pull of playing) blend.pull({ ...pull, time: (pull.reel.seconds * step) / times });
      pose.version++;
      visit(pose);
    }
  }
}
