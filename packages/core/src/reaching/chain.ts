import type { Joint, Vector3 } from "@tagcade/model";
import {
  AXES,
  advance,
  inward,
  lengthOf,
  ORIGIN,
  stretch,
  stretchOf,
  turn,
  UNTURNED,
  vectorOf,
  ZERO,
} from "../pose/axes.js";
import type { Pose } from "../pose/pose.js";
import { chainOf } from "../pose/skeleton.js";

/** In degrees: a turn small enough to stand for a slope. */
const NUDGE = 1e-5;

/**
 * A copy of a joint and of those above it in its puppet, to try angles on. A hinge is one axis of one joint, numbered
 * `joint * 3 + axis` from the top. Places are in the frame that the top joint hangs from, but in the world's units.
 */
export class Chain {
  /** From the top down. */
  readonly parts: number[];
  /** Where each joint lies in the frame of the one above, and last where the tip lies. */
  readonly links: Vector3[];
  /** For each joint, if any has one. */
  readonly sizes: readonly Vector3[] | undefined;
  target = ZERO;
  readonly angles: Float64Array;
  readonly min: Float64Array;
  readonly max: Float64Array;
  // What `measure` last found, three numbers each: each joint's place, each hinge's axis, and the tip's place.
  readonly pivots: Float64Array;
  readonly hingeAxes: Float64Array;
  readonly tip = new Float64Array(3);
  readonly #axes = new Float64Array(AXES);
  /** The frame that it hangs from, and how long a unit of that is. */
  readonly #base: Float64Array;
  readonly #unit: number;

  constructor(pose: Pose, joint: number, target: Vector3) {
    const { skeleton } = pose;
    this.parts = chainOf(skeleton, joint);
    const base = pose.axesOf(skeleton.parents[this.parts[0]]);
    const unit = skeleton.sizes.length > 0 ? lengthOf([base[0], base[1], base[2]]) : 1;
    const sizes = this.parts.map((part) => (skeleton.parts[part] as Joint).size);
    const orientations = this.parts.map((part) => pose.orientation(part));
    const byHinge = (of: (part: number, axis: number) => number): Float64Array =>
      Float64Array.from({ length: this.parts.length * 3 }, (_, hinge) =>
        of(this.parts[Math.floor(hinge / 3)], hinge % 3),
      );
    this.#base = base;
    this.#unit = unit;
    this.links = [...this.parts.map((part) => pose.offsetOf(part)), pose.tipOf(joint)].map(([x, y, z]) => [
      x * unit,
      y * unit,
      z * unit,
    ]);
    this.sizes = sizes.some(Boolean) ? sizes.map((size) => size ?? [1, 1, 1]) : undefined;
    this.aim(target);
    this.angles = Float64Array.from(orientations.flat());
    this.min = byHinge((part, axis) => skeleton.min[skeleton.jointOf[part] * 3 + axis]);
    this.max = byHinge((part, axis) => skeleton.max[skeleton.jointOf[part] * 3 + axis]);
    this.pivots = new Float64Array(this.angles.length);
    this.hingeAxes = new Float64Array(this.angles.length * 3);
  }

  /** From the top joint to the tip, when it is pulled straight. With uneven sizes it may be less. */
  get length(): number {
    let scale = 1;
    return this.links.slice(1).reduce((sum, link, joint) => {
      if (this.sizes) scale *= stretchOf(this.sizes[joint]);
      return sum + lengthOf(link) * scale;
    }, 0);
  }

  /** Sets the target, from world coordinates. */
  aim(target: Vector3): void {
    const seen = inward(this.#base, target);
    this.target = vectorOf((part) => seen[part] / this.#unit);
  }

  /** How the tip, as last measured, moves for a radian of one hinge. It holds in slanted frames too, but spoils `pivots` and `hingeAxes`. */
  slopeOf(hinge: number): Vector3 {
    const [angle, tip] = [this.angles[hinge], this.tip.slice()];
    this.angles[hinge] += NUDGE;
    this.measure();
    const slope = vectorOf((part) => ((this.tip[part] - tip[part]) / NUDGE) * (180 / Math.PI));
    this.angles[hinge] = angle;
    this.tip.set(tip);
    return slope;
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
      if (this.sizes) stretch(axes, 0, this.sizes[joint]);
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
