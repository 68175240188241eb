// The triangles of what has no mesh of its own: bones, flat textures and floors. They are on Tagcade's axes.

import { ColorUtils, ImageUtils } from "@gltf-transform/core";
import type { Color, Floor, Gib, Material, MeshFile, Size, Vector3 } from "@tagcade/model";

type Surface = MeshFile["surfaces"][number];

const FLOOR = "#3a4560";
/** How many times its thickness a gib's longest bone is, unless the gib says. */
const SLENDERNESS = 8;
const SIDES = 8;
/** The rings of a capsule, from pole to pole: the degrees above its equator, and which end each is at. */
const RINGS = [
  [-90, 0],
  [-45, 0],
  [0, 0],
  [0, 1],
  [45, 1],
  [90, 1],
];

const vectorOf = (each: (axis: number) => number): Vector3 => [each(0), each(1), each(2)];
const cross = (a: Vector3, b: Vector3): Vector3 =>
  vectorOf((axis) => a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3]);
const unit = (vector: Vector3): Vector3 => vectorOf((axis) => vector[axis] / Math.hypot(...vector));

function matte(color: Color): Material<Uint8Array> {
  const [red, green, blue] = ColorUtils.hexToFactor(Number.parseInt(color.slice(1, 7), 16), [0, 0, 0]);
  const alpha = Number.parseInt(color.slice(7) || "ff", 16) / 255;
  return { color: [red, green, blue, alpha], metalness: 0, roughness: 0.8, ...(alpha < 1 && { alpha: "blend" }) };
}

/** A capsule along each bone, measured from the gib's tip. */
export function bonesOf({ outputs, thickness, color }: Gib): Surface {
  const longest = outputs.reduce((most, output) => Math.max(most, Math.hypot(...output)), 0);
  const radius = (thickness ?? longest / SLENDERNESS) / 2;
  const [positions, normals, indices]: number[][] = [[], [], []];
  for (const output of radius > 0 ? outputs : []) {
    const along: Vector3 = Math.hypot(...output) > 0 ? unit(output) : [1, 0, 0];
    const across = unit(cross(along, Math.abs(along[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0]));
    const third = cross(along, across);
    RINGS.forEach(([degrees, end], ring) => {
      const [rise, start] = [(degrees * Math.PI) / 180, positions.length / 3];
      for (let side = 0; side < SIDES; side++) {
        const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((2 * Math.PI * side) / SIDES) * Math.cos(rise));
        const normal = vectorOf((axis) => across[axis] * cos + third[axis] * sin + along[axis] * Math.sin(rise));
        normals.push(...normal);
        positions.push(...vectorOf((axis) => output[axis] * end + normal[axis] * radius - outputs[0][axis]));
        const [here, next] = [start + side, start + ((side + 1) % SIDES)];
        if (ring > 1) indices.push(here - SIDES, next - SIDES, next);
        if (ring > 0 && ring < RINGS.length - 1) indices.push(here - SIDES, next, here);
      }
    });
  }
  return {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    indices: Uint32Array.from(indices),
    material: matte(color),
  };
}

/** A picture that faces the viewer, one pixel to a unit, from its top left. */
export function cardOf({ width, height }: Size, image: Uint8Array): Surface {
  const texture = { image, wraps: ["clamp", "clamp"], isCrisp: true } as const;
  return {
    positions: Float32Array.of(0, 0, 0, 0, height, 0, width, height, 0, width, 0, 0),
    uvs: Float32Array.of(0, 0, 0, 1, 1, 1, 1, 0),
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
    material: { ...matte("#ffffff"), texture, alpha: 0.5, isDoubleSided: true },
  };
}

/** How many times an image is repeated along a floor's longest side. */
const REPEATS = 8;

/** The box between a floor's corners, with only the faces that have an area. */
export function boxOf({ p1, p2, color }: Floor, image: Uint8Array | undefined): Surface {
  const half = p1[2] === 0 && p2[2] === 0 ? Math.abs(p1[0] - p2[0]) / 2 : 0;
  const low = vectorOf((axis) => Math.min(p1[axis], p2[axis]) - (axis === 2 ? half : 0));
  const span = vectorOf((axis) => Math.abs(p1[axis] - p2[axis]) + (axis === 2 ? 2 * half : 0));
  const [width, height] = (image && ImageUtils.getSize(image, image[0] === 0xff ? "image/jpeg" : "image/png")) ?? [
    1, 1,
  ];
  const tile = Math.max(...span) / REPEATS;
  const [positions, uvs, indices]: number[][] = [[], [], []];
  for (let facing = 0; facing < 3; facing++) {
    const [first, second] = [(facing + 1) % 3, (facing + 2) % 3];
    if (span[first] === 0 || span[second] === 0) continue;
    for (const side of span[facing] === 0 ? [0] : [0, 1]) {
      const start = positions.length / 3;
      for (const corner of [0, 1, 3, 2]) {
        const step = vectorOf(
          (axis) => span[axis] * (axis === facing ? side : axis === first ? corner & 1 : corner >> 1),
        );
        positions.push(...vectorOf((axis) => low[axis] + step[axis]));
        uvs.push(step[facing === 0 ? 2 : 0] / tile, ((step[facing === 1 ? 2 : 1] / tile) * width) / height);
      }
      indices.push(...(side ? [0, 1, 2, 0, 2, 3] : [0, 2, 1, 0, 3, 2]).map((corner) => start + corner));
    }
  }
  return {
    positions: Float32Array.from(positions),
    uvs: image && Float32Array.from(uvs),
    indices: Uint32Array.from(indices),
    material: { ...matte(image ? "#ffffff" : (color ?? FLOOR)), texture: image && { image }, isDoubleSided: true },
  };
}
