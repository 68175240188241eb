import type { Models, Skin } from "@tagcade/model";
import {
  base64,
  boolean,
  checkPart,
  demand,
  type Fields,
  finite,
  indexInto,
  listOf,
  oneOf,
  optional,
  record,
  type Shape,
} from "./shape.js";

function meshShape({ images }: Models): Shape {
  const wraps = optional(listOf(oneOf("repeat", "mirror", "clamp"), 2, 2));
  const texture = optional(record({ image: indexInto(images, "the images"), wraps, isCrisp: optional(boolean) }));
  const material = record({
    color: listOf(finite, 4, 4),
    texture,
    metalness: finite,
    roughness: finite,
    metalTexture: texture,
    normalTexture: texture,
    emissive: optional(listOf(finite, 3, 3)),
    emissiveTexture: texture,
    alpha: optional((value) => demand(value === "blend" || Number.isFinite(value), 'is not "blend" or a number')),
    isDoubleSided: optional(boolean),
    isUnlit: optional(boolean),
  });
  const list = optional(base64);
  const lists = {
    positions: base64,
    indices: base64,
    normals: list,
    uvs: list,
    colors: list,
    joints: list,
    weights: list,
  };
  return record({ surfaces: listOf(record({ ...lists, material })) });
}

/** Every index is in range. What the bytes of a mesh or an image say is for a renderer to check. */
export function modelsShape(world: Fields): Shape {
  const part = indexInto(world.parts, "the parts");
  const skin = record<Skin>({ joints: listOf(part), inverses: listOf(finite) }, ({ joints, inverses }) =>
    demand(inverses.length === joints.length * 16, "has more or fewer inverses than joints"),
  );
  return record<Models>({ images: listOf(base64) }, (models) => {
    const mesh = indexInto(models.meshes, "the meshes");
    const image = indexInto(models.images, "the images");
    checkPart(listOf(meshShape(models)), models.meshes, "meshes");
    record({
      ofGibs: listOf(record({ gib: indexInto(world.gibs, "the gibs"), mesh, corner: listOf(finite, 3, 3) })),
      ofParts: listOf(record({ part, mesh, skin: optional(skin) })),
      ofFloors: listOf(record({ floor: indexInto(world.floors, "the floors"), image })),
    })(models);
  });
}
