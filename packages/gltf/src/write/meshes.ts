import type { Document, Mesh, Primitive } from "@gltf-transform/core";
import type { MeshFile } from "@tagcade/model";
import { accessorOf } from "./accessor.js";
import { flipAll } from "./axes.js";
import { createMaterials, withinOne } from "./materials.js";

export type Surfaces = MeshFile["surfaces"];

/** The greatest of 16 bits is no index. */
const MOST_SHORT = 0xffff;

function unitNormals(normals: Float32Array): Float32Array<ArrayBuffer> {
  const units = new Float32Array(normals.length);
  for (let at = 0; at < units.length; at += 3) {
    const length = Math.hypot(normals[at], normals[at + 1], normals[at + 2]);
    for (let axis = 0; axis < 3; axis++) units[at + axis] = length > 0 ? normals[at + axis] / length : -(axis % 2);
  }
  return units;
}

/** In glTF a vertex names no joint twice, and its shares add up to 1. */
function sharesOf(given: Uint32Array, shares: Float32Array): [Uint16Array<ArrayBuffer>, Float32Array<ArrayBuffer>] {
  const [joints, weights] = [new Uint16Array(given.length), new Float32Array(given.length)];
  for (let start = 0; start < given.length; start += 4) {
    let [end, sum] = [start, 0];
    for (let at = start; at < start + 4; at++) if (shares[at] > 0) sum += shares[at];
    for (let at = start; at < start + 4; at++) {
      if (!(shares[at] > 0)) continue;
      let place = start;
      while (place < end && joints[place] !== given[at]) place++;
      end = Math.max(end, place + 1);
      joints[place] = given[at];
      weights[place] += shares[at] / sum;
    }
    if (sum === 0) weights[start] = 1;
  }
  return [joints, weights];
}

/** Gives a function that adds a mesh, unless it has no triangle. Only one that `isSkinned` keeps its joints. */
export function createMeshes(document: Document): (surfaces: Surfaces, isSkinned?: boolean) => Mesh | undefined {
  const materialOf = createMaterials(document);

  function primitiveOf(surface: Surfaces[number], isSkinned: boolean): Primitive {
    const { positions, normals, uvs, colors, joints, weights, indices, material } = surface;
    const corners = positions.length / 3 < MOST_SHORT ? Uint16Array.from(indices) : indices.slice();
    const primitive = document
      .createPrimitive()
      .setIndices(accessorOf(document, "SCALAR", corners))
      .setMaterial(materialOf(material, uvs !== undefined))
      .setAttribute("POSITION", accessorOf(document, "VEC3", flipAll(positions.slice(), 3)));
    if (normals) primitive.setAttribute("NORMAL", accessorOf(document, "VEC3", flipAll(unitNormals(normals), 3)));
    if (uvs) primitive.setAttribute("TEXCOORD_0", accessorOf(document, "VEC2", uvs.slice()));
    if (colors) primitive.setAttribute("COLOR_0", accessorOf(document, "VEC4", colors.map(withinOne)));
    if (isSkinned && joints && weights) {
      const [bound, shares] = sharesOf(joints, weights);
      primitive.setAttribute("JOINTS_0", accessorOf(document, "VEC4", bound));
      primitive.setAttribute("WEIGHTS_0", accessorOf(document, "VEC4", shares));
    }
    return primitive;
  }

  return (surfaces, isSkinned = false) => {
    const drawn = surfaces.filter(({ indices }) => indices.length > 0);
    if (drawn.length === 0) return undefined;
    const mesh = document.createMesh();
    for (const surface of drawn) mesh.addPrimitive(primitiveOf(surface, isSkinned));
    return mesh;
  };
}
