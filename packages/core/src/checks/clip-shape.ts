import type { Clip, Rig, Track } from "@tagcade/model";
import { ENDS } from "../clips/playing.js";
import {
  checkPart,
  demand,
  listOf,
  oneOf,
  optional,
  record,
  type Shape,
  text,
  variants,
  whole,
  within,
} from "./shape.js";

/** Far past what a file can give, and still safe to square. */
const MOST = 1e100;

const number = within(-MOST, MOST);

function checkUnits(values: readonly number[]): void {
  for (let at = 0; at < values.length; at += 4) {
    let squares = 0;
    for (let part = at; part < at + 4; part++) squares += values[part] * values[part];
    demand(Math.abs(squares - 1) < 0.01, "has a rotation that is not of length 1");
  }
}

export const quaternion: Shape = (value) => {
  listOf(number, 4, 4)(value);
  checkUnits(value as number[]);
};

export const clipEnd = oneOf(...ENDS);

export const checkRising = (times: readonly number[]): void =>
  demand(
    times.every((time, key) => key === 0 || time > times[key - 1]),
    "has times that do not rise",
  );

const trackShape = (size: number, between: Shape): Shape =>
  record<Track>({ joint: whole(1), between, times: listOf(within(0, MOST), 1), values: listOf(number) }, (track) => {
    const isCubic = track.between === "cubic";
    checkRising(track.times);
    demand(track.values.length === track.times.length * size * (isCubic ? 3 : 1), "has more or fewer values than keys");
    if (size === 4 && !isCubic) checkUnits(track.values);
  });

const imported = oneOf("linear", "step", "cubic");

const tracks = listOf(
  variants("property", {
    angles: trackShape(3, oneOf("linear", "in", "out", "smooth")),
    position: trackShape(3, imported),
    rotation: trackShape(4, imported),
  }),
);

export const clipsShape = listOf(
  record<Clip>(
    { name: text, end: clipEnd, seconds: within(0, MOST), tracks, isLearnt: optional(oneOf(true)) },
    (clip) => {
      const driven = new Set(clip.tracks.map(({ joint, property }) => `${joint} ${property === "position"}`));
      demand(driven.size === clip.tracks.length, "has two tracks for one value of a joint");
    },
  ),
);

/** Whether a part is a joint somewhere under a puppet. The tree must be sound. */
export function isJointOf({ parts }: Rig, puppet: number, joint: number): boolean {
  let above = parts[joint]?.kind === "joint" ? joint : -1;
  while (above > puppet) above = parts[above].parent;
  return above === puppet;
}

/** Each puppet's clips have names of their own, and tracks for its own joints. */
export function checkOwners({ parts, clips = [] }: Rig): void {
  if (clips.length === 0) return;
  const ends = parts.map((_, index) => index + 1);
  for (let index = parts.length - 1; index > 0; index--)
    ends[parts[index].parent] = Math.max(ends[parts[index].parent], ends[index]);
  parts.forEach((part, puppet) => {
    if (part.kind !== "puppet" || !part.clips) return;
    const own = part.clips.map((index) => clips[index]);
    const check = (): void => {
      demand(new Set(own.map(({ name }) => name)).size === own.length, "has two clips of one name");
      for (const { name, tracks } of own) {
        const problem = `has a track for no joint that can take it, in the clip "${name}"`;
        for (const { joint, property } of tracks) {
          const driven = puppet + joint < ends[puppet] ? parts[puppet + joint] : part;
          demand(driven.kind === "joint" && (property === "angles" || driven.rotation !== undefined), problem);
        }
      }
    };
    checkPart(check, part, `parts[${puppet}]`);
  });
}
