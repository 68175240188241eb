import jpeg from "jpeg-js";
import type { Header } from "./header.js";
import { type Segment, segmentsOf, startsFrame } from "./jpeg-segments.js";

const [JFIF, ADOBE, SCAN] = [0xe0, 0xee, 0xda];

/** RGBA. Pixels are part of a game's hash, and decoders round differently, so a change of decoder ends stored replays. */
export function decodeJpeg(bytes: Uint8Array, { width, height }: Header): Uint8Array {
  // The header's size has passed the limits. These hold the decoder to it, with room for its own blocks.
  const megapixels = ((width + 32) * (height + 32)) / 1e6;
  return jpeg.decode(bytes, {
    useTArray: true,
    // Left to itself, it takes any three channels for YCbCr.
    ...(holdsRgb(bytes) && { colorTransform: false }),
    maxResolutionInMP: megapixels,
    maxMemoryUsageInMB: 16 + 40 * megapixels,
  }).data;
}

/** JFIF always means YCbCr. Without it, Adobe's segment tells, and without that the names of the channels. */
function holdsRgb(bytes: Uint8Array): boolean {
  const spells = (body: Uint8Array, word: string): boolean =>
    String.fromCharCode(...body.subarray(0, word.length)) === word;
  let adobe: Segment["body"] | undefined;
  let channels = "";
  for (const { marker, body } of segmentsOf(bytes)) {
    if (marker === SCAN) break;
    if (marker === JFIF && spells(body, "JFIF")) return false;
    if (marker === ADOBE && spells(body, "Adobe")) adobe = body;
    if (startsFrame(marker) && body[5] === 3) channels = String.fromCharCode(body[6] ?? 0, body[9] ?? 0, body[12] ?? 0);
  }
  return adobe ? adobe[11] === 0 : channels === "RGB";
}
