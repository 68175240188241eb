import { type Clip, type Gib, indexPaths, type Joint, type Paths, type Rig, type Vector3 } from "@tagcade/model";
import { ZERO } from "./axes.js";
import { reachesOf, travelsOf } from "./reaches.js";

/** No angle passes this, so that a joint with no limits stays finite. */
const WIDEST = 1e9;

// What a part may have, as bits.
export const IMPORTED = 1;
export const SIZED = 2;
export const LIMITED = 4;

/** What follows from a rig alone. Every pose of it shares one. */
export interface Skeleton extends Rig {
  readonly clips: readonly Clip[];
  readonly paths: Paths;
  /** The parts that are joints. */
  readonly joints: readonly number[];
  /** For each part, its place among `joints`, or -1. */
  readonly jointOf: Int32Array;
  /** For each part, its parent; and three for each, of its position and of its starting orientation. */
  readonly parents: Int32Array;
  readonly offsets: Float64Array;
  readonly orientations: Float64Array;
  /** For each part, its bits. */
  readonly traits: Uint8Array;
  /** For each part, four of its starting rotation, and three of its size. Each is empty if no part has one. */
  readonly rotations: Float64Array;
  readonly sizes: Float64Array;
  /** The children of each joint that has one which a clip can move. Absent if there is no such joint. */
  readonly followers: ReadonlyMap<number, readonly number[]> | undefined;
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

/** A joint and those above it in its innermost puppet, from the top down. */
export function chainOf({ parts }: Rig, joint: number): number[] {
  const chain: number[] = [];
  for (let at = joint; parts[at]?.kind === "joint"; at = parts[at].parent) chain.push(at);
  return chain.reverse();
}

/** A part's clips, as indexes into the rig's. */
export function clipsOf({ parts }: Rig, index: number): readonly number[] {
  const part = parts[index];
  return (part.kind === "puppet" && part.clips) || [];
}

export const clipNamed = (rig: Rig, puppet: number, name: unknown): number | undefined =>
  clipsOf(rig, puppet).find((clip) => rig.clips?.[clip].name === name);

export function offsetOf({ parts }: Rig, index: number): Vector3 {
  const part = parts[index];
  return part.kind === "behaviour" ? ZERO : part.position;
}

function followersOf({ parts }: Rig, moved: Iterable<number>): Map<number, number[]> {
  const followers = new Map(Array.from(moved, (joint): [number, number[]] => [parts[joint].parent, []]));
  parts.forEach(({ kind, parent }, index) => {
    if (kind === "joint") followers.get(parent)?.push(index);
  });
  return followers;
}

function traitsOf({ parts }: Rig): Pick<Skeleton, "traits" | "rotations" | "sizes"> {
  const traits = Uint8Array.from(parts, (part) => {
    const { rotation, size, limits } = part as Partial<Joint>;
    if (part.kind === "joint") return (rotation ? IMPORTED : 0) | (size ? SIZED : 0) | (limits ? LIMITED : 0);
    return part.kind !== "behaviour" && size ? SIZED : 0;
  });
  const gather = (trait: number, field: "rotation" | "size", width: number): Float64Array => {
    const values = new Float64Array(traits.some((bits) => bits & trait) ? parts.length * width : 0);
    parts.forEach((part, index) => {
      if (traits[index] & trait) values.set((part as Joint)[field] ?? [], index * width);
    });
    return values;
  };
  return { traits, rotations: gather(IMPORTED, "rotation", 4), sizes: gather(SIZED, "size", 3) };
}

function measure(rig: Rig): Skeleton {
  const { parts, gibs, clips = [] } = rig;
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
  const travels = travelsOf(rig);
  return {
    parts,
    gibs,
    clips,
    paths: indexPaths(parts),
    joints,
    jointOf,
    min,
    max,
    reaches: reachesOf(rig, travels),
    ...traitsOf(rig),
    followers: travels.size > 0 ? followersOf(rig, travels.keys()) : undefined,
    parents: Int32Array.from(parts, ({ parent }) => parent),
    offsets: Float64Array.from(parts.flatMap((_, index) => offsetOf(rig, index))),
    orientations: Float64Array.from(parts.flatMap((part) => (part.kind === "behaviour" ? ZERO : part.orientation))),
    gibOfJoint: Int32Array.from(joints, (index) => (parts[index] as Joint).gib ?? -1),
  };
}
