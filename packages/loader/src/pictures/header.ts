import type { Size } from "@tagcade/model";

export interface Header extends Size {
  readonly format: "png" | "jpeg";
}

/** A picture's size, read without decoding it, so that the limits come first. Undefined if it is no PNG or JPEG. */
export function readHeader(bytes: Uint8Array): Header | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 24) return undefined;
  if (view.getUint32(0) === 0x89504e47) return { format: "png", width: view.getUint32(16), height: view.getUint32(20) };
  if (view.getUint16(0) !== 0xffd8) return undefined;
  let at = 2;
  while (at + 9 <= bytes.length) {
    const marker = view.getUint8(at + 1);
    // Some writers leave filler between segments.
    if (view.getUint8(at) !== 0xff || marker === 0xff || marker === 0) at++;
    else if (startsFrame(marker))
      return { format: "jpeg", height: view.getUint16(at + 5), width: view.getUint16(at + 7) };
    else at += 2 + view.getUint16(at + 2);
  }
  return undefined;
}

/** C0 to CF start a frame, but for three that are tables. */
function startsFrame(marker: number): boolean {
  return marker >> 4 === 0xc && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc;
}
