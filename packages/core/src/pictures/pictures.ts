import type { Flip, Picture, PictureDefinition, Size, Sprite } from "@tagcade/model";
import { hashOf } from "../state/hash.js";

// Every JavaScript host has it, though the language's own library does not list it.
declare function atob(base64: string): string;

export type Bitmap = Extract<Sprite<number>, { kind: "bitmap" }>;

/** Pictures by what they were made from, and how it was flipped, so that no look decodes one again. */
const made = new WeakMap<object, Map<string, Picture>>();

/** Whether a cell of a bitmap is solid, as it is shown. */
export function bitAt({ rows, flip }: Bitmap, column: number, row: number): boolean {
  const cells = rows[flip === "vertical" ? rows.length - 1 - row : row] ?? "";
  return cells[flip === "horizontal" ? cells.length - 1 - column : column] === "*";
}

/** One pixel for each cell. */
export function pictureOfBitmap(bitmap: Bitmap): Picture {
  const { rows, color, flip } = bitmap;
  return remember(
    rows,
    `${color} ${flip}`,
    { width: rows[0].length, height: rows.length },
    (pixels, { width, height }) => {
      const ink = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16)).concat(255);
      for (let cell = 0; cell < width * height; cell++) {
        if (bitAt(bitmap, cell % width, Math.floor(cell / width))) pixels.set(ink, cell * 4);
      }
    },
  );
}

export function pictureOfImage(image: PictureDefinition, flip: Flip | undefined): Picture {
  return remember(image, `${flip}`, image, (pixels, { width, height }) => {
    const bytes = atob(image.pixels);
    for (let row = 0, to = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const from =
          (flip === "vertical" ? height - 1 - row : row) * width +
          (flip === "horizontal" ? width - 1 - column : column);
        for (let channel = 0; channel < 4; channel++) pixels[to++] = bytes.charCodeAt(from * 4 + channel);
      }
    }
  });
}

function remember(
  source: object,
  variant: string,
  size: Size,
  paint: (pixels: Uint8ClampedArray, size: Size) => void,
): Picture {
  const variants = made.get(source) ?? new Map<string, Picture>();
  made.set(source, variants);
  let picture = variants.get(variant);
  if (!picture) {
    const { width, height } = size;
    const pixels = new Uint8ClampedArray(width * height * 4);
    paint(pixels, size);
    picture = { id: `${width}x${height}-${hashOf(new Int32Array(pixels.buffer))}`, width, height, pixels };
    variants.set(variant, picture);
  }
  return picture;
}
