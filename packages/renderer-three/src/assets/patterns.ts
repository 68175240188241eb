import {
  DataTexture,
  EquirectangularReflectionMapping,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RepeatWrapping,
} from "three";

/** A smooth texture of greys, from 0 to 1. `greyAt` is given the middle of each pixel, from 0 to 1. */
function greys(width: number, height: number, greyAt: (u: number, v: number) => number): DataTexture {
  const pixels = new Uint8Array(width * height * 4).fill(255);
  for (let at = 0; at < width * height; at++) {
    const grey = greyAt(((at % width) + 0.5) / width, (Math.floor(at / width) + 0.5) / height);
    pixels.fill(255 * grey, at * 4, at * 4 + 3);
  }
  const smooth = { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true };
  return Object.assign(new DataTexture(pixels, width, height), smooth, { needsUpdate: true });
}

/** Faint squares, by which the eye judges distance and movement over a plain floor. */
export function squares(): DataTexture {
  const texture = greys(128, 128, (u, v) => (u < 0.5 === v < 0.5 ? 1 : 0.84));
  return Object.assign(texture, { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
}

/** White in the middle, and black at the edges. */
export const spot = (): DataTexture =>
  greys(64, 64, (u, v) => 1 - MathUtils.smoothstep(Math.hypot(u - 0.5, v - 0.5), 0.12, 0.48));

/** What metal reflects. With nothing around it, it would be black. */
export function sky(): DataTexture {
  const texture = greys(
    64,
    32,
    (u, v) => 0.12 + MathUtils.smoothstep(v, 0.3, 0.7) * (0.7 + 0.18 * Math.sin(u * 6 * Math.PI)),
  );
  return Object.assign(texture, { mapping: EquirectangularReflectionMapping });
}
