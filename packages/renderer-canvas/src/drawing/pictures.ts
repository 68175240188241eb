import type { Picture, PictureItem } from "@tagcade/model";
import { type Canvas, contextOf } from "./canvas.js";
import { createTints } from "./tints.js";

/** A picture in a form that a canvas can draw. */
export interface Drawable {
  readonly image: CanvasImageSource;
  /** Whether each of its pixels is either solid or clear. */
  readonly isOpaque: boolean;
  /** If so, and it is small and untinted: its pixels, one number each, with 0 for a clear one. */
  readonly plain?: Int32Array | undefined;
}

export interface Pictures {
  /** A tinted one is good until the next call. */
  imageOf(picture: Picture, tint: PictureItem["tint"]): Drawable;
  /** Ends a frame. Now and then it drops the pictures that have not been drawn since the last time. */
  sweep(): void;
}

const FRAMES_A_SWEEP = 600;

/** A picture of more pixels than this is always left to the canvas. */
export const MOST_PLAIN_PIXELS = 4096;

const plainOf = (bytes: Uint8ClampedArray): Int32Array =>
  new Int32Array(new Uint8Array(bytes).buffer).map((pixel, at) => (bytes[4 * at + 3] ? pixel : 0));

export function createPictures(createCanvas: (width: number, height: number) => Canvas): Pictures {
  const tinted = createTints(createCanvas);
  let recent = new Map<string, Drawable>();
  let older = recent;
  let frames = 0;

  function upload({ width, height, pixels }: Picture): Drawable {
    const canvas = createCanvas(width, height);
    const context = contextOf(canvas);
    const image = context.createImageData(width, height);
    image.data.set(pixels);
    context.putImageData(image, 0, 0);
    let alpha = 3;
    while (pixels[alpha] === 0 || pixels[alpha] === 255) alpha += 4;
    const isOpaque = alpha >= pixels.length;
    const plain = isOpaque && width * height <= MOST_PLAIN_PIXELS ? plainOf(pixels) : undefined;
    return { image: canvas as CanvasImageSource, isOpaque, plain };
  }

  return {
    imageOf(picture, tint) {
      let own = recent.get(picture.id);
      if (!own) {
        own = older.get(picture.id) ?? upload(picture);
        recent.set(picture.id, own);
      }
      return tint ? { image: tinted(picture, own.image, tint), isOpaque: own.isOpaque } : own;
    },
    sweep() {
      if (++frames % FRAMES_A_SWEEP === 0) [older, recent] = [recent, new Map()];
    },
  };
}
