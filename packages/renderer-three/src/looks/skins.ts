import type { Skin } from "@tagcade/model";
import { Bone, Box3, type BufferGeometry, DetachedBindMode, Matrix4, Skeleton, SkinnedMesh, Vector3 } from "three";
import type { Shape } from "../assets/assets.js";
import type { Owner } from "../assets/owner.js";
import { frameOf, MIRROR } from "./frames.js";
import type { Look } from "./look.js";

/** Whether the skin has every joint that the vertices name. */
export function canBend({ geometry }: Shape, { joints, inverses }: Skin): boolean {
  if (!geometry.hasAttribute("skinIndex") || !geometry.hasAttribute("skinWeight")) return false;
  const weights = geometry.getAttribute("skinWeight").array;
  const isKnown = (joint: number, at: number): boolean => joint < joints.length || weights[at] === 0;
  return (
    joints.length > 0 &&
    inverses.length === joints.length * 16 &&
    geometry.getAttribute("skinIndex").array.every(isKnown)
  );
}

/** The index, in its skin, of the joint with the greatest share in a vertex. */
function mainJointOf(geometry: BufferGeometry, vertex: number): number {
  const weights = geometry.getAttribute("skinWeight").array;
  let best = vertex * 4;
  for (let at = best + 1; at < vertex * 4 + 4; at++) if (weights[at] > weights[best]) best = at;
  return geometry.getAttribute("skinIndex").array[best];
}

export function skinOf({ geometry, material }: Shape, skin: Skin, first: Float64Array, { own }: Owner): Look {
  const inverses = skin.joints.map((_, joint) => new Matrix4().fromArray(skin.inverses, joint * 16));
  const bones = skin.joints.map(() => new Bone());
  const mesh = new SkinnedMesh(geometry, material);
  mesh.bindMode = DetachedBindMode;
  mesh.bind(own(new Skeleton(bones, inverses)), new Matrix4());
  // three.js finds the fronts of triangles by the mesh's own matrix.
  const isMirrored = frameOf(first, skin.joints[0]).multiply(inverses[0]).determinant() < 0;
  if (isMirrored) mesh.applyMatrix4(MIRROR);

  const extents = skin.joints.map((part) => ({ part, box: new Box3() }));
  const positions = geometry.getAttribute("position");
  const point = new Vector3();
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const joint = mainJointOf(geometry, vertex);
    extents[joint]?.box.expandByPoint(point.fromBufferAttribute(positions, vertex).applyMatrix4(inverses[joint]));
  }
  return {
    mesh,
    extents: extents.filter(({ box }) => !box.isEmpty()),
    pose(frames) {
      bones.forEach(({ matrixWorld }, joint) => {
        frameOf(frames, skin.joints[joint], matrixWorld);
        if (isMirrored) matrixWorld.premultiply(MIRROR);
      });
    },
    partAt({ face, barycoord }) {
      const shares = barycoord?.toArray() ?? [1];
      const nearest = face ? [face.a, face.b, face.c][shares.indexOf(Math.max(...shares))] : 0;
      return skin.joints[mainJointOf(geometry, nearest)] ?? skin.joints[0];
    },
  };
}
