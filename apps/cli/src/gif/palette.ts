import { nearestColorIndex, quantize, type Rgb } from "gifenc";

/** The index that leaves a pixel as it was. */
export const UNCHANGED = 0;

/** A GIF has 256, with that one. */
const MOST = 255;

/** Of more colours than fit, one that covers this share of the pixels stays exact. */
const COMMON = 1 / 1000;
const MOST_EXACT = 160;

/** The colours of one picture. */
export interface Palette {
  readonly colors: readonly Rgb[];
  /** The index of a pixel's colour, or of the nearest. */
  nearest(pixel: number): number;
  /** The index of a pixel's very colour, or else `UNCHANGED`. */
  exact(pixel: number): number;
}

const rgbOf = (pixel: number): Rgb => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** Flat colours stay exact whatever else is in the picture, so that they never flicker. */
export function paletteOf(pixels: Uint32Array): Palette {
  const counts = countColors(pixels);
  const kept =
    counts.size <= MOST
      ? [...counts.keys()]
      : [...counts]
          .filter(([, count]) => count >= COMMON * pixels.length)
          .sort(([, a], [, b]) => b - a)
          .slice(0, MOST_EXACT)
          .map(([pixel]) => pixel);
  const exact = new Map(kept.map((pixel, index) => [pixel, index + 1]));
  const colors = kept.map(rgbOf);
  if (kept.length < counts.size) {
    const rest = pixels.filter((pixel) => !exact.has(pixel));
    colors.push(...quantize(new Uint8Array(rest.buffer), MOST - kept.length));
  }
  // By six bits a channel: a photograph has too many colours to search for each.
  const near = new Uint8Array(1 << 18);
  function search(pixel: number): number {
    const cell = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
    near[cell] ||= 1 + nearestColorIndex(colors, rgbOf((pixel & 0xfcfcfc) | 0x020202));
    return near[cell];
  }
  return {
    colors: [[0, 0, 0], ...colors],
    nearest: (pixel) => exact.get(pixel) ?? search(pixel),
    exact: (pixel) => exact.get(pixel) ?? UNCHANGED,
  };
}

/** More colours than this are a photograph's, and are not counted. */
const MOST_COUNTED = 1 << 20;

function countColors(pixels: Uint32Array): Map<number, number> {
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const pixel = pixels[start] ?? 0;
    while (end < pixels.length && pixels[end] === pixel) end++;
    if (counts.size < MOST_COUNTED || counts.has(pixel)) counts.set(pixel, (counts.get(pixel) ?? 0) + end - start);
  }
  return counts;
}
