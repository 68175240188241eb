import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { Refusal } from "../fault.js";

/** The text of a file, with no byte-order mark and every line ending in LF. */
export function decode(source: string | Uint8Array, maxBytes: number): string {
  if (source.length > maxBytes) {
    throw new Refusal("file-limit", `the file is over the limit of ${maxBytes.toLocaleString("en")} bytes`);
  }
  const text = typeof source === "string" ? source.replace(/^\ufeff/, "") : fromBytes(source);
  return text.replace(/\r\n?/g, "\n");
}

function fromBytes(bytes: Uint8Array): string {
  const encoding = getEncoding(bytes, { defaultEncoding: "utf-8" });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("bad-encoding", `the file cannot be read as ${encoding.toUpperCase()}; save it as UTF-8`);
  }
}
