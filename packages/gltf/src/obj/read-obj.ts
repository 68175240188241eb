import type { Material, MeshFile, ReadContext } from "@tagcade/model";
import { createBudget } from "../file/budget.js";
import { quote } from "../file/text.js";
import { flipAxes } from "../geometry/axes.js";
import type { SurfaceFile } from "../geometry/move-surface.js";
import { readLibraries } from "./libraries.js";
import { linearOf } from "./srgb.js";
import { type Statement, statementsOf } from "./statements.js";

/** The file's `v`, `vt` and `vn`, in the order that a corner of a face names them. */
type Lists = readonly [places: number[][], uvs: number[][], normals: number[][]];

/** An index into each of the lists, or -1. */
type Corner = readonly number[];

/** The faces of one material that all have normals, or all have none. */
interface Group {
  readonly material: string;
  readonly hasNormals: boolean;
  readonly corners: Corner[];
  /** Where each corner is among those, so that faces share it. */
  readonly known: Map<string, number>;
  readonly indices: number[];
}

const NOUNS = ["vertex", "texture coordinate", "normal"];

function cornerOf(word: string, lists: Lists, { fail }: Statement): Corner {
  const parts = word.split("/");
  return lists.map(({ length }, at) => {
    // Some programs name coordinates and normals in a file that has none.
    if (at > 0 && (!parts[at] || length === 0)) return -1;
    const given = Number(parts[at]);
    const index = given < 0 ? length + given : given - 1;
    if (Number.isInteger(index) && index >= 0 && index < length) return index;
    return fail(`${quote(word)} names no ${NOUNS[at]}: there are ${length} so far`);
  });
}

function surfaceOf(
  { corners, indices, hasNormals }: Group,
  [places, uvs, normals]: Lists,
  material: Material<Uint8Array>,
): SurfaceFile {
  const gather = (width: number, pick: (corner: Corner, part: number) => number): Float32Array =>
    new Float32Array(corners.length * width).map((_, at) => pick(corners[Math.floor(at / width)], at % width));
  const hasColor = ([place]: Corner): boolean => places[place].length >= 6;
  return {
    positions: flipAxes(
      gather(3, ([place], part) => places[place][part]),
      3,
    ),
    ...(hasNormals && {
      normals: flipAxes(
        gather(3, (corner, part) => normals[corner[2]][part]),
        3,
      ),
    }),
    // Here they count from an image's bottom.
    ...(corners.some(([, uv]) => uv >= 0) && {
      uvs: gather(2, ([, uv], part) => (part ? 1 - (uvs[uv]?.[1] ?? 0) : (uvs[uv]?.[0] ?? 0))),
    }),
    ...(corners.some(hasColor) && {
      colors: gather(4, (corner, part) => (part < 3 && hasColor(corner) ? linearOf(places[corner[0]][3 + part]) : 1)),
    }),
    indices: new Uint32Array(indices),
    material,
  };
}

/** A Wavefront file's faces, each as a fan of triangles. Its points, lines and curves are left out. */
export async function readObj(context: ReadContext): Promise<MeshFile> {
  const lists: Lists = [[], [], []];
  const groups = new Map<string, Group>();
  const libraries = new Set<string>();
  const spend = createBudget(context);
  let material = "";

  function addFace(statement: Statement): void {
    const corners = statement.words.map((word) => cornerOf(word, lists, statement));
    if (corners.length < 3) statement.fail(`a face needs 3 corners, and this has ${corners.length}`);
    const hasNormals = corners.every((corner) => corner[2] >= 0);
    const key = `${hasNormals} ${material}`;
    const group: Group = groups.get(key) ?? { material, hasNormals, corners: [], known: new Map(), indices: [] };
    groups.set(key, group);
    const before = group.corners.length;
    const vertices = corners.map((corner) => {
      const name = corner.join();
      const vertex = group.known.get(name) ?? group.corners.push(corner) - 1;
      group.known.set(name, vertex);
      return vertex;
    });
    spend(3 * (vertices.length - 2) + 12 * (group.corners.length - before), "its mesh");
    for (let at = 2; at < vertices.length; at++) group.indices.push(vertices[0], vertices[at - 1], vertices[at]);
  }

  for (const statement of statementsOf(context, context)) {
    const { keyword, rest } = statement;
    if (keyword === "v") lists[0].push(statement.numbers(3));
    else if (keyword === "vt") lists[1].push(statement.numbers(1));
    else if (keyword === "vn") lists[2].push(statement.numbers(3));
    else if (keyword === "f") addFace(statement);
    else if (keyword === "usemtl") material = rest;
    else if (keyword === "mtllib") libraries.add(rest);
  }
  if (groups.size === 0) context.fail("it has no faces");
  const materialOf = await readLibraries(libraries, context);
  const surfaces: SurfaceFile[] = [];
  for (const group of groups.values()) surfaces.push(surfaceOf(group, lists, await materialOf(group.material)));
  return { surfaces };
}
