// The state of a clip that is playing, and how it lies in a list. Time and weight follow from counts of frames, so they never drift.

import type { ClipEnd } from "@tagcade/model";

export const ENDS: readonly ClipEnd[] = ["loop", "hold", "stop"];

export interface Playing {
  readonly puppet: number;
  /** An index into the rig's clips. */
  readonly clip: number;
  readonly speed: number;
  readonly end: ClipEnd;
  /** How many frames it takes to fade in. */
  readonly frames: number;
  /** How many frames it has played. */
  age: number;
  /** Once it is stopping: the weight that it had, how many frames it takes to fade out, and how many of those have passed. */
  fadeFrom: number;
  fadeFrames: number;
  faded: number;
  /** The joints whose angles were taken out of it, counted from the puppet. */
  released: Set<number> | undefined;
}

/** The seconds that it has played, through every loop. */
export const secondsOf = ({ age, speed }: Playing, framerate: number): number => (age * speed) / framerate;

export function weightOf({ age, frames, fadeFrom, fadeFrames, faded }: Playing): number {
  if (fadeFrames > 0) return (fadeFrom * (fadeFrames - faded)) / fadeFrames;
  return age < frames ? age / frames : 1;
}

export function writePlaying(all: readonly Playing[], list: number[]): void {
  let at = 0;
  for (const playing of all) {
    list[at++] = playing.puppet;
    list[at++] = playing.clip;
    list[at++] = playing.speed;
    list[at++] = ENDS.indexOf(playing.end);
    list[at++] = playing.frames;
    list[at++] = playing.age;
    list[at++] = playing.fadeFrom;
    list[at++] = playing.fadeFrames;
    list[at++] = playing.faded;
    list[at++] = playing.released?.size ?? 0;
    if (playing.released) for (const joint of playing.released) list[at++] = joint;
  }
  if (list.length > at) list.length = at;
}

export function readPlaying(list: readonly number[]): Playing[] {
  const all: Playing[] = [];
  for (let at = 0; at < list.length; ) {
    const [puppet, clip, speed, end, frames, age, fadeFrom, fadeFrames, faded, count] = list.slice(at, at + 10);
    const released = count > 0 ? new Set(list.slice(at + 10, at + 10 + count)) : undefined;
    all.push({ puppet, clip, speed, end: ENDS[end], frames, age, fadeFrom, fadeFrames, faded, released });
    at += 10 + count;
  }
  return all;
}
