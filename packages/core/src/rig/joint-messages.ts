import type { Message, Vector3 } from "@tagcade/model";
import type { Pose } from "../pose/pose.js";
import { reach } from "../reaching/reach.js";

export const JOINT_MESSAGES: readonly string[] = ["turn", "pose", "reach"];

/** Further than this, squares of distances would lose the precision that reaching needs. */
export const MOST_TOLD = 1e9;

export type Data = Readonly<Record<string, unknown>>;

/** Carries out a `turn`, `pose` or `reach`. Data of the wrong form is a `RangeError`, and changes nothing. */
export function tellJoint(pose: Pose, joint: number, message: Message): void {
  const data: Data = message;
  if (message.type === "turn") {
    const by = anglesIn(data, "by");
    pose.turnBy(joint, by[0], by[1], by[2]);
  } else if (message.type === "pose") pose.moveTo(joint, anglesIn(data, "angles"), framesIn(data));
  else reach(pose, joint, vectorIn(data, "target", "a list of two or three numbers"), framesIn(data));
}

export const isBounded = (value: unknown): value is number => typeof value === "number" && Math.abs(value) <= MOST_TOLD;

export function refuse(data: Data, field: string, wanted: string): never {
  const value = data[field];
  const given =
    value === undefined ? "it has none" : `it is ${typeof value === "number" ? value : JSON.stringify(value)}`;
  throw new RangeError(`"${field}" of a ${data.type} message must be ${wanted}, up to 1e9, and ${given}`);
}

function vectorIn(data: Data, field: string, wanted: string): Vector3 {
  const value = data[field];
  const fits = Array.isArray(value) && (value.length === 2 || value.length === 3) && value.every(isBounded);
  return fits ? [value[0], value[1], value[2] ?? 0] : refuse(data, field, wanted);
}

function anglesIn(data: Data, field: string): Vector3 {
  const value = data[field];
  return isBounded(value) ? [0, 0, value] : vectorIn(data, field, "a number, or a list of two or three");
}

export function framesIn(data: Data): number {
  const { frames = 0 } = data;
  return isBounded(frames) && Number.isInteger(frames) && frames >= 0
    ? frames + 0
    : refuse(data, "frames", "a whole number from 0");
}
