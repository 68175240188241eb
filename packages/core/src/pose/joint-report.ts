import type { Quaternion, Vector3 } from "@tagcade/model";
import { AXES, ORIGIN, outward, vectorOf, ZERO } from "./axes.js";
import type { Pose } from "./pose.js";

/** A copy of one joint's live values. */
export interface JointReport {
  readonly path: string;
  /** In world coordinates, as `tip` is. In a game those are its pixels. */
  readonly position: Vector3;
  readonly tip: Vector3;
  /** Its own angles. */
  readonly orientation: Vector3;
  /** How it is turned in the world, with all the joints above it. */
  readonly rotation: Quaternion;
}

/** Where a rig stands in a game. */
interface Placing {
  /** The frame of its root. */
  readonly root: Float64Array;
  readonly scale: number;
  readonly prefix: string;
}

/** The named joints of a pose, in file order. */
export function reportJoints(pose: Pose, placing?: Placing): JointReport[] {
  const { skeleton } = pose;
  const axes = pose.allAxes();
  return skeleton.joints
    .filter((part) => skeleton.parts[part].name !== undefined)
    .map((part) => {
      const own = axes.subarray(part * AXES, (part + 1) * AXES);
      const placeOf = (point: Vector3): Vector3 => {
        const inRig = outward(own, 0, point);
        return placing
          ? outward(
              placing.root,
              0,
              vectorOf((axis) => inRig[axis] * placing.scale),
            )
          : inRig;
      };
      return {
        path: (placing?.prefix ?? "") + skeleton.paths.of(part),
        position: placeOf(ZERO),
        tip: placeOf(pose.tipOf(part)),
        orientation: pose.orientation(part),
        rotation: pose.rotationIn(placing ? turnedBy(placing.root, own) : own),
      };
    });
}

/** The three axes of a frame, as the parent of `outer` sees them. */
const turnedBy = (outer: Float64Array, inner: Float64Array): Float64Array =>
  Float64Array.from({ length: ORIGIN }, (_, at) => {
    const [axis, part] = [at - (at % 3), at % 3];
    return outer[part] * inner[axis] + outer[3 + part] * inner[axis + 1] + outer[6 + part] * inner[axis + 2];
  });
