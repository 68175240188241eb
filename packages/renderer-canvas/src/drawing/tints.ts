import type { Picture, PictureItem } from "@tagcade/model";
import { type Canvas, contextOf } from "./canvas.js";

type Tinted = (picture: Picture, plain: CanvasImageSource, tint: NonNullable<PictureItem["tint"]>) => CanvasImageSource;

/** What the kept canvases may hold in all, which is 32 MB. Each counts as at least `LEAST_PIXELS`. */
const MOST_PIXELS = 1 << 23;
const LEAST_PIXELS = 1 << 12;

const costOf = ({ width, height }: Canvas | Picture): number => Math.max(LEAST_PIXELS, width * height);

/** Makes the function that gives a tinted copy of a picture. The host mixes the colours, and the latest copies are kept. */
export function createTints(createCanvas: (width: number, height: number) => Canvas): Tinted {
  const kept = new Map<string, Canvas>();
  let pixels = 0;

  /** Drops the oldest copies until another fits. One of the right size is used again, so a fade allocates nothing. */
  function makeRoom(picture: Picture): Canvas {
    let spare: Canvas | undefined;
    pixels += costOf(picture);
    for (const [key, canvas] of kept) {
      if (pixels <= MOST_PIXELS) break;
      kept.delete(key);
      pixels -= costOf(canvas);
      if (canvas.width === picture.width && canvas.height === picture.height) spare = canvas;
    }
    return spare ?? createCanvas(picture.width, picture.height);
  }

  return (picture, plain, { color, share }) => {
    const level = Math.round(255 * share);
    const key = `${level}${color}${picture.id}`;
    let canvas = kept.get(key);
    if (!canvas) {
      canvas = makeRoom(picture);
      const context = contextOf(canvas);
      context.save();
      context.clearRect(0, 0, picture.width, picture.height);
      context.drawImage(plain, 0, 0);
      context.globalCompositeOperation = "source-atop";
      context.globalAlpha = level / 255;
      context.fillStyle = color;
      context.fillRect(0, 0, picture.width, picture.height);
      context.restore();
      kept.set(key, canvas);
    }
    return canvas as CanvasImageSource;
  };
}
