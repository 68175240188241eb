// The clips that actors have learnt, and how they lie in a list.

import type { Track } from "@tagcade/model";
import { chainOf, type Skeleton } from "../pose/skeleton.js";
import { type Reel, reelOf } from "./reel.js";

export interface Lesson {
  readonly puppet: number;
  /** An index into the rig's clips. */
  readonly clip: number;
  /** The last joint of its chain. */
  readonly joint: number;
  readonly times: readonly number[];
  /** For each time, three angles for each joint of the chain, from the top down. */
  readonly angles: readonly number[];
}

export const numbersOf = ({ puppet, clip, joint, times, angles }: Lesson): number[] =>
  [puppet, clip, joint, times.length, angles.length].concat(times, angles);

export function readLessons(list: readonly number[]): Lesson[] {
  const lessons: Lesson[] = [];
  let at = 0;
  const take = (count: number): number[] => {
    at += count;
    return list.slice(at - count, at);
  };
  while (at < list.length) {
    const [puppet, clip, joint, times, angles] = take(5);
    lessons.push({ puppet, clip, joint, times: take(times), angles: take(angles) });
  }
  return lessons;
}

export function reelOfLesson(skeleton: Skeleton, { puppet, joint, times, angles }: Lesson): Reel {
  const chain = chainOf(skeleton, joint);
  const tracks = chain.map((part, link): Track => {
    const values = times.flatMap((_, key) => {
      const at = (key * chain.length + link) * 3;
      return angles.slice(at, at + 3);
    });
    return { joint: part - puppet, property: "angles", between: "linear", times, values };
  });
  return reelOf({ seconds: times[times.length - 1], tracks });
}
