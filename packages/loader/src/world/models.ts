import { toBase64 } from "@exodus/bytes/base64.js";
import type { BuildContext, Material, Mesh, MeshFile, Models, Surface, Texture, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { Fault } from "../diagnostics/fault.js";
import { warnAt } from "../diagnostics/report-fault.js";
import type { Imports } from "../files/imports.js";
import { readHeader } from "../pictures/header.js";
import type { Pictures } from "../pictures/pictures.js";
import type { References } from "../rig/define-rig.js";

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array<ArrayBuffer> =>
  new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength);

/** The meshes and materials that can be read. Each that should be, and cannot, is a warning. Undefined if there are none. */
export async function defineModels(
  references: References,
  imports: Imports,
  pictures: Pictures,
  { report }: Faults,
): Promise<Models | undefined> {
  const images = new Map<Uint8Array, number>();
  const meshes = new Map<MeshFile, number>();
  const indexIn = <Key>(known: Map<Key, number>, key: Key): number => {
    if (!known.has(key)) known.set(key, known.size);
    return known.get(key) ?? -1;
  };

  /** A file that is missing has had its warning. */
  async function attempt<Result>(
    node: TreeNode,
    read: (warn: BuildContext["warn"]) => Promise<Result>,
  ): Promise<Result[]> {
    try {
      return [await read(warnAt(node.source, report))];
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (error.details.code !== "missing-file" || error.message.startsWith("in "))
        report.add("unread-model", node.source, `${error.message}; the ${node.tag} is left out`, String(node.value));
      return [];
    }
  }

  const ofGibs: Models["ofGibs"][number][] = [];
  for (const { node, gib, corner } of references.meshes) {
    const [path, from] = [String(node.value), node.source.file];
    if (!imports.canRead("mesh", path)) continue;
    const files = await attempt(node, (warn) => imports.read("mesh", path, pictures.askerOf(from, warn)));
    for (const file of files)
      ofGibs.push({ gib, mesh: indexIn(meshes, imports.get("mesh", file) as MeshFile), corner });
  }
  const ofFloors: Models["ofFloors"][number][] = [];
  for (const { node, floor } of references.materials) {
    if (!/\.(?:png|jpe?g)$/i.test(String(node.value))) continue;
    const found = await attempt(node, (warn) => pictures.measure(String(node.value), node.source.file, warn));
    for (const { file } of found) ofFloors.push({ floor, image: indexIn(images, pictures.bytesOf(file)) });
  }
  const ofParts = references.puppets.flatMap(({ file, part }) =>
    file.joints.flatMap(({ mesh, skin }, joint) => {
      const bent = skin && { skin: { ...skin, joints: skin.joints.map((each) => part + 1 + each) } };
      return mesh ? { part: part + 1 + joint, mesh: indexIn(meshes, mesh), ...bent } : [];
    }),
  );
  if (meshes.size + images.size === 0) return undefined;
  const packed = [...meshes.keys()].map((mesh) => packMesh(mesh, (image) => indexIn(images, image)));
  return {
    meshes: packed,
    images: [...images.keys()].map((image) => toBase64(bytesOf(image))),
    ofGibs,
    ofParts,
    ofFloors,
  };
}

function packMesh({ surfaces }: MeshFile, indexOf: (image: Uint8Array) => number): Mesh {
  const isTexture = (value: unknown): value is Texture<Uint8Array> => Object(value).image instanceof Uint8Array;
  const packed = <Result>(record: object, pack: (value: unknown) => unknown): Result =>
    Object.fromEntries(
      Object.entries(record)
        .map(([key, value]) => [key, pack(value)])
        .filter(([, value]) => value !== undefined),
    ) as Result;
  const packTexture = (texture: Texture<Uint8Array>): Texture | undefined =>
    readHeader(texture.image) && { ...texture, image: indexOf(texture.image) };
  return {
    surfaces: surfaces.map(({ material, ...lists }) => ({
      ...packed<Omit<Surface, "material">>(lists, (list) => list && toBase64(bytesOf(list as ArrayBufferView))),
      material: packed<Material>(material, (value) => (isTexture(value) ? packTexture(value) : value)),
    })),
  };
}
