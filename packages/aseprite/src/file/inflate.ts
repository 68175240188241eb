import { Unzlib, unzlibSync } from "fflate";
import type { Cursor } from "./cursor.js";
import { figure } from "./wording.js";

/** Gives exactly `size` bytes, or fails at the cursor. `what` is the data's name in a message. */
export type Inflate = (cursor: Cursor, packed: Uint8Array, size: number, what: () => string) => Uint8Array;

/** Packed bytes to inflate at a time. Each can give a thousand. */
const SLICE = 16_384;
/** More slices than the longest block that gives nothing until it is whole. */
const MOST_IDLE_SLICES = 8;

/** All that one inflater gives is held to `limit` together. */
export function createInflater(limit: number): Inflate {
  let total = 0;
  return (cursor, packed, size, what) => {
    total += size;
    if (total > limit)
      cursor.fail(`with ${what()}, the file inflates past the limit of ${figure(limit)} bytes`, "file-limit");
    // The spare byte shows whether there is more.
    const out = new Uint8Array(size + 1);
    let length: number;
    try {
      length = packed.length <= SLICE ? unzlibSync(packed, { out }).length : inflateInSlices(packed, out);
    } catch (error) {
      return cursor.fail(`the data of ${what()} is damaged or cut short (${(error as Error).message})`);
    }
    if (length < size) cursor.fail(`the data of ${what()} is cut short, at ${figure(length)} of ${figure(size)} bytes`);
    if (length > size)
      cursor.fail(`the data of ${what()} inflates past its limit of ${figure(size)} bytes, which its size sets`);
    return out.subarray(0, size);
  };
}

/** In one call fflate would go through all of a bomb, however small `out` is. Gives the length that it reached. */
function inflateInSlices(packed: Uint8Array, out: Uint8Array): number {
  let length = 0;
  let idle = 0;
  const stream = new Unzlib((piece) => {
    if (length < out.length) out.set(piece.subarray(0, out.length - length), length);
    length += piece.length;
    if (piece.length > 0) idle = 0;
  });
  // Whatever follows the end of a stream, fflate copies again at each push.
  for (let at = 0; at < packed.length && length < out.length && idle++ < MOST_IDLE_SLICES; at += SLICE)
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  return length;
}
