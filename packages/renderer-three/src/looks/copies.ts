import { Box3, DynamicDrawUsage, InstancedMesh, Matrix4, type Vector3 } from "three";
import type { Shape } from "../assets/assets.js";
import type { Owner } from "../assets/owner.js";
import { frameOf, MIRROR } from "./frames.js";
import type { Look } from "./look.js";

/** A shape that a part carries, with its origin at `corner` of that part's frame. */
export interface Copy {
  readonly part: number;
  readonly corner: Vector3;
}

/**
 * All copies of a shape as instances. Which side of a triangle is its front is set for a whole draw call, so mirrored copies
 * have one of their own. Joints only turn and move, so those are the same in every frame.
 */
export function copiesOf(shape: Shape, copies: readonly Copy[], first: Float64Array, owner: Owner): Look[] {
  return [false, true].flatMap((isMirrored) => {
    const alike = copies.filter(({ part }) => frameOf(first, part).determinant() < 0 === isMirrored);
    return alike.length > 0 ? instancesOf(shape, alike, isMirrored, owner) : [];
  });
}

function instancesOf(
  { geometry, material }: Shape,
  copies: readonly Copy[],
  isMirrored: boolean,
  { own }: Owner,
): Look {
  const mesh = own(new InstancedMesh(geometry, material, copies.length));
  mesh.instanceMatrix.setUsage(DynamicDrawUsage);
  if (isMirrored) mesh.applyMatrix4(MIRROR);
  const [matrix, shift] = [new Matrix4(), new Matrix4()];
  const bounds = geometry.boundingBox ?? new Box3();
  return {
    mesh,
    extents: copies.map(({ part, corner }) => ({ part, box: bounds.clone().translate(corner) })),
    pose(frames) {
      copies.forEach(({ part, corner }, index) => {
        frameOf(frames, part, matrix).multiply(shift.makeTranslation(corner));
        mesh.setMatrixAt(index, isMirrored ? matrix.premultiply(MIRROR) : matrix);
      });
      mesh.instanceMatrix.needsUpdate = true;
    },
    partAt: ({ instanceId = 0 }) => copies[instanceId].part,
  };
}
