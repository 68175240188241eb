import type { Rig, Track } from "@tagcade/model";
import { lengthOf, stretchOf } from "./axes.js";

/** How far from its parent a track of positions can take a joint. */
function farthestIn({ times, values, between }: Track): number {
  const lengthAt = (at: number): number => lengthOf([values[at * 3], values[at * 3 + 1], values[at * 3 + 2]]);
  return times.reduce((most, time, key) => {
    if (between !== "cubic") return Math.max(most, lengthAt(key));
    if (key === 0) return lengthAt(1);
    // No tangent adds more than 4/27 of itself, for each second between two keys.
    const bulge = (lengthAt(key * 3 - 1) + lengthAt(key * 3)) * (time - times[key - 1]) * (4 / 27);
    return Math.max(most, Math.max(lengthAt(key * 3 - 2), lengthAt(key * 3 + 1)) + bulge);
  }, 0);
}

/** For each joint that a clip moves, how far from its parent that can take it. */
export function travelsOf({ parts, clips = [] }: Rig): Map<number, number> {
  const moves = clips.map(({ tracks }) =>
    tracks.filter(({ property }) => property === "position").map((track) => [track.joint, farthestIn(track)]),
  );
  const travels = new Map<number, number>();
  parts.forEach((part, puppet) => {
    if (part.kind !== "puppet") return;
    for (const clip of part.clips ?? [])
      for (const [joint, far] of moves[clip])
        travels.set(puppet + joint, Math.max(far, travels.get(puppet + joint) ?? 0));
  });
  return travels;
}

/** For each part, how far from it anything that it carries can be, in its parent's units. */
export function reachesOf({ parts, gibs }: Rig, travels: ReadonlyMap<number, number>): Float64Array {
  const reaches = new Float64Array(parts.length);
  for (let index = parts.length - 1; index >= 0; index--) {
    const part = parts[index];
    if (part.kind === "behaviour") continue;
    const { outputs = [], thickness = 1 } = part.kind === "joint" && part.gib !== undefined ? gibs[part.gib] : {};
    for (const output of outputs) reaches[index] = Math.max(reaches[index], lengthOf(output) + thickness / 2);
    if (part.size) {
      const stretch = stretchOf(part.size);
      // A size makes no bone thinner.
      reaches[index] = reaches[index] * stretch + Math.max(0, 1 - stretch) / 2;
    }
    const offset = Math.max(lengthOf(part.position), travels.get(index) ?? 0);
    if (part.parent >= 0) reaches[part.parent] = Math.max(reaches[part.parent], offset + reaches[index]);
  }
  return reaches;
}
