import { type Document, type Texture as Image, TextureInfo, type Material as Written } from "@gltf-transform/core";
import type { Material, Texture } from "@tagcade/model";
import { Unlit } from "./unlit.js";

const WRAPS = { repeat: "REPEAT", mirror: "MIRRORED_REPEAT", clamp: "CLAMP_TO_EDGE" } as const;

export const withinOne = (value: number): number => Math.min(1, Math.max(0, value)) || 0;

/** Gives a function that adds a material. Each image is written once. Without `hasUvs`, textures are left out. */
export function createMaterials(document: Document): (material: Material<Uint8Array>, hasUvs: boolean) => Written {
  const images = new Map<Uint8Array, Image>();
  function imageOf({ image: bytes }: Texture<Uint8Array>): Image {
    const type = bytes[0] === 0xff ? "image/jpeg" : "image/png";
    const image = images.get(bytes) ?? document.createTexture().setImage(bytes).setMimeType(type);
    images.set(bytes, image);
    return image;
  }

  return (material, hasUvs) => {
    const { color, emissive = [0, 0, 0], alpha } = material;
    const written = document
      .createMaterial()
      .setBaseColorFactor([withinOne(color[0]), withinOne(color[1]), withinOne(color[2]), withinOne(color[3])])
      .setEmissiveFactor([withinOne(emissive[0]), withinOne(emissive[1]), withinOne(emissive[2])])
      .setMetallicFactor(withinOne(material.metalness))
      .setRoughnessFactor(withinOne(material.roughness))
      .setDoubleSided(material.isDoubleSided ?? false);
    if (alpha === "blend") written.setAlphaMode("BLEND");
    else if (alpha !== undefined) written.setAlphaMode("MASK").setAlphaCutoff(Math.max(0, alpha));
    if (material.isUnlit) document.createExtension(Unlit).materials.add(written);

    const slots = [
      ["BaseColor", material.texture],
      ["MetallicRoughness", material.metalTexture],
      ["Normal", material.normalTexture],
      ["Emissive", material.emissiveTexture],
    ] as const;
    for (const [slot, texture] of slots) {
      if (!texture || !hasUvs) continue;
      const [across, down] = texture.wraps ?? ["repeat", "repeat"];
      written[`set${slot}Texture`](imageOf(texture))
        [`get${slot}TextureInfo`]()
        ?.setWrapS(TextureInfo.WrapMode[WRAPS[across]])
        .setWrapT(TextureInfo.WrapMode[WRAPS[down]])
        .setMagFilter(texture.isCrisp ? TextureInfo.MagFilter.NEAREST : null);
    }
    return written;
  };
}
