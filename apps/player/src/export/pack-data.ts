import { toBase64 } from "@exodus/bytes/base64.js";
import type { Source } from "@tagcade/model";
import { strToU8, zlibSync } from "fflate";
import type { PackedPicture, PageData } from "./page-data.js";

/** In characters. JSON writes out a shared part once for each use, so a small file can mean a huge one. */
const LARGEST = 100_000_000;

/** In characters. Less is left readable, since a server's own compression does as well. */
const WORTH_DEFLATING = 250_000;

const isSource = (key: string, value: unknown): value is Source =>
  key === "source" && typeof (value as Partial<Source> | null)?.file === "string";

/**
 * JSON that can stand in a `<script>`, and whose source places name no folder of the author's. It is a `PackedData` if
 * `isPacked`, and else a `PageData`.
 */
export function packData(
  { definition, plugins }: PageData,
  pictures: readonly PackedPicture[],
): { readonly json: string; readonly isPacked: boolean } {
  const sizes = definition.pictures.map((picture) => ({ ...picture, pixels: "" }));
  let size = pictures.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const plain = JSON.stringify({ definition: { ...definition, pictures: sizes }, plugins }, (key, value: unknown) => {
    size += key.length + 4 + (typeof value === "string" ? value.length : 0);
    if (size > LARGEST) throw new RangeError(`the page would be over the limit of ${LARGEST / 1e6} MB`);
    return isSource(key, value) ? { ...value, file: value.file.split(/[/\\]/).at(-1) } : value;
  }).replaceAll("<", "\\u003c");
  // A saved map may be compressed, and so far smaller than its cells.
  const isWorthIt = plain.length > WORTH_DEFLATING || "maps" in definition;
  const deflated = isWorthIt ? `"${toBase64(zlibSync(strToU8(plain)))}"` : plain;
  const data = deflated.length < plain.length ? deflated : plain;
  if (data === plain && pictures.length === 0) return { json: plain, isPacked: false };
  return { json: `{"data":${data},"pictures":${JSON.stringify(pictures)}}`, isPacked: true };
}
