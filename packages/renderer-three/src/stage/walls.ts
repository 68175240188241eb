import { type Box3, Vector3 } from "three";

// All here is in a floor's own frame, where y is down.

/** The share of their size by which puppets may pass through a wall that is still shown. */
const SINK = 0.1;

export const isInside = ({ x, y, z }: Vector3, { min, max }: Box3): boolean =>
  x > min.x && x < max.x && y > min.y && y < max.y && z > min.z && z < max.z;

/** Whether a box is around the puppets, as a room or a band of sky is, and so would hide them if it were solid. */
export function isAround(box: Box3, puppets: Box3): boolean {
  const [{ min, max }, size] = [puppets, puppets.getSize(new Vector3())];
  const isGround = box.min.y === box.max.y || (box.max.y >= max.y && box.min.y > min.y + size.y / 4);
  const isWider = box.min.x < min.x && box.max.x > max.x && box.min.z < min.z && box.max.z > max.z;
  return !isGround && (isWider || isInside(puppets.getCenter(new Vector3()), box));
}

/** For each face of a `BoxGeometry`, whether it is behind the puppets when it is seen from inside. */
export function wallsBehind(box: Box3, puppets: Box3): boolean[] {
  const slack = puppets.getSize(new Vector3()).multiplyScalar(SINK);
  return (["x", "y", "z"] as const).flatMap((axis) => [
    puppets.max[axis] - slack[axis] <= box.max[axis],
    puppets.min[axis] + slack[axis] >= box.min[axis],
  ]);
}
