import type { Texture as TextureDefinition } from "@tagcade/model";
import {
  ClampToEdgeWrapping,
  type ColorSpace,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  Texture,
} from "three";
import { bytesOf } from "./bytes.js";
import type { Owner } from "./owner.js";

const WRAPS = { repeat: RepeatWrapping, mirror: MirroredRepeatWrapping, clamp: ClampToEdgeWrapping } as const;

/** Hands `use` the texture once the browser has decoded its image, or never if that is damaged. */
export type LoadTexture = (wanted: TextureDefinition, colorSpace: ColorSpace, use: (texture: Texture) => void) => void;

export function createTextureLoader(images: readonly string[], { own }: Owner, onArrival: () => void): LoadTexture {
  const decoded = new Map<number, Promise<Texture<ImageBitmap> | undefined>>();
  let isDisposed = false;
  own({
    dispose() {
      isDisposed = true;
      for (const image of decoded.values()) image.then((texture) => texture?.image.close());
    },
  });

  // It has no URL, so no content policy can refuse it.
  const decode = (image: number): Promise<Texture<ImageBitmap> | undefined> =>
    createImageBitmap(new Blob([bytesOf(images[image])]), {
      premultiplyAlpha: "none",
      colorSpaceConversion: "none",
    }).then(
      (bitmap) => new Texture(bitmap),
      () => undefined,
    );

  return async ({ image, wraps = ["repeat", "repeat"], isCrisp }, colorSpace, use) => {
    if (!decoded.has(image)) decoded.set(image, decode(image));
    const original = await decoded.get(image);
    if (!original || isDisposed) return;
    // Clones that are read alike share their memory.
    const texture = own(original.clone());
    Object.assign(texture, { colorSpace, flipY: false, anisotropy: 4, wrapS: WRAPS[wraps[0]], wrapT: WRAPS[wraps[1]] });
    if (isCrisp) texture.magFilter = NearestFilter;
    use(texture);
    onArrival();
  };
}
