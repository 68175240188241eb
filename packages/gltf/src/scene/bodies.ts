import type { JointFile, MeshFile, Skin } from "@tagcade/model";
import type { Entry } from "../file/entry.js";
import { accessorOf, floatsOf, type Gltf } from "../file/open-gltf.js";
import { flipMatrices } from "../geometry/axes.js";
import { IDENTITY } from "../geometry/matrices.js";
import type { SurfaceFile } from "../geometry/move-surface.js";
import { createLooks } from "./materials.js";
import { readSurface } from "./surfaces.js";
import type { Tree } from "./tree.js";

/** What one node carries. */
export type Body = Pick<JointFile, "mesh" | "skin">;

/** A mesh, and how many joints a skin needs to bend it. */
interface Shape {
  readonly mesh: MeshFile;
  readonly joints: number;
}

function readSkin(file: Gltf, tree: Tree, skin: Entry): Skin | undefined {
  const nodes = skin.links("joints", file.root.list("nodes", "node"));
  const joints = nodes.map((node) => tree.get(node)?.index ?? -1);
  if (joints.includes(-1)) {
    const stray = nodes[joints.indexOf(-1)];
    skin.context.warn(`${skin.place} follows ${stray.place}, which is not in the scene; the skin is left out`);
    return undefined;
  }
  file.spend(16 * joints.length, skin.place);
  if (!skin.has("inverseBindMatrices")) return { joints, inverses: joints.flatMap(() => IDENTITY) };
  const matrices = accessorOf(file, skin, "inverseBindMatrices", 16);
  if (matrices.count < joints.length)
    matrices.entry.fail(`has ${matrices.count} matrices, but ${skin.place} has ${joints.length} joints`);
  return { joints, inverses: flipMatrices(floatsOf(file, matrices).subarray(0, 16 * joints.length)) };
}

/** The body of each node of the tree, in order. Each mesh and each skin is read once. */
export async function readBodies(file: Gltf, tree: Tree): Promise<Body[]> {
  const lookOf = createLooks(file);
  const shapes = new Map<Entry, Shape>();
  const skins = new Map<Entry, Skin | undefined>();

  async function readShape(mesh: Entry): Promise<Shape> {
    const surfaces: SurfaceFile[] = [];
    let joints = 0;
    for (const primitive of mesh.list("primitives", "primitive")) {
      const surface = readSurface(file, primitive, await lookOf(primitive));
      if (surface) surfaces.push(surface);
      for (const joint of surface?.joints ?? []) joints = Math.max(joints, joint + 1);
    }
    return { mesh: { surfaces }, joints };
  }

  async function bodyOf(node: Entry): Promise<Body> {
    const meshEntry = node.link("mesh", file.root.list("meshes", "mesh"));
    const shape = shapes.get(meshEntry) ?? (await readShape(meshEntry));
    shapes.set(meshEntry, shape);
    const { mesh, joints } = shape;
    if (mesh.surfaces.length === 0) return {};
    if (!node.has("skin") || joints === 0) return { mesh };
    const skinEntry = node.link("skin", file.root.list("skins", "skin"));
    if (!skins.has(skinEntry)) skins.set(skinEntry, readSkin(file, tree, skinEntry));
    const skin = skins.get(skinEntry);
    if (!skin) return { mesh };
    if (joints > skin.joints.length)
      meshEntry.fail(`follows joint ${joints - 1} of ${skinEntry.place}, which has ${skin.joints.length} joints`);
    // A definition holds it once for each node.
    file.spend(skin.inverses.length, node.place);
    return { mesh, skin };
  }

  const bodies: Body[] = [];
  for (const node of tree.keys()) bodies.push(node.has("mesh") ? await bodyOf(node) : {});
  return bodies;
}
