import { GIFEncoder } from "gifenc";
import type { Bitmap } from "../output/painter.js";
import { type Palette, paletteOf, UNCHANGED } from "./palette.js";
import { shotsOf } from "./shots.js";

/** The disposal that leaves a picture under the next. */
const LEAVE = 1;

/** The bytes of a looping GIF of a run, a picture at a time. `drawAt` is asked for rising frames. */
export async function* encodeGif(
  frames: number,
  framerate: number,
  drawAt: (frame: number) => Promise<Bitmap>,
): AsyncGenerator<Uint8Array> {
  yield bytesOf((encoder) => encoder.writeHeader());
  let before: Uint32Array | undefined;
  for (const { frame, delay } of shotsOf(frames, framerate)) {
    const bitmap = await drawAt(frame);
    yield encodePicture(bitmap, before, delay);
    before = bitmap.pixels;
  }
  yield bytesOf((encoder) => encoder.finish());
}

function bytesOf(write: (encoder: ReturnType<typeof GIFEncoder>) => void): Uint8Array {
  const encoder = GIFEncoder({ auto: false });
  write(encoder);
  return encoder.bytes();
}

/** Only what has changed gets new colours, so what stands still cannot flicker, and costs next to nothing. */
function encodePicture({ width, pixels }: Bitmap, before: Uint32Array | undefined, delay: number): Uint8Array {
  const { changed, end } = before ? changesOf(pixels, before) : { changed: pixels, end: pixels.length };
  const palette = paletteOf(changed);
  // A picture starts at the top left, but can stop at its last change.
  const [columns, rows] = end === 0 ? [1, 1] : [width, Math.ceil(end / width)];
  const shown = pixels.subarray(0, columns * rows);
  const encode = (repaints: boolean): Uint8Array =>
    bytesOf((encoder) =>
      encoder.writeFrame(indexesOf(shown, before, palette, repaints), columns, rows, {
        first: !before,
        palette: palette.colors,
        colorDepth: Math.max(2, Math.ceil(Math.log2(palette.colors.length))),
        delay: 10 * delay,
        transparent: before !== undefined,
        dispose: LEAVE,
      }),
    );
  const sparse = encode(false);
  if (!before || changed.length < shown.length / 50) return sparse;
  // When much moves, as in scrolling, the holes break up more runs than they save.
  const solid = encode(true);
  return solid.length < sparse.length ? solid : sparse;
}

/** The pixels that differ, and the place after the last of them. */
function changesOf(pixels: Uint32Array, before: Uint32Array): { changed: Uint32Array; end: number } {
  const changed = new Uint32Array(pixels.length);
  let count = 0;
  let end = 0;
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === before[at]) continue;
    changed[count++] = pixels[at] ?? 0;
    end = at + 1;
  }
  return { changed: changed.subarray(0, count), end };
}

/** With `repaints`, a pixel that has not changed is painted again if the palette has its very colour. */
function indexesOf(
  pixels: Uint32Array,
  before: Uint32Array | undefined,
  palette: Palette,
  repaints: boolean,
): Uint8Array {
  const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    if (pixel !== before?.[at]) indexes[at] = palette.nearest(pixel);
    else if (repaints) indexes[at] = palette.exact(pixel);
  }
  return indexes;
}
