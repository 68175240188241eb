import type { Surface } from "@tagcade/model";
import { BufferAttribute, BufferGeometry } from "three";
import { floatsOf, wholesOf } from "./bytes.js";

/** Nothing if its triangles are damaged. Any other list that is damaged is left out. */
export function geometryOf(surface: Surface): BufferGeometry | undefined {
  const positions = floatsOf(surface.positions);
  const indices = wholesOf(surface.indices);
  const count = positions.length / 3;
  const isWhole = Number.isInteger(count) && indices.length > 0 && indices.length % 3 === 0;
  if (!isWhole || !positions.every(Number.isFinite) || indices.some((index) => index >= count)) return undefined;

  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  const lists = [
    ["position", positions, 3],
    ["normal", floatsOf(surface.normals), 3],
    ["uv", floatsOf(surface.uvs), 2],
    ["color", floatsOf(surface.colors), 4],
    ["skinIndex", new Float32Array(wholesOf(surface.joints)), 4],
    ["skinWeight", floatsOf(surface.weights), 4],
  ] as const;
  for (const [name, list, each] of lists) {
    if (list.length === count * each && list.every(Number.isFinite))
      geometry.setAttribute(name, new BufferAttribute(list, each));
  }
  // Even flat faces need them, to keep clear of their own shadows.
  if (!geometry.hasAttribute("normal")) geometry.computeVertexNormals();
  geometry.computeBoundingBox();
  return geometry;
}
