import type { Vector3 } from "@tagcade/model";
import { AXES, advance, turn, UNTURNED, vectorOf } from "./axes.js";
import type { Skeleton } from "./skeleton.js";

// A joint's record in the state: its three angles, and the move that it is making.
const ANGLES = 0;
const FROM = 3;
const GOAL = 6;
/** How many frames the move takes; 0 if there is none. */
const FRAMES = 9;
const TAKEN = 10;
export const JOINT = 11;

/** Their names in a stored snapshot. */
export const JOINT_FIELDS = [
  "x",
  "y",
  "z",
  "from.x",
  "from.y",
  "from.z",
  "goal.x",
  "goal.y",
  "goal.z",
  "frames",
  "taken",
];

/** The live angles of a rig's joints. It keeps them in the state that it is given, and caches where they put each part. */
export class Pose {
  readonly skeleton: Skeleton;
  /** Goes up whenever an angle changes. */
  version = 0;
  readonly #state: Float64Array;
  readonly #turned = new Float64Array(3);
  #axes: Float64Array | undefined;
  #axesVersion = -1;

  constructor(skeleton: Skeleton, state: Float64Array = new Float64Array(skeleton.joints.length * JOINT)) {
    this.skeleton = skeleton;
    this.#state = state;
  }

  /** Takes the starting pose. */
  reset(): void {
    this.skeleton.parts.forEach((part, index) => {
      if (part.kind === "joint") this.moveTo(index, part.orientation, 0);
    });
  }

  angle(part: number, axis: number): number {
    const joint = this.skeleton.jointOf[part];
    return joint < 0 ? this.skeleton.orientations[part * 3 + axis] : this.#state[joint * JOINT + ANGLES + axis];
  }

  orientation(part: number): Vector3 {
    return vectorOf((axis) => this.angle(part, axis));
  }

  /** Ends a joint's move, and starts one to these angles, within its limits. With 0 frames it is there at once. */
  moveTo(part: number, angles: ArrayLike<number>, frames: number): void {
    const { jointOf, min, max } = this.skeleton;
    const state = this.#state;
    const joint = jointOf[part];
    const at = joint * JOINT;
    for (let axis = 0; axis < 3; axis++) {
      const goal = Math.max(min[joint * 3 + axis], Math.min(max[joint * 3 + axis], angles[axis])) + 0;
      state[at + FROM + axis] = frames > 0 ? state[at + ANGLES + axis] : 0;
      state[at + GOAL + axis] = frames > 0 ? goal : 0;
      if (frames === 0) this.#set(at + axis, goal);
    }
    state[at + FRAMES] = frames;
    state[at + TAKEN] = 0;
  }

  /** Ends a joint's move, and adds to its angles, within its limits. */
  turnBy(part: number, x: number, y: number, z: number): void {
    const angles = this.#turned;
    angles[0] = this.angle(part, 0) + x;
    angles[1] = this.angle(part, 1) + y;
    angles[2] = this.angle(part, 2) + z;
    this.moveTo(part, angles, 0);
  }

  /** Takes each move one frame further. */
  advance(): void {
    const state = this.#state;
    for (let at = 0; at < state.length; at += JOINT) {
      if (state[at + FRAMES] === 0) continue;
      const share = ++state[at + TAKEN] / state[at + FRAMES];
      for (let axis = 0; axis < 3; axis++) {
        const from = state[at + FROM + axis];
        const goal = state[at + GOAL + axis];
        this.#set(at + axis, share < 1 ? from + (goal - from) * share : goal);
      }
      if (share >= 1) state.fill(0, at + FROM, at + JOINT);
    }
  }

  /** The frame of every part, `AXES` numbers each. It is good until an angle changes. */
  allAxes(): Float64Array {
    const { parents } = this.skeleton;
    this.#axes ??= new Float64Array(parents.length * AXES);
    const axes = this.#axes;
    if (this.#axesVersion === this.version) return axes;
    axes.set(UNTURNED);
    for (let part = 0; part < parents.length; part++) {
      const above = parents[part] * AXES;
      if (part > 0) for (let number = 0; number < AXES; number++) axes[part * AXES + number] = axes[above + number];
      this.#descend(axes, part * AXES, part);
    }
    this.#axesVersion = this.version;
    return axes;
  }

  /** The frame of one part, equal to its place in `allAxes`, for the cost of its depth alone. */
  axesOf(part: number): Float64Array {
    const way: number[] = [];
    for (let at = part; at >= 0; at = this.skeleton.parents[at]) way.push(at);
    const axes = Float64Array.from(UNTURNED);
    for (const step of way.reverse()) this.#descend(axes, 0, step);
    return axes;
  }

  #descend(axes: Float64Array, at: number, part: number): void {
    advance(axes, at, this.skeleton.offsets, part * 3);
    for (let axis = 2; axis >= 0; axis--) turn(axes, at, axis, this.angle(part, axis));
  }

  #set(at: number, angle: number): void {
    if (this.#state[at + ANGLES] === angle) return;
    this.#state[at + ANGLES] = angle;
    this.version++;
  }
}
