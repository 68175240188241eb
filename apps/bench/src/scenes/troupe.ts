// Puppets of 30 joints with two clips, as numbers that both engines are given.

import type { Quaternion, Vector3 } from "@tagcade/core";
import { Euler, MathUtils, Quaternion as Turn } from "three";

/** Written clips hold angles. Imported ones hold rotations, and move the root too. */
export type Kind = "written" | "imported";

export const CLIPS = ["walk", "run"];

/** A spine of six, with four limbs of six on it. Each joint is followed by all that is under it. */
export const JOINTS = Array.from({ length: 30 }, (_, joint) => ({
  name: `j${joint}`,
  parent: joint > 6 && joint % 6 === 0 ? 5 : joint - 1,
  position: [1, (joint % 3) / 2, (joint % 2) / 4] as Vector3,
}));

/** Two seconds at 15 keys to each, which 32 bits hold closely enough. */
export const TIMES = Array.from({ length: 31 }, (_, key) => key / 15);

/** Every joint swings about all three axes. */
export function anglesAt(clip: number, joint: number, time: number): Vector3 {
  const about = (axis: number): number => Math.round(60 * Math.sin(Math.PI * time + joint + axis * 2 + clip * 1.3));
  return [about(0), about(1), about(2)];
}

export function rotationAt(clip: number, joint: number, time: number): Quaternion {
  const [x, y, z] = anglesAt(clip, joint, time);
  const turn = new Turn().setFromEuler(
    new Euler(MathUtils.degToRad(x), MathUtils.degToRad(y), MathUtils.degToRad(z), "ZYX"),
  );
  return [turn.x, turn.y, turn.z, turn.w];
}

export const rootAt = (clip: number, time: number): Vector3 => [1, Math.sin(Math.PI * time + clip), 0];

/** No two neighbours keep step. */
export const speedOf = (puppet: number): number => 1 + (puppet % 7) / 10;

/** The second clip fades in over the first for so many frames. */
export const FADE = 400;
