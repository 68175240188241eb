import { Decompress } from "fzstd";

export function unzstd(packed: Uint8Array, size: number): Uint8Array {
  const out = new Uint8Array(size);
  let length = 0;
  new Decompress((piece) => {
    out.set(piece, length);
    length += piece.length;
  }).push(packed, true);
  return out.subarray(0, length);
}
