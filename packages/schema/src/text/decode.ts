import { labelToName, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { getEncoding } from "encoding-sniffer/sniffer";

export interface Decoded {
  /** With no byte-order mark, and with every line ending in LF. */
  readonly text: string;
  /** Why the text cannot be trusted, and the offset at which that shows. */
  readonly fault?: { readonly message: string; readonly offset: number };
}

/** Must read and refuse just what the loader does, which this package may not import. A test holds the two together. */
export async function decode(input: string | Uint8Array): Promise<Decoded> {
  if (typeof input === "string") return tidy(input);
  // A declaration is only seen at the very start, and blank lines may stand before it.
  const start = input.findIndex((byte) => byte !== 9 && byte !== 10 && byte !== 13 && byte !== 32);
  const encoding = getEncoding(input.subarray(Math.max(0, start)), { defaultEncoding: "utf-8" });
  // The whole library adds the tables of Chinese, Japanese and Korean, which are larger than this package.
  const Decoder = /^(?:Big5|EUC|GB|ISO-2022|Shift)/i.test(encoding)
    ? (await import("@exodus/bytes/encoding.js")).TextDecoder
    : TextDecoder;
  try {
    return tidy(new Decoder(encoding, { fatal: true }).decode(input));
  } catch {
    // Only to show the place of the fault. "replacement" stands for the encodings that nothing decodes.
    const { text } = tidy(new Decoder(encoding === "replacement" ? "utf-8" : encoding).decode(input));
    return { text, fault: explain(encoding, text) };
  }
}

function explain(encoding: string, text: string): NonNullable<Decoded["fault"]> {
  const [declaration = "", label] = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"'>]*)/.exec(text) ?? [];
  if (label !== undefined && (labelToName(label) ?? "replacement") === "replacement") {
    const message = `the encoding "${label.slice(0, 60)}" is not known; declare its standard name, such as "ISO-8859-1" for Latin-1, or save the file as UTF-8`;
    return { message, offset: declaration.length - label.length };
  }
  const message =
    encoding === "UTF-8"
      ? 'the file is not valid UTF-8; save it as UTF-8 or, if it is Latin-1, start it with <?xml version="1.0" encoding="ISO-8859-1"?>'
      : `the file cannot be read as ${encoding.toUpperCase()}; save it as UTF-8`;
  return { message, offset: Math.max(0, text.indexOf("\ufffd")) };
}

function tidy(raw: string): Decoded {
  const text = (raw.startsWith("\ufeff") ? raw.slice(1) : raw).replaceAll("\r\n", "\n").replaceAll("\r", "\n");
  const offset = text.indexOf("\0");
  if (offset === -1) return { text };
  const message =
    "the file holds a zero byte, so it is not text, or is UTF-16 with no byte-order mark; save it as UTF-8";
  return { text, fault: { message, offset } };
}
