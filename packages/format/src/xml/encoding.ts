// A file is written back as it was stored: its line ends, its byte-order mark and, where that can be done, its encoding.

const DECLARED = /^(\s*<\?xml\s[^>]*?encoding\s*=\s*["'])([^"'>]*)/;

/** A text with `\n` for line ends, as a string that is like `original`. */
export function textLike(original: string, text: string): string {
  const mark = original.startsWith("\ufeff") ? "\ufeff" : "";
  return mark + text.replaceAll("\n", /\r\n?|\n/.exec(original)?.[0] ?? "\n");
}

/** The same as bytes. `decoded` is what the loader read in `original`. */
export function bytesLike(original: Uint8Array, decoded: string, text: string): Uint8Array {
  const wide = wideEncodingOf(original);
  const stored = textLike(new TextDecoder(wide ?? "utf-8", { ignoreBOM: true }).decode(original), text);
  if (wide) return toUtf16(stored, wide === "utf-16le");
  const label = DECLARED.exec(decoded)?.[2];
  if (stored.startsWith("\ufeff") || label === undefined || /^utf-?8$/i.test(label))
    return new TextEncoder().encode(stored);
  return toSingleBytes(stored, original, decoded) ?? new TextEncoder().encode(stored.replace(DECLARED, "$1UTF-8"));
}

/** UTF-16 shows by its mark, or by the zero beside the `<` that starts a declaration. */
function wideEncodingOf([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first === 0x3c && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second === 0x3c) ? "utf-16be" : undefined;
}

function toUtf16(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** The file itself tells which byte each of its characters is. Undefined if some take several, or one is not among them. */
function toSingleBytes(text: string, original: Uint8Array, decoded: string): Uint8Array | undefined {
  const high = original.filter((byte) => byte > 0x7f);
  const characters = decoded.match(/[\u0080-\uffff]/g) ?? [];
  if (characters.length !== high.length) return undefined;
  const byteOf = new Map(characters.map((character, index) => [character.charCodeAt(0), high[index]]));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const byte = code > 0x7f ? byteOf.get(code) : code;
    if (byte === undefined) return undefined;
    bytes[at] = byte;
  }
  return bytes;
}
