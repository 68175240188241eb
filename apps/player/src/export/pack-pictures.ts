import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import type { PictureDefinition } from "@tagcade/model";
import { zlibSync } from "fflate";
import type { FileFormat, PackedPicture } from "./page-data.js";
import { DECODERS } from "./template.js";

/** Base64 adds a third to a file, and a page may add a half. Files this many times their decoder's size so pay for it. */
const PAYS_FOR_DECODER = 6;

const formatOf = (file: Uint8Array): FileFormat => (file[0] === 0xff ? "jpeg" : "png");

const total = (pieces: readonly { readonly length: number }[]): number =>
  pieces.reduce((sum, { length }) => sum + length, 0);

/** Each picture as its file. But where a few small files would not be worth their decoder, or there is none, as rows. */
export function packPictures(
  pictures: readonly PictureDefinition[],
  files: readonly (Uint8Array | undefined)[],
): PackedPicture[] {
  const packed = new Map<PictureDefinition, PackedPicture>();
  for (const format of ["png", "jpeg"] as const) {
    const held = pictures.flatMap((picture, index) => {
      const file = files[index];
      return file && formatOf(file) === format ? [{ picture, file }] : [];
    });
    const [fileBytes, decoderBytes] = [total(held.map(({ file }) => file)), DECODERS[format].length];
    const rows = fileBytes < PAYS_FOR_DECODER * decoderBytes ? held.map(({ picture }) => asRows(picture)) : undefined;
    const rowsWin = rows && total(rows.map(({ bytes }) => bytes)) < (4 / 3) * fileBytes + decoderBytes;
    for (const [index, { picture, file }] of held.entries())
      packed.set(picture, (rowsWin && rows[index]) || { format, bytes: toBase64(file as Uint8Array<ArrayBuffer>) });
  }
  return pictures.map((picture) => packed.get(picture) ?? smallest(picture));
}

/** What has no PNG or JPEG is mostly pixel art, whose few colours often deflate better as they are. */
function smallest(picture: PictureDefinition): PackedPicture {
  const rows = asRows(picture);
  const bytes = toBase64(zlibSync(fromBase64(picture.pixels)));
  return bytes.length < rows.bytes.length ? { format: "pixels", bytes } : rows;
}

function asRows({ width, pixels }: PictureDefinition): PackedPicture {
  const bytes = fromBase64(pixels);
  const row = 4 * width;
  for (let at = bytes.length - 1; at >= row; at--) bytes[at] = (bytes[at] ?? 0) - (bytes[at - row] ?? 0);
  return { format: "rows", bytes: toBase64(zlibSync(bytes)) };
}
