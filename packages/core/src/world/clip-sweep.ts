import { Blend } from "../clips/blend.js";
import { reelOf } from "../clips/reel.js";
import { Pose } from "../pose/pose.js";
import { clipsOf, type Skeleton } from "../pose/skeleton.js";

/** How many times of each clip are looked at: fewer in a large world, so that all of them place about this many parts. */
const MOST_TIMES = 96;
const FEWEST_TIMES = 4;
const PLACINGS = 300_000;

/** Shows `visit` poses from all through every clip. Puppets play theirs side by side, each one clip at a time. */
export function sweepClips(skeleton: Skeleton, visit: (pose: Pose) => void): void {
  const { parts, clips } = skeleton;
  const pose = new Pose(skeleton);
  const blend = new Blend(pose);
  pose.reset();
  pose.overlayer = { overlay: () => blend, turns: () => false, release() {} };
  const rounds = parts.reduce((most, _, part) => Math.max(most, clipsOf(skeleton, part).length), 0);
  const times = Math.max(FEWEST_TIMES, Math.min(MOST_TIMES, Math.floor(PLACINGS / (rounds * parts.length))));
  for (let round = 0; round < rounds; round++) {
    const playing = parts.flatMap((_, puppet) => {
      const clip = clipsOf(skeleton, puppet).at(round);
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
