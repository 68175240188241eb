import { cosDegrees, sinDegrees } from "@tagcade/model";
import type { Accessor } from "../file/accessors.js";
import type { Entry } from "../file/entry.js";
import { accessorOf, copyOf, floatsOf, type Gltf } from "../file/open-gltf.js";
import { flipAxes } from "../geometry/axes.js";
import type { SurfaceFile } from "../geometry/move-surface.js";
import type { Look } from "./materials.js";

/** For each mode that has triangles: how many come of so many vertices, and which vertex is each corner of each. */
const MODES: Readonly<Record<number, { count(length: number): number; pick(face: number, corner: number): number }>> = {
  4: { count: (length) => Math.floor(length / 3), pick: (face, corner) => 3 * face + corner },
  5: { count: (length) => length - 2, pick: (face, corner) => face + (face % 2 ? 2 - corner : corner) },
  6: { count: (length) => length - 2, pick: (face, corner) => corner && face + corner },
};

/** Points and lines have none. */
function trianglesOf(file: Gltf, primitive: Entry, vertices: number): Uint32Array {
  const mode = MODES[primitive.whole("mode", 4)];
  const given = primitive.has("indices") ? accessorOf(file, primitive, "indices", 1) : undefined;
  const length = 3 * Math.max(mode?.count(given?.count ?? vertices) ?? 0, 0);
  file.spend(length, primitive.place);
  return new Uint32Array(length).map((_, at) => {
    const picked = mode.pick(Math.floor(at / 3), at % 3);
    const index = given ? given.stored[picked] : picked;
    const isVertex = Number.isInteger(index) && index >= 0 && index < vertices;
    return isVertex
      ? index
      : primitive.fail(`has the index ${index} in ${given?.entry.place}, but ${vertices} vertices`);
  });
}

/** Applies KHR_texture_transform, in place. */
function transformUvs(uvs: Float32Array, transform: Entry): Float32Array {
  const [offset, scale] = [transform.numbers("offset", [0, 0]), transform.numbers("scale", [1, 1])];
  const degrees = (transform.number("rotation", 0) * 180) / Math.PI;
  const [sin, cos] = [sinDegrees(degrees), cosDegrees(degrees)];
  for (let at = 0; at < uvs.length; at += 2) {
    const [u, v] = [uvs[at] * scale[0], uvs[at + 1] * scale[1]];
    uvs[at] = offset[0] + cos * u + sin * v;
    uvs[at + 1] = offset[1] - sin * u + cos * v;
  }
  return uvs;
}

const withAlpha = (colors: Float32Array): Float32Array =>
  new Float32Array((colors.length / 3) * 4).map((_, at) => (at % 4 === 3 ? 1 : colors[at - (at >> 2)]));

/** Makes each vertex's shares add up to 1. A joint with no share becomes the first, since files leave anything there. */
function bind(given: Float32Array, weights: Float32Array): Pick<SurfaceFile, "joints" | "weights"> {
  for (let at = 0; at < weights.length; at += 4) {
    let sum = 0;
    for (let each = at; each < at + 4; each++) sum += Math.max(weights[each], 0);
    for (let each = at; each < at + 4; each++)
      weights[each] = sum ? Math.max(weights[each], 0) / sum : Number(each === at);
  }
  return { joints: new Uint32Array(given).map((joint, at) => (weights[at] ? joint : 0)), weights };
}

/** Undefined if the primitive has no triangles. */
export function readSurface(file: Gltf, primitive: Entry, { material, mapping }: Look): SurfaceFile | undefined {
  const attributes = primitive.part("attributes");
  if (!attributes.has("POSITION")) return undefined;
  const places = accessorOf(file, attributes, "POSITION", 3);
  const indices = trianglesOf(file, primitive, places.count);
  if (indices.length === 0) return undefined;

  function find(key: string, ...widths: number[]): Accessor | undefined {
    const found = attributes.has(key) ? accessorOf(file, attributes, key, ...widths) : undefined;
    if (!found || found.count === places.count) return found;
    return found.entry.fail(`has ${found.count} elements, but ${primitive.place} has ${places.count} vertices`);
  }
  /** What only shades a surface is not worth refusing the file for. */
  function shading(
    accessor: Accessor | undefined,
    mend: (floats: Float32Array) => Float32Array,
  ): Float32Array | undefined {
    const floats = accessor && mend(copyOf(file, accessor));
    if (!floats || floats.every(Number.isFinite)) return floats;
    primitive.context.warn(`${accessor.entry.place} has numbers that are not finite; it is left out`);
    return undefined;
  }

  const transform = mapping?.part("extensions").part("KHR_texture_transform");
  const set = transform?.whole("texCoord", mapping?.whole("texCoord", 0));
  const uvs = transform && shading(find(`TEXCOORD_${set}`, 2), (floats) => transformUvs(floats, transform));
  const normals = shading(find("NORMAL", 3), (floats) => flipAxes(floats, 3));
  const tints = find("COLOR_0", 3, 4);
  const colors = shading(tints, (floats) => (tints?.width === 3 ? withAlpha(floats) : floats));
  const [joints, weights] = [find("JOINTS_0", 4), find("WEIGHTS_0", 4)];
  return {
    positions: flipAxes(floatsOf(file, places), 3),
    ...(normals && { normals }),
    ...(uvs && { uvs }),
    ...(colors && { colors }),
    ...(joints && weights && bind(floatsOf(file, joints), floatsOf(file, weights))),
    indices,
    material,
  };
}
