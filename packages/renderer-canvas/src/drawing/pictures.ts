import type { Picture } from "@tagcade/model";
import { type Canvas, contextOf } from "./canvas.js";

/** Pictures in a form that a canvas can draw. */
export interface Pictures {
  imageOf(picture: Picture): CanvasImageSource;
  /** Ends a frame. Now and then it drops the pictures that have not been drawn since the last time. */
  sweep(): void;
}

const FRAMES_A_SWEEP = 600;

export function createPictures(createCanvas: (width: number, height: number) => Canvas): Pictures {
  let recent = new Map<string, Canvas>();
  let older = recent;
  let frames = 0;

  function upload({ width, height, pixels }: Picture): Canvas {
    const canvas = createCanvas(width, height);
    const context = contextOf(canvas);
    const image = context.createImageData(width, height);
    image.data.set(pixels);
    context.putImageData(image, 0, 0);
    return canvas;
  }

  return {
    imageOf(picture) {
      const canvas = recent.get(picture.id) ?? older.get(picture.id) ?? upload(picture);
      recent.set(picture.id, canvas);
      return canvas as CanvasImageSource;
    },
    sweep() {
      if (++frames % FRAMES_A_SWEEP === 0) [older, recent] = [recent, new Map()];
    },
  };
}
