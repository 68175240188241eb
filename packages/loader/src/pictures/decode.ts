import { toBase64 } from "@exodus/bytes/base64.js";
import type { PictureDefinition } from "@tagcade/model";
import type { Header } from "./header.js";

/** Each decoder is imported only for a game that needs it. Throws if the file is faulty. */
export async function decodePicture(bytes: Uint8Array, header: Header): Promise<PictureDefinition> {
  const { format, width, height } = header;
  const pixels =
    format === "png"
      ? (await import("./png.js")).decodePng(bytes)
      : (await import("./jpeg.js")).decodeJpeg(bytes, header);
  if (pixels.length !== width * height * 4) throw new Error("its pixels do not match its size");
  return { width, height, pixels: toBase64(pixels as Uint8Array<ArrayBuffer>) };
}
