import type { Picture, PictureItem } from "@tagcade/model";
import { type Canvas, contextOf } from "./canvas.js";
import { createTints } from "./tints.js";

/** A picture in a form that a canvas can draw. */
export interface Drawable {
  readonly image: CanvasImageSource;
  /** Whether each of its pixels is either solid or clear. */
  readonly isOpaque: boolean;
}

export interface Pictures {
  /** A tinted one is good until the next call. */
  imageOf(picture: Picture, tint: PictureItem["tint"]): Drawable;
  /** Ends a frame. Now and then it drops the pictures that have not been drawn since the last time. */
  sweep(): void;
}

const FRAMES_A_SWEEP = 600;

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
    return { image: canvas as CanvasImageSource, isOpaque: alpha >= pixels.length };
  }

  return {
    imageOf(picture, tint) {
      let plain = recent.get(picture.id);
      if (!plain) {
        plain = older.get(picture.id) ?? upload(picture);
        recent.set(picture.id, plain);
      }
      return tint ? { image: tinted(picture, plain.image, tint), isOpaque: plain.isOpaque } : plain;
    },
    sweep() {
      if (++frames % FRAMES_A_SWEEP === 0) [older, recent] = [recent, new Map()];
    },
  };
}
