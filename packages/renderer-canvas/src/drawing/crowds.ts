import type { PictureItem, SceneItem } from "@tagcade/model";
import { type Brush, placeOf, wholePixel } from "./brush.js";
import { type Canvas, contextOf } from "./canvas.js";
import { pixelsAcross, SLIVER } from "./items.js";
import { MOST_PLAIN_PIXELS } from "./pictures.js";

/** One call to a canvas costs at least as much as copying so many pixels. */
const PIXELS_A_CALL = 1024;

/** Some items in a row that are small, plain pictures: upright and untinted, with each pixel either solid or clear. */
export interface Run {
  /** The index after its last item. */
  readonly end: number;
  /** Whether they are so many that it is quicker to join them into one picture. */
  readonly isCrowd: boolean;
}

/** The run that starts at `first`, which may be empty. */
export function runAt({ pictures, scaleX, scaleY, window }: Brush, items: readonly SceneItem[], first: number): Run {
  let saved = -window.width * window.height;
  if (saved + (items.length - first) * PIXELS_A_CALL <= 0) return { end: items.length, isCrowd: false };
  let end = first;
  for (let item = items[end]; item?.kind === "picture"; item = items[++end]) {
    const width = item.width * scaleX;
    const height = item.height * scaleY;
    const area = pixelsAcross(width) * pixelsAcross(height);
    const isPlain = !item.angle && !item.tint && item.opacity === undefined && width > 0 && height > 0;
    if (!(isPlain && area <= MOST_PLAIN_PIXELS && pictures.imageOf(item.picture, undefined).plain)) break;
    saved += PIXELS_A_CALL - area;
  }
  return { end, isCrowd: saved > 0 };
}

export type DrawCrowd = (brush: Brush, crowd: readonly PictureItem[]) => void;

/** Makes what draws a crowd as one picture of the window's size. It must equal drawing each of its items. */
export function createCrowds(createCanvas: (width: number, height: number) => Canvas): DrawCrowd {
  let sheet: { readonly canvas: Canvas; readonly image: ImageData } | undefined;

  return (brush, crowd) => {
    const { width, height } = brush.window;
    if (sheet?.image.width !== width || sheet.image.height !== height) {
      const canvas = createCanvas(width, height);
      sheet = { canvas, image: contextOf(canvas).createImageData(width, height) };
    }
    const { canvas, image } = sheet;
    const pixels = new Int32Array(image.data.buffer, image.data.byteOffset, width * height).fill(0);
    for (const item of crowd) copyPicture(brush, item, pixels);
    contextOf(canvas).putImageData(image, 0, 0);
    brush.setUpright();
    brush.setOpacity();
    brush.context.drawImage(canvas as CanvasImageSource, 0, 0);
  };
}

/** Copies an item's solid pixels among those of the window. */
function copyPicture({ pictures, scaleX, scaleY, window }: Brush, item: PictureItem, to: Int32Array): void {
  const { picture, scroll } = item;
  const from = pictures.imageOf(picture, undefined).plain;
  if (!from) return;
  const left = wholePixel(placeOf(item.x, scaleX, scroll?.x));
  const top = wholePixel(placeOf(item.y, scaleY, scroll?.y));
  const width = pixelsAcross(item.width * scaleX);
  const height = pixelsAcross(item.height * scaleY);
  const stepX = picture.width / (width + SLIVER);
  const stepY = picture.height / (height + SLIVER);
  if (!(left < window.width && top < window.height && left + width > 0 && top + height > 0)) return;
  // The loops are much quicker where these are known to be integers.
  const firstX = Math.max(0, -left) | 0;
  const endX = Math.min(width, window.width - left) | 0;
  const endY = Math.min(height, window.height - top) | 0;
  const isStretched = width !== picture.width;
  for (let y = Math.max(0, -top) | 0; y < endY; y++) {
    const source = (Math.floor((y + 0.5 + SLIVER) * stepY) * picture.width) | 0;
    const target = ((top + y) * window.width + left) | 0;
    for (let x = firstX; x < endX; x++) {
      const pixel = from[source + (isStretched ? ((x + 0.5 + SLIVER) * stepX) | 0 : x)];
      if (pixel) to[target + x] = pixel;
    }
  }
}
