import { type Gib, indexPaths, type Joint, type Paths, type Rig, type Vector3 } from "@tagcade/model";
import { lengthOf, ZERO } from "./axes.js";

/** No angle passes this, so that a joint with no limits stays finite. */
const WIDEST = 1e9;

/** What follows from a rig alone. Every pose of it shares one. */
export interface Skeleton extends Rig {
  readonly paths: Paths;
  /** The parts that are joints. */
  readonly joints: readonly number[];
  /** For each part, its place among `joints`, or -1. */
  readonly jointOf: Int32Array;
  /** For each part, its parent; and three for each, of its position and of its starting orientation. */
  readonly parents: Int32Array;
  readonly offsets: Float64Array;
  readonly orientations: Float64Array;
  /** For each joint, the index of its gib, or -1. */
  readonly gibOfJoint: Int32Array;
  /** Three for each joint. */
  readonly min: Float64Array;
  readonly max: Float64Array;
  /** For each part, how far from it anything that it carries can be. */
  readonly reaches: Float64Array;
}

const skeletons = new WeakMap<Rig, Skeleton>();

export function skeletonOf(rig: Rig): Skeleton {
  const skeleton = skeletons.get(rig) ?? measure(rig);
  skeletons.set(rig, skeleton);
  return skeleton;
}

export function gibOf({ parts, gibs }: Rig, index: number): Gib | undefined {
  const part = parts[index];
  return part.kind === "joint" && part.gib !== undefined ? gibs[part.gib] : undefined;
}

/** In the part's own frame. */
export const tipOf = (rig: Rig, part: number): Vector3 => gibOf(rig, part)?.outputs[0] ?? ZERO;

export function offsetOf({ parts }: Rig, index: number): Vector3 {
  const part = parts[index];
  return part.kind === "behaviour" ? ZERO : part.position;
}

function measure(rig: Rig): Skeleton {
  const { parts, gibs } = rig;
  const joints = parts.flatMap(({ kind }, index) => (kind === "joint" ? [index] : []));
  const jointOf = new Int32Array(parts.length).fill(-1);
  const min = new Float64Array(joints.length * 3).fill(-WIDEST);
  const max = new Float64Array(joints.length * 3).fill(WIDEST);
  joints.forEach((index, joint) => {
    const part = parts[index];
    jointOf[index] = joint;
    if (part.kind !== "joint" || !part.limits) return;
    min.set(part.limits.min, joint * 3);
    max.set(part.limits.max, joint * 3);
  });
  const reaches = new Float64Array(parts.length);
  for (let index = parts.length - 1; index >= 0; index--) {
    const { outputs = [], thickness = 1 } = gibOf(rig, index) ?? {};
    for (const output of outputs) reaches[index] = Math.max(reaches[index], lengthOf(output) + thickness / 2);
    const { parent } = parts[index];
    if (parent >= 0) reaches[parent] = Math.max(reaches[parent], lengthOf(offsetOf(rig, index)) + reaches[index]);
  }
  return {
    parts,
    gibs,
    paths: indexPaths(parts),
    joints,
    jointOf,
    min,
    max,
    reaches,
    parents: Int32Array.from(parts, ({ parent }) => parent),
    offsets: Float64Array.from(parts.flatMap((_, index) => offsetOf(rig, index))),
    orientations: Float64Array.from(parts.flatMap((part) => (part.kind === "behaviour" ? ZERO : part.orientation))),
    gibOfJoint: Int32Array.from(joints, (index) => (parts[index] as Joint).gib ?? -1),
  };
}
