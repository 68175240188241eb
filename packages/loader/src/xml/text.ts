export interface Decoded {
  /** With no byte-order mark, and with every line ending in `\n`. */
  readonly text: string;
  /** Why the text cannot be trusted, and the offset at which that shows. */
  readonly fault?: { readonly message: string; readonly offset: number };
}

export function tidy(raw: string): Decoded {
  const text = (raw.startsWith("\ufeff") ? raw.slice(1) : raw).replaceAll("\r\n", "\n").replaceAll("\r", "\n");
  const offset = text.indexOf("\0");
  if (offset === -1) return { text };
  const message =
    "the file holds a zero byte, so it is not text, or is UTF-16 with no byte-order mark; save it as UTF-8";
  return { text, fault: { message, offset } };
}
