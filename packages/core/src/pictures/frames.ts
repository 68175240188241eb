import type { Cells, Flip, Picture, PictureDefinition } from "@tagcade/model";
import { cut, decode, remember } from "./pictures.js";

const decoded = new WeakMap<PictureDefinition, Uint8ClampedArray>();

/** The pixels of a picture that many are cut from, decoded once. */
export function pixelsOf(sheet: PictureDefinition): Uint8ClampedArray {
  const pixels = decoded.get(sheet) ?? decode(sheet);
  decoded.set(sheet, pixels);
  return pixels;
}

/** One frame of a sheet, as a picture of its own. */
export function pictureOfFrame(sheet: PictureDefinition, cells: Cells, frame: number, flip: Flip | undefined): Picture {
  const { width, height, columns, margin, spacing } = cells;
  const left = margin + (frame % columns) * (width + spacing);
  const top = margin + Math.floor(frame / columns) * (height + spacing);
  return remember(sheet, `${left} ${top} ${width} ${height} ${flip}`, () =>
    cut({ width: sheet.width, pixels: pixelsOf(sheet) }, left, top, cells, flip),
  );
}
