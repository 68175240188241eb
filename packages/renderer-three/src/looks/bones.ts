import type { Gib, WorldDefinition } from "@tagcade/model";
import { Box3, MathUtils, Matrix4, Vector3 } from "three";
import { frameOf } from "./frames.js";

/** It runs from the origin of `part` to `end`, which is in the frame of `endPart`. */
export interface Bone {
  readonly part: number;
  readonly endPart: number;
  readonly end: Vector3;
  readonly gib: Gib;
}

const matrix = new Matrix4();

/** Sets `from` and `to` to where a bone's ends are. */
export function placeBone({ part, endPart, end }: Bone, frames: Float64Array, from: Vector3, to: Vector3): void {
  from.setFromMatrixPosition(frameOf(frames, part, matrix));
  to.copy(end).applyMatrix4(frameOf(frames, endPart, matrix));
}

/** The bones of these joints. An imported joint's end at its children, which a clip may move. */
export function bonesOf({ parts, gibs }: WorldDefinition, joints: readonly number[]): Bone[] {
  const children = parts.map((): number[] => []);
  for (const [index, { parent }] of parts.entries()) children[parent]?.push(index);
  return joints.flatMap((part) => {
    const joint = parts[part];
    if (joint.kind !== "joint" || joint.gib === undefined) return [];
    const gib = gibs[joint.gib];
    return joint.rotation && children[part].length > 0
      ? children[part].map((endPart) => ({ part, endPart, end: new Vector3(), gib }))
      : gib.outputs.map((output) => ({ part, endPart: part, end: new Vector3(...output), gib }));
  });
}

/**
 * Each bone's radius. One whose gib gives no thickness suits its puppet, in any units: it grows with the puppet's size and with
 * the mean length of its bones, so that an arm of two is stouter than a body of thirty. Short ones, such as fingers, are thinner.
 */
export function radiiOf(bones: readonly Bone[], frames: Float64Array, puppetOf: (part: number) => number): number[] {
  const puppets = new Map<number, { box: Box3; length: number; count: number }>();
  const [from, to] = [new Vector3(), new Vector3()];
  const measured = bones.map((bone) => {
    const puppet = puppets.get(puppetOf(bone.part)) ?? { box: new Box3(), length: 0, count: 0 };
    puppets.set(puppetOf(bone.part), puppet);
    placeBone(bone, frames, from, to);
    const length = from.distanceTo(to);
    puppet.box.expandByPoint(from).expandByPoint(to);
    puppet.length += length;
    puppet.count += Math.sign(length);
    return { puppet, length, thickness: bone.gib.thickness };
  });
  return measured.map(({ puppet, length, thickness }) => {
    if (thickness !== undefined) return thickness / 2;
    const usual = 0.05 * Math.sqrt((puppet.box.getSize(to).length() * puppet.length) / puppet.count) || 0.5;
    return MathUtils.clamp(0.3 * length, usual / 4, usual);
  });
}
