import type { MeshFile, ReadContext } from "@tagcade/model";
import { openGltf } from "../file/open-gltf.js";
import { IDENTITY, type Matrix, multiply } from "../geometry/matrices.js";
import { moveSurface, type SurfaceFile } from "../geometry/move-surface.js";
import { readBodies } from "./bodies.js";
import { readTree } from "./tree.js";

/** A surface costs about as much as this many numbers, however small it is. */
const SURFACE_COST = 256;

function blend(bones: readonly Matrix[], joints: Uint32Array, weights: Float32Array, vertex: number): Matrix {
  return IDENTITY.map((_, at) => {
    let sum = 0;
    for (let each = 4 * vertex; each < 4 * vertex + 4; each++) sum += weights[each] * bones[joints[each]][at];
    return sum;
  });
}

/** All the scene's meshes as one, where their nodes and skins put them while nothing plays. */
export async function readMesh(context: ReadContext): Promise<MeshFile> {
  const file = await openGltf(context);
  const tree = readTree(file.root);
  const nodes = [...tree.values()];
  const surfaces = (await readBodies(file, tree)).flatMap(({ mesh, skin }, index) => {
    const { entry, world } = nodes[index];
    const bones = skin?.joints.map((joint, at) =>
      multiply(nodes[joint].world, skin.inverses.slice(16 * at, 16 * at + 16)),
    );
    return (mesh?.surfaces ?? []).map((surface): SurfaceFile => {
      const { positions, normals, uvs, colors, indices, joints, weights } = surface;
      const lists = [positions, normals, uvs, colors, indices];
      file.spend(
        lists.reduce((sum, list) => sum + (list?.length ?? 0), SURFACE_COST),
        entry.place,
      );
      const moved = moveSurface(surface, (vertex) =>
        bones && joints && weights ? blend(bones, joints, weights, vertex) : world,
      );
      return moved.positions.every(Number.isFinite) ? moved : entry.fail("has a mesh that is too large to be placed");
    });
  });
  return surfaces.length ? { surfaces } : context.fail("its scene has no triangles");
}
