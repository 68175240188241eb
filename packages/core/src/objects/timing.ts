// When an animated look shows each of its frames. A tick is one frame of the game.

import type { GameDefinition, Image } from "@tagcade/model";
import { framesIn } from "../definition/uses.js";

/** When each of some lengths of time ends, if one follows another. */
export function endsOf(lengths: readonly number[]): number[] {
  let end = 0;
  return lengths.map((length) => (end += length));
}

/** The first of some ends that is after a moment, or else the last. */
export function placeAmong(ends: readonly number[], moment: number): number {
  let low = 0;
  for (let high = ends.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (ends[middle] > moment) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Two games may share a list of durations, and differ in their frame rates. */
const known = new WeakMap<readonly number[], Record<number, number[]>>();

function endsInTicks(definition: GameDefinition, durations: readonly number[]): number[] {
  const { framerate } = definition.window;
  let byRate = known.get(durations);
  if (!byRate?.[framerate]) {
    byRate = { ...byRate, [framerate]: endsOf(durations.map((seconds) => framesIn(definition, seconds))) };
    known.set(durations, byRate);
  }
  return byRate[framerate];
}

/** How many ticks it takes to play once. */
export const ticksIn = (definition: GameDefinition, { frames, interval = 0, durations }: Image<number>): number =>
  durations
    ? endsInTicks(definition, durations)[durations.length - 1]
    : (frames?.length ?? 1) * framesIn(definition, interval);

/** The number of the frame that it shows so many ticks after it began, before anything live is added. */
export function frameAfter(definition: GameDefinition, image: Image<number>, ticks: number): number {
  const { frames, interval, durations, next } = image;
  if (!frames || interval === undefined) return frames?.[0] ?? 0;
  if (durations) {
    const ends = endsInTicks(definition, durations);
    return frames[placeAmong(ends, next === undefined ? ticks % ends[ends.length - 1] : ticks)];
  }
  const place = Math.floor(ticks / framesIn(definition, interval));
  return frames[next === undefined ? place % frames.length : Math.min(place, frames.length - 1)] ?? 0;
}
