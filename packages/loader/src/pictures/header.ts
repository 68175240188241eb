import type { Size } from "@tagcade/model";
import { segmentsOf, startsFrame } from "./jpeg-segments.js";

export interface Header extends Size {
  readonly format: "png" | "jpeg";
  /** What sets it apart, if it is a kind of JPEG that browsers do not show either. */
  readonly rarity?: string | undefined;
}

/** A picture's size, read without decoding it, so that the limits come first. Undefined if it is no PNG or JPEG. */
export function readHeader(bytes: Uint8Array): Header | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 24) return undefined;
  if (view.getUint32(0) === 0x89504e47) return { format: "png", width: view.getUint32(16), height: view.getUint32(20) };
  if (view.getUint16(0) !== 0xffd8) return undefined;
  for (const { marker, body } of segmentsOf(bytes)) {
    if (!startsFrame(marker)) continue;
    const [bits = 0, heightHigh = 0, heightLow = 0, widthHigh = 0, widthLow = 0] = body;
    return {
      format: "jpeg",
      height: 256 * heightHigh + heightLow,
      width: 256 * widthHigh + widthLow,
      rarity: rarityOf(marker, bits),
    };
  }
  return undefined;
}

function rarityOf(frame: number, bits: number): string | undefined {
  if (frame > 0xc8) return "arithmetic coding";
  if (frame > 0xc2) return "lossless or hierarchical coding";
  return bits === 8 ? undefined : `${bits} bits a sample`;
}
