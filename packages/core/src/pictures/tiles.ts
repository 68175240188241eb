import type { Box, Color, Picture, PictureDefinition, Tile } from "@tagcade/model";
import { channelsOf } from "./colors.js";
import { pixelsOf } from "./frames.js";
import { pictureOf, remember } from "./pictures.js";

/** One frame of a tile, cleared, turned and tinted, as a picture of its own. */
export function pictureOfTile(whole: PictureDefinition, crop: Box, tile: Tile, tint: Color | undefined): Picture {
  const { clear, isTransposed, flipsX, flipsY } = tile;
  const variant = ["tile", crop.x, crop.y, crop.width, crop.height, clear, isTransposed, flipsX, flipsY, tint].join();
  return remember(whole, variant, () => {
    const [width, height] = isTransposed ? [crop.height, crop.width] : [crop.width, crop.height];
    const [stepX, stepY] = isTransposed ? [whole.width, 1] : [1, whole.width];
    const from = new Int32Array(pixelsOf(whole).buffer);
    const to = new Int32Array(width * height);
    for (let row = 0, at = 0; row < height; row++) {
      const start = crop.y * whole.width + crop.x + (flipsY ? height - 1 - row : row) * stepY;
      for (let column = 0; column < width; column++)
        to[at++] = from[start + (flipsX ? width - 1 - column : column) * stepX];
    }
    const pixels = new Uint8ClampedArray(to.buffer);
    if (clear) clearColor(pixels, channelsOf(clear));
    if (tint) multiply(pixels, channelsOf(tint));
    return pictureOf(pixels, width, height);
  });
}

function clearColor(pixels: Uint8ClampedArray, [red, green, blue]: number[]): void {
  for (let at = 0; at < pixels.length; at += 4)
    if (pixels[at] === red && pixels[at + 1] === green && pixels[at + 2] === blue) pixels.fill(0, at, at + 4);
}

function multiply(pixels: Uint8ClampedArray, channels: number[]): void {
  for (let at = 0; at < pixels.length; at++) pixels[at] = (pixels[at] * channels[at & 3]) / 255;
}

/** Copies of a picture, edge to edge, as one. */
export function pictureOfCopies(picture: Picture, columns: number, rows: number): Picture {
  return remember(picture, `${columns} ${rows}`, () => {
    const [width, height] = [picture.width * columns, picture.height * rows];
    const from = new Int32Array(picture.pixels.buffer);
    const to = new Int32Array(width * height).map(
      (_, at) => from[(Math.floor(at / width) % picture.height) * picture.width + (at % picture.width)],
    );
    return pictureOf(new Uint8ClampedArray(to.buffer), width, height);
  });
}
