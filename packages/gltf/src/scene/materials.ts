import type { Material, Texture, TextureWrap } from "@tagcade/model";
import type { Entry } from "../file/entry.js";
import type { Gltf } from "../file/open-gltf.js";
import { readImage, readUri } from "../file/resources.js";
import { quote } from "../file/text.js";

/** A material, and the use of a texture that says how a surface's coordinates are read, if it has any. */
export interface Look {
  readonly material: Material<Uint8Array>;
  readonly mapping?: Entry;
}

const WRAPS: Readonly<Record<number, TextureWrap>> = { 33071: "clamp", 33648: "mirror" };
const NEAREST = 9728;

const share = (value: number): number => Math.min(Math.max(value, 0), 1);

/** Gives the look of each primitive. Each material and each image is read once, and only if it is used. */
export function createLooks({ root, views, spend }: Gltf): (primitive: Entry) => Promise<Look> {
  const images = new Map<Entry | string, Uint8Array | undefined>();
  const looks = new Map<Entry, Look>();

  async function imageOf(image: Entry): Promise<Uint8Array | undefined> {
    const view = image.has("bufferView") ? image.link("bufferView", views) : undefined;
    const uri = view ? "data:" : image.text("uri");
    const path = uri.startsWith("data:") ? undefined : uri;
    const key = path ?? view?.entry ?? image;
    if (!images.has(key)) {
      const place = path === undefined ? image.place : `${image.place} in ${quote(path)}`;
      images.set(key, await readImage(root.context, place, async () => view ?? { bytes: await readUri(image) }));
      if (view) spend(view.bytes.length / 4, image.place);
    }
    return images.get(key);
  }

  async function textureOf(use: Entry): Promise<Texture<Uint8Array> | undefined> {
    const texture = use.link("index", root.list("textures", "texture"));
    const image = texture.has("source") && (await imageOf(texture.link("source", root.list("images", "image"))));
    if (!image) return undefined;
    if (!texture.has("sampler")) return { image };
    const sampler = texture.link("sampler", root.list("samplers", "sampler"));
    const wrap = (key: string): TextureWrap => WRAPS[sampler.whole(key, 0)] ?? "repeat";
    return {
      image,
      wraps: [wrap("wrapS"), wrap("wrapT")],
      ...(sampler.whole("magFilter", 0) === NEAREST && { isCrisp: true }),
    };
  }

  async function read(entry: Entry): Promise<Look> {
    const metal = entry.part("pbrMetallicRoughness");
    const textures: Record<string, Texture<Uint8Array>> = {};
    let mapping: Entry | undefined;
    for (const [slot, owner, key] of [
      ["texture", metal, "baseColorTexture"],
      ["emissiveTexture", entry, "emissiveTexture"],
      ["normalTexture", entry, "normalTexture"],
      ["metalTexture", metal, "metallicRoughnessTexture"],
    ] as const) {
      const texture = owner.has(key) && (await textureOf(owner.part(key)));
      if (!texture) continue;
      textures[slot] = texture;
      mapping ??= owner.part(key);
    }
    const [red, green, blue, alpha] = metal.numbers("baseColorFactor", [1, 1, 1, 1]).map(share);
    const glow = entry.numbers("emissiveFactor", [0, 0, 0]).map(share);
    // Without its texture, the whole surface would glow.
    const glows = glow.some(Boolean) && (!entry.has("emissiveTexture") || "emissiveTexture" in textures);
    const mode = entry.text("alphaMode", "OPAQUE");
    const material: Material<Uint8Array> = {
      color: [red, green, blue, alpha],
      metalness: share(metal.number("metallicFactor", 1)),
      roughness: share(metal.number("roughnessFactor", 1)),
      ...textures,
      ...(glows && { emissive: [glow[0], glow[1], glow[2]] }),
      ...(mode === "BLEND" && { alpha: "blend" }),
      ...(mode === "MASK" && { alpha: share(entry.number("alphaCutoff", 0.5)) }),
      ...(entry.flag("doubleSided") && { isDoubleSided: true }),
      ...(entry.part("extensions").has("KHR_materials_unlit") && { isUnlit: true }),
    };
    return { material, mapping };
  }

  return async (primitive) => {
    if (!primitive.has("material")) return { material: { color: [1, 1, 1, 1], metalness: 1, roughness: 1 } };
    const entry = primitive.link("material", root.list("materials", "material"));
    const look = looks.get(entry) ?? (await read(entry));
    looks.set(entry, look);
    return look;
  };
}
