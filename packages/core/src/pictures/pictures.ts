import type { Color, Flip, Picture, PictureDefinition, Size, Sprite } from "@tagcade/model";
import { hashOf } from "../state/hash.js";
import { channelsOf } from "./colors.js";

// Every JavaScript host has it, though the language's own library does not list it.
declare function atob(base64: string): string;

type Bitmap = Extract<Sprite<number>, { kind: "bitmap" }>;

/** Pictures by what they were made from, and how it was flipped, so that no look decodes one again. */
const made = new WeakMap<object, Map<string, Picture>>();

/** The colour of a cell of a bitmap, as it is shown. A clear one has none. */
function colorAt({ rows, flip, color, palette }: Bitmap, column: number, row: number): Color | undefined {
  const cells = rows[flip === "vertical" ? rows.length - 1 - row : row] ?? "";
  const symbol = cells[flip === "horizontal" ? cells.length - 1 - column : column];
  return symbol === "*" ? color : symbol === "." ? undefined : palette?.[symbol];
}

/** One pixel for each cell. */
export function pictureOfBitmap(bitmap: Bitmap): Picture {
  const { rows, color, flip, palette } = bitmap;
  const [width, height] = [rows[0].length, rows.length];
  return remember(rows, JSON.stringify([color, flip, palette]), () => {
    const pixels = new Uint8ClampedArray(width * height * 4);
    const inks: Record<Color, number[]> = {};
    for (let cell = 0; cell < width * height; cell++) {
      const ink = colorAt(bitmap, cell % width, Math.floor(cell / width));
      if (!ink) continue;
      inks[ink] ??= channelsOf(ink);
      pixels.set(inks[ink], cell * 4);
    }
    return pictureOf(pixels, width, height);
  });
}

export const pictureOfImage = (image: PictureDefinition, flip: Flip | undefined): Picture =>
  remember(image, `${flip}`, () => cut({ ...image, pixels: decode(image) }, 0, 0, image, flip));

export function decode(image: PictureDefinition): Uint8ClampedArray {
  const bytes = atob(image.pixels);
  const pixels = new Uint8ClampedArray(image.width * image.height * 4);
  for (let at = 0; at < pixels.length; at++) pixels[at] = bytes.charCodeAt(at);
  return pixels;
}

/** A part of some pixels, as a picture of its own. */
export function cut(
  whole: Pick<Picture, "width" | "pixels">,
  left: number,
  top: number,
  { width, height }: Size,
  flip: Flip | undefined,
): Picture {
  const from = new Int32Array(whole.pixels.buffer);
  const to = new Int32Array(width * height);
  for (let row = 0, at = 0; row < height; row++) {
    const start = (top + (flip === "vertical" ? height - 1 - row : row)) * whole.width + left;
    for (let column = 0; column < width; column++)
      to[at++] = from[start + (flip === "horizontal" ? width - 1 - column : column)];
  }
  return pictureOf(new Uint8ClampedArray(to.buffer), width, height);
}

export function pictureOf(pixels: Uint8ClampedArray, width: number, height: number): Picture {
  return { id: `${width}x${height}-${hashOf(new Int32Array(pixels.buffer))}`, width, height, pixels };
}

/** Makes each variant of a source once. */
export function remember(source: object, variant: string, make: () => Picture): Picture {
  const variants = made.get(source) ?? new Map<string, Picture>();
  const picture = variants.get(variant) ?? make();
  made.set(source, variants.set(variant, picture));
  return picture;
}
