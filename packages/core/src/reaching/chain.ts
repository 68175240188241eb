import type { Vector3 } from "@tagcade/model";
import { AXES, advance, inward, lengthOf, ORIGIN, turn, UNTURNED } from "../pose/axes.js";
import type { Pose } from "../pose/pose.js";
import { offsetOf, tipOf } from "../pose/skeleton.js";

/**
 * A copy of a joint and of those above it in its puppet, to try angles on. A hinge is one axis of one joint, numbered
 * `joint * 3 + axis` from the top. Places are in the frame that the top joint hangs from.
 */
export class Chain {
  /** From the top down. */
  readonly parts: number[] = [];
  /** Where each joint lies in the frame of the one above, and last where the tip lies. */
  readonly links: Vector3[];
  readonly target: Vector3;
  readonly angles: Float64Array;
  readonly min: Float64Array;
  readonly max: Float64Array;
  // What `measure` last found, three numbers each: each joint's place, each hinge's axis, and the tip's place.
  readonly pivots: Float64Array;
  readonly hingeAxes: Float64Array;
  readonly tip = new Float64Array(3);
  readonly #axes = new Float64Array(AXES);

  constructor(pose: Pose, joint: number, target: Vector3) {
    const { skeleton } = pose;
    let above = joint;
    for (; skeleton.parts[above]?.kind === "joint"; above = skeleton.parts[above].parent) this.parts.unshift(above);
    const byHinge = (of: (part: number, axis: number) => number): Float64Array =>
      Float64Array.from({ length: this.parts.length * 3 }, (_, hinge) =>
        of(this.parts[Math.floor(hinge / 3)], hinge % 3),
      );
    this.links = [...this.parts.map((part) => offsetOf(skeleton, part)), tipOf(skeleton, joint)];
    this.target = inward(pose.axesOf(above), target);
    this.angles = byHinge((part, axis) => pose.angle(part, axis));
    this.min = byHinge((part, axis) => skeleton.min[skeleton.jointOf[part] * 3 + axis]);
    this.max = byHinge((part, axis) => skeleton.max[skeleton.jointOf[part] * 3 + axis]);
    this.pivots = new Float64Array(this.angles.length);
    this.hingeAxes = new Float64Array(this.angles.length * 3);
  }

  /** From the top joint to the tip, when it is pulled straight. */
  get length(): number {
    return this.links.slice(1).reduce((sum, link) => sum + lengthOf(link), 0);
  }

  setAngle(hinge: number, degrees: number): void {
    this.angles[hinge] = Math.max(this.min[hinge], Math.min(this.max[hinge], degrees));
  }

  /** How far the tip is from the target at the present angles. */
  measure(): number {
    const axes = this.#axes;
    axes.set(UNTURNED);
    for (let joint = 0; joint < this.parts.length; joint++) {
      advance(axes, 0, this.links[joint]);
      for (let axis = 2; axis >= 0; axis--) {
        const hinge = joint * 3 + axis;
        this.pivots[hinge] = axes[ORIGIN + axis];
        for (let part = 0; part < 3; part++) this.hingeAxes[hinge * 3 + part] = axes[axis * 3 + part];
        turn(axes, 0, axis, this.angles[hinge]);
      }
    }
    advance(axes, 0, this.links[this.parts.length]);
    let squares = 0;
    for (let part = 0; part < 3; part++) {
      this.tip[part] = axes[ORIGIN + part];
      squares += (this.target[part] - this.tip[part]) * (this.target[part] - this.tip[part]);
    }
    return Math.sqrt(squares);
  }
}

/** Moves the joints of a chain to a list of its hinges' angles. */
export function poseChain(pose: Pose, parts: readonly number[], angles: readonly number[], frames: number): void {
  parts.forEach((part, joint) => {
    pose.moveTo(part, angles.slice(joint * 3, joint * 3 + 3), frames);
  });
}
