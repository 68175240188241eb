import { anglesOf, type Quaternion, type Vector3 } from "@tagcade/model";
import { AXES, rotationOf, rotationOfStretched, stretch, UNTURNED, vectorOf, ZERO } from "./axes.js";
import { placeOrigin, turnByAngles, turnByRotation } from "./descend.js";
import { BY_ANGLES, BY_ROTATION, type Overlay, type Overlayer, OWN } from "./overlay.js";
import { writeRotation } from "./quaternions.js";
import { gibOf, IMPORTED, LIMITED, SIZED, type Skeleton } from "./skeleton.js";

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

export const anglesAt = (rotations: Float64Array, at: number): Vector3 =>
  anglesOf([rotations[at], rotations[at + 1], rotations[at + 2], rotations[at + 3]]);

/** The live angles of a rig's joints. It keeps them in the state that it is given, and caches where they put each part. */
export class Pose {
  readonly skeleton: Skeleton;
  /** Goes up whenever a part may have moved. */
  version = 0;
  /** Set if the rig has clips. */
  overlayer: Overlayer | undefined;
  readonly #state: Float64Array;
  readonly #turned = new Float64Array(3);
  #axes: Float64Array | undefined;
  #axesVersion = -1;
  /** False only if no joint is making a move. */
  #mayMove = false;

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

  /** Catches up with a state that was replaced. */
  refresh(): void {
    this.version++;
    this.#mayMove = true;
  }

  /** With what clips make of it. */
  orientation(part: number): Vector3 {
    const overlay = this.overlayer?.overlay(part);
    const angles = this.#turned;
    if (overlay?.forms[part] === BY_ROTATION) return anglesAt(overlay.rotations, part * 4);
    if (overlay?.forms[part] === BY_ANGLES) this.#limit(part, overlay.angles);
    else this.writeOwnAngles(part, angles, 0);
    return vectorOf((axis) => angles[axis]);
  }

  /** Where it is in its parent's frame. */
  offsetOf(part: number): Vector3 {
    const positions = this.overlayer?.overlay(part).positions ?? this.skeleton.offsets;
    return [positions[part * 3], positions[part * 3 + 1], positions[part * 3 + 2]];
  }

  /** Where its bones end, in its own frame. */
  outputsOf(part: number): readonly Vector3[] {
    const children = this.skeleton.followers?.get(part);
    return children?.map((child) => this.offsetOf(child)) ?? gibOf(this.skeleton, part)?.outputs ?? [];
  }

  /** In the part's own frame. */
  tipOf(part: number): Vector3 {
    return this.outputsOf(part)[0] ?? ZERO;
  }

  /** How one of its frames is turned. */
  rotationIn(axes: Float64Array): Quaternion {
    return this.skeleton.sizes.length > 0 ? rotationOfStretched(axes) : rotationOf(axes);
  }

  /** Those that it has under any clips. */
  writeOwnAngles(part: number, into: Float64Array, at: number): void {
    const joint = this.skeleton.jointOf[part];
    for (let axis = 0; axis < 3; axis++)
      into[at + axis] = joint < 0 ? this.skeleton.orientations[part * 3 + axis] : this.#state[joint * JOINT + axis];
  }

  /** The same of an imported joint, as a quaternion. */
  writeOwnRotation(part: number, into: Float64Array, at: number): void {
    const { rotations, jointOf } = this.skeleton;
    if (!this.#isAsImported(part)) writeRotation(into, at, this.#state, jointOf[part] * JOINT + ANGLES);
    else for (let number = 0; number < 4; number++) into[at + number] = rotations[part * 4 + number];
  }

  /** Takes a joint out of its clips, ends its move, and starts one to these angles, within its limits. With 0 frames it is there at once. */
  moveTo(part: number, angles: ArrayLike<number>, frames: number): void {
    const { jointOf, min, max } = this.skeleton;
    const state = this.#state;
    const joint = jointOf[part];
    const at = joint * JOINT;
    this.#release(part);
    this.#mayMove ||= frames > 0;
    for (let axis = 0; axis < 3; axis++) {
      const goal = Math.max(min[joint * 3 + axis], Math.min(max[joint * 3 + axis], angles[axis])) + 0;
      state[at + FROM + axis] = frames > 0 ? state[at + ANGLES + axis] : 0;
      state[at + GOAL + axis] = frames > 0 ? goal : 0;
      if (frames === 0) this.#set(at + axis, goal);
    }
    state[at + FRAMES] = frames;
    state[at + TAKEN] = 0;
  }

  /** The same, to where it is and so much further, at once. */
  turnBy(part: number, x: number, y: number, z: number): void {
    const angles = this.#turned;
    this.#release(part);
    this.writeOwnAngles(part, angles, 0);
    angles[0] += x;
    angles[1] += y;
    angles[2] += z;
    this.moveTo(part, angles, 0);
  }

  /** Takes each move one frame further. */
  advance(): void {
    const state = this.#state;
    if (!this.#mayMove) return;
    this.#mayMove = false;
    for (let at = 0; at < state.length; at += JOINT) {
      if (state[at + FRAMES] === 0) continue;
      this.#mayMove = true;
      const share = ++state[at + TAKEN] / state[at + FRAMES];
      for (let axis = 0; axis < 3; axis++) {
        const from = state[at + FROM + axis];
        const goal = state[at + GOAL + axis];
        this.#set(at + axis, share < 1 ? from + (goal - from) * share : goal);
      }
      if (share >= 1) state.fill(0, at + FROM, at + JOINT);
    }
  }

  /** The frame of every part, `AXES` numbers each. It is good until a part moves. */
  allAxes(): Float64Array {
    const { parents } = this.skeleton;
    this.#axes ??= new Float64Array(parents.length * AXES);
    const axes = this.#axes;
    if (this.#axesVersion === this.version) return axes;
    const overlay = this.overlayer?.overlay();
    axes.set(UNTURNED);
    for (let part = 0; part < parents.length; part++)
      this.#descend(axes, part > 0 ? parents[part] * AXES : 0, part * AXES, part, overlay);
    this.#axesVersion = this.version;
    return axes;
  }

  /** The frame of one part, equal to its place in `allAxes`, for the cost of its depth alone. */
  axesOf(part: number): Float64Array {
    const way: number[] = [];
    for (let at = part; at >= 0; at = this.skeleton.parents[at]) way.push(at);
    const axes = Float64Array.from(UNTURNED);
    for (const step of way.reverse()) this.#descend(axes, 0, 0, step, this.overlayer?.overlay(step));
    return axes;
  }

  #descend(axes: Float64Array, from: number, to: number, part: number, overlay: Overlay | undefined): void {
    const { skeleton } = this;
    const traits = skeleton.traits[part];
    const form = overlay ? overlay.forms[part] : OWN;
    placeOrigin(axes, from, to, overlay ? overlay.positions : skeleton.offsets, part * 3);
    if (overlay && form === BY_ROTATION) turnByRotation(axes, from, to, overlay.rotations, part * 4);
    else if (overlay && form === BY_ANGLES) {
      if (traits & LIMITED) turnByAngles(axes, from, to, this.#limit(part, overlay.angles), 0);
      else turnByAngles(axes, from, to, overlay.angles, part * 3);
    } else if (traits & IMPORTED && this.#isAsImported(part))
      turnByRotation(axes, from, to, skeleton.rotations, part * 4);
    else if (skeleton.jointOf[part] < 0) turnByAngles(axes, from, to, skeleton.orientations, part * 3);
    else turnByAngles(axes, from, to, this.#state, skeleton.jointOf[part] * JOINT + ANGLES);
    if (traits & SIZED) stretch(axes, to, skeleton.sizes, part * 3);
  }

  /** Whether a joint's own angles are those that it started with. */
  #isAsImported(part: number): boolean {
    const { jointOf, orientations } = this.skeleton;
    const at = jointOf[part] * JOINT + ANGLES;
    for (let axis = 0; axis < 3; axis++) if (this.#state[at + axis] !== orientations[part * 3 + axis]) return false;
    return true;
  }

  /** A joint's three of some angles, within its limits. It is good until the next call. */
  #limit(part: number, angles: Float64Array): Float64Array {
    const { jointOf, min, max } = this.skeleton;
    const at = jointOf[part] * 3;
    for (let axis = 0; axis < 3; axis++)
      this.#turned[axis] = Math.max(min[at + axis], Math.min(max[at + axis], angles[part * 3 + axis]));
    return this.#turned;
  }

  /** Makes the angles that clips give a joint its own. */
  #release(part: number): void {
    if (!this.overlayer?.turns(part)) return;
    this.#state.set(this.orientation(part), this.skeleton.jointOf[part] * JOINT + ANGLES);
    this.overlayer.release(part);
  }

  #set(at: number, angle: number): void {
    if (this.#state[at + ANGLES] === angle) return;
    this.#state[at + ANGLES] = angle;
    this.version++;
  }
}
