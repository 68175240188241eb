import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { getEncoding } from "encoding-sniffer/sniffer";

export interface Decoded {
  /** With no byte-order mark, and with every line ending in `\n`. */
  readonly text: string;
  /** Why the text cannot be trusted, and the offset at which that shows. */
  readonly fault?: { readonly message: string; readonly offset: number };
}

export function decode(input: string | Uint8Array): Decoded {
  if (typeof input === "string") return checked(input);
  // A declaration is only seen at the very start, and blank lines may stand before it.
  const start = input.findIndex((byte) => byte !== 9 && byte !== 10 && byte !== 13 && byte !== 32);
  const encoding = getEncoding(input.subarray(Math.max(0, start)), { defaultEncoding: "utf-8" });
  try {
    return checked(new TextDecoder(encoding, { fatal: true }).decode(input));
  } catch {
    const { text } = checked(new TextDecoder(encoding.startsWith("UTF-16") ? encoding : "utf-8").decode(input));
    return { text, fault: { message: explain(encoding.toUpperCase()), offset: Math.max(0, text.indexOf("\ufffd")) } };
  }
}

function explain(encoding: string): string {
  if (encoding !== "UTF-8") return `the file cannot be read as ${encoding}; save it as UTF-8`;
  return 'the file is not valid UTF-8; save it as UTF-8 or, if it is Latin-1, start it with <?xml version="1.0" encoding="ISO-8859-1"?>';
}

function checked(raw: string): Decoded {
  const text = (raw.startsWith("\ufeff") ? raw.slice(1) : raw).replace(/\r\n?/g, "\n");
  const offset = text.indexOf("\0");
  if (offset === -1) return { text };
  const message =
    "the file holds a zero byte, so it is not text, or is UTF-16 with no byte-order mark; save it as UTF-8";
  return { text, fault: { message, offset } };
}
