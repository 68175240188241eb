// A definition keeps its lists of numbers, and its images, as base64.

import { fromBase64 } from "@exodus/bytes/base64.js";
import type { Mesh, MeshFile, PictureDefinition, Texture } from "@tagcade/model";
import { encode } from "fast-png";

const bufferOf = (text: string): ArrayBuffer => new Uint8Array(fromBase64(text)).buffer;
const floats = (text: string | undefined): Float32Array | undefined =>
  text === undefined ? undefined : new Float32Array(bufferOf(text));

export const unpackImage = (text: string): Uint8Array => new Uint8Array(bufferOf(text));

export const pngOf = ({ width, height, pixels }: PictureDefinition): Uint8Array =>
  encode({ width, height, data: fromBase64(pixels), channels: 4, depth: 8 });

export function unpackMesh({ surfaces }: Mesh, images: readonly Uint8Array[]): MeshFile["surfaces"] {
  const withBytes = (texture: Texture | undefined): Texture<Uint8Array> | undefined =>
    texture && { ...texture, image: images[texture.image] };
  return surfaces.map(({ positions, normals, uvs, colors, joints, weights, indices, material }) => ({
    positions: new Float32Array(bufferOf(positions)),
    normals: floats(normals),
    uvs: floats(uvs),
    colors: floats(colors),
    joints: joints === undefined ? undefined : new Uint32Array(bufferOf(joints)),
    weights: floats(weights),
    indices: new Uint32Array(bufferOf(indices)),
    material: {
      ...material,
      texture: withBytes(material.texture),
      metalTexture: withBytes(material.metalTexture),
      normalTexture: withBytes(material.normalTexture),
      emissiveTexture: withBytes(material.emissiveTexture),
    },
  }));
}
