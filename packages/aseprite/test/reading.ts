import type { ReadContext, SheetFile } from "@tagcade/model";
import aseprite from "../src/index.js";
import { type Bytes, file, frame, type HeaderFields } from "./write-chunks.js";

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const CLEAR = [0, 0, 0, 0];

/** What the reader means to throw. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code = "bad-import",
  ) {
    super(message);
  }
}

const LIMITS = { fileBytes: 32 * 2 ** 20, elementDepth: 200, nodes: 2e6, side: 8192, picturePixels: 64e6 };

export function read(bytes: Uint8Array, limits = {}): { sheet: SheetFile; warnings: string[] } {
  const warnings: string[] = [];
  const context: ReadContext = {
    file: "test.aseprite",
    bytes,
    limits: { ...LIMITS, ...limits },
    open: () => Promise.reject(new Error("a sprite names no other file")),
    readPicture: () => Promise.reject(new Error("a sprite names no other file")),
    warn: (message) => void warnings.push(message),
    fail(message, details) {
      throw new Refusal(message, details?.code);
    },
  };
  return { sheet: aseprite.readers?.[0].read(context) as SheetFile, warnings };
}

/** Each of a frame's pixels, as its four channels. */
export function pixelsOf(bytes: Uint8Array, index = 0): number[][] {
  const pixels = read(bytes).sheet.paint(index) as Uint8Array;
  return Array.from({ length: pixels.length / 4 }, (_, at) => [...pixels.subarray(4 * at, 4 * at + 4)]);
}

/** A file of one frame of one row. */
export const row = (width: number, chunks: Bytes[], header?: HeaderFields): Uint8Array =>
  file(width, 1, [frame(chunks)], header);
