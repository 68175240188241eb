import type { Picture } from "@tagcade/model";
import type { Box } from "./raster.js";
import { pack } from "./rgb.js";
import { isInside, turn } from "./turn.js";

/** A picture at the size of the terminal's pixels. `bounds` is measured from the corner of its unturned box. */
export interface Stamp {
  readonly bounds: Box;
  readonly colors: Int32Array;
  readonly opacities: Float32Array;
}

/** The most samples along each side of a pixel. */
const SAMPLES = 24;

/** The offset in `pixels` of a point of a picture, each of whose parts runs from 0 to 1. */
export const offsetIn = ({ width, height }: Picture, across: number, down: number): number =>
  4 * (Math.floor(down * height) * width + Math.floor(across * width));

/**
 * Averages a picture down. Cover is judged against the best covered pixel and then sharpened, so that thin art does
 * not fade away, outlines stay crisp, and the holes that make a sprite recognisable still show as darker pixels.
 */
export function shrink(picture: Picture, width: number, height: number, degrees: number): Stamp {
  const { bounds, across, down } = turn({ x: 0, y: 0, width, height }, degrees);
  const samples = Math.min(SAMPLES, 2 * Math.ceil(Math.max(picture.width / width, picture.height / height)));
  const colors = new Int32Array(bounds.width * bounds.height);
  const covers = new Float32Array(colors.length);
  const alphas = new Float32Array(colors.length);
  const { pixels } = picture;
  for (let index = 0; index < colors.length; index++) {
    let [red, green, blue, weight, cover, strongest] = [0, 0, 0, 0, 0, 0];
    for (let sample = 0; sample < samples * samples; sample++) {
      const x = bounds.x + (index % bounds.width) + ((sample % samples) + 0.5) / samples;
      const y = bounds.y + Math.floor(index / bounds.width) + (Math.floor(sample / samples) + 0.5) / samples;
      const u = across(x, y);
      const v = down(x, y);
      if (!isInside(u, v)) continue;
      const offset = offsetIn(picture, u, v);
      const alpha = pixels[offset + 3] ?? 0;
      red += alpha * (pixels[offset] ?? 0);
      green += alpha * (pixels[offset + 1] ?? 0);
      blue += alpha * (pixels[offset + 2] ?? 0);
      weight += alpha;
      cover += Math.sign(alpha);
      strongest = Math.max(strongest, alpha);
    }
    colors[index] = pack(Math.round(red / weight), Math.round(green / weight), Math.round(blue / weight));
    // Where some of it is solid, faint pixels are a soft edge, and count as less cover. Elsewhere they are seen through.
    covers[index] = strongest === 255 ? weight / 255 : cover;
    alphas[index] = strongest === 255 ? 1 : weight / 255 / Math.max(1, cover);
  }
  const best = covers.reduce((most, cover) => Math.max(most, cover), 0);
  if (best === 0) return speck(picture, width, height);
  return { bounds, colors, opacities: covers.map((cover, index) => sharpen(cover / best) * (alphas[index] ?? 0)) };
}

const sharpen = (cover: number): number => (cover < 0.2 ? 0 : cover < 0.42 ? 0.35 : cover < 0.65 ? 0.7 : 1);

/** One pixel, for a picture so sparse that every sample missed it. */
function speck(picture: Picture, width: number, height: number): Stamp {
  const at = Math.max(0, picture.pixels.findIndex((value, index) => index % 4 === 3 && value > 0) - 3);
  const [red = 0, green = 0, blue = 0, alpha = 0] = picture.pixels.subarray(at, at + 4);
  const x = Math.floor((((at / 4) % picture.width) / picture.width) * width);
  const y = Math.floor((Math.floor(at / 4 / picture.width) / picture.height) * height);
  return {
    bounds: { x, y, width: 1, height: 1 },
    colors: Int32Array.of(pack(red, green, blue)),
    opacities: Float32Array.of(alpha / 255),
  };
}
