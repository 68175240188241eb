import { Decompress, decompressSync } from "fflate";
import { decompress } from "fzstd";

/** Deflate grows at most 1,032 times, so this much input is never a long wait. */
const SLICE = 16_384;

/** Both give at most `size` bytes and one more, to show that there were more. They throw on damaged data. */
export const INFLATERS = { zlib: inflate, gzip: inflate, zstd: unzstd };

/** As in Tiled, zlib and gzip are told apart by the data. */
function inflate(packed: Uint8Array, size: number): Uint8Array {
  const out = new Uint8Array(size + 1);
  // A stream takes large buffers, which thousands of small chunks should not pay for.
  if (packed.length <= SLICE) return decompressSync(packed, { out });
  let length = 0;
  const stream = new Decompress((piece) => {
    const kept = piece.subarray(0, out.length - length);
    out.set(kept, length);
    length += kept.length;
  });
  for (let at = 0; at < packed.length && length <= size; at += SLICE)
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  return out.subarray(0, length);
}

/** Given a buffer, the decoder makes no window of the size that the data asks for. Its patch keeps it inside the buffer. */
function unzstd(packed: Uint8Array, size: number): Uint8Array {
  return decompress(packed, new Uint8Array(size + 1));
}
