import {
  Box3,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  DynamicDrawUsage,
  InstancedMesh,
  Matrix4,
  MeshStandardMaterial,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import type { Owner } from "../assets/owner.js";
import { type Bone, placeBone } from "./bones.js";
import { frameOf } from "./frames.js";
import type { Extent, Look } from "./look.js";

const UP = new Vector3(0, 1, 0);

/** Two draw calls for any number of bones: a tube for each, and a ball at both its ends. Stretching one capsule would flatten those. */
export function capsulesOf(
  bones: readonly Bone[],
  radii: readonly number[],
  first: Float64Array,
  { own }: Owner,
): Look[] {
  if (bones.length === 0) return [];
  // The more there are, the smaller each is on the screen.
  const sides = bones.length < 60 ? 24 : bones.length < 200 ? 12 : 6;
  const material = own(new MeshStandardMaterial({ roughness: 0.5 }));
  const [from, to, scale, turn, matrix] = [
    new Vector3(),
    new Vector3(),
    new Vector3(),
    new Quaternion(),
    new Matrix4(),
  ];

  /** `place` sets `matrix` for a bone's nth instance, once `from` and `to` are its ends. */
  function instanced(
    geometry: BufferGeometry,
    each: number,
    place: (radius: number, nth: number) => void,
  ): Omit<Look, "extents"> {
    const mesh = own(new InstancedMesh(own(geometry), material, bones.length * each));
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    const boneOf = (instance: number): Bone => bones[Math.floor(instance / each)];
    for (let instance = 0; instance < mesh.count; instance++)
      mesh.setColorAt(instance, new Color(boneOf(instance).gib.color));
    return {
      mesh,
      pose(frames) {
        bones.forEach((bone, index) => {
          placeBone(bone, frames, from, to);
          for (let nth = 0; nth < each; nth++) {
            place(radii[index], nth);
            mesh.setMatrixAt(index * each + nth, matrix);
          }
        });
        mesh.instanceMatrix.needsUpdate = true;
      },
      partAt: ({ instanceId = 0 }) => boneOf(instanceId).part,
    };
  }

  const tubes = instanced(new CylinderGeometry(1, 1, 1, sides, 1, true).translate(0, 0.5, 0), 1, (radius) => {
    const length = to.sub(from).length();
    turn.setFromUnitVectors(UP, length > 0 ? to.normalize() : UP);
    matrix.compose(from, turn, scale.set(radius, length || radius / 1000, radius));
  });
  const balls = instanced(new SphereGeometry(1, sides, sides / 2 + 1), 2, (radius, nth) => {
    // Where two bones meet, the one that starts there is a little the larger, or their colours would flicker.
    const size = nth === 0 ? radius * 1.03 : radius;
    matrix.makeScale(size, size, size).setPosition(nth === 0 ? from : to);
  });

  function around(part: number, point: Vector3, radius: number): Extent {
    const stretch = frameOf(first, part, matrix).getMaxScaleOnAxis() || 1;
    return { part, box: new Box3().expandByPoint(point).expandByScalar(radius / stretch) };
  }
  return [
    { ...tubes, extents: bones.map(({ part }, index) => around(part, new Vector3(), radii[index])) },
    { ...balls, extents: bones.map(({ endPart, end }, index) => around(endPart, end, radii[index])) },
  ];
}
