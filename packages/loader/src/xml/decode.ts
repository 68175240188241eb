// For browsers, the build puts their own TextDecoder in the place of this one.
import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { type Decoded, tidy } from "./text.js";

export function decode(input: Uint8Array): Decoded {
  // A declaration is only seen at the very start, and blank lines may stand before it.
  const start = input.findIndex((byte) => byte !== 9 && byte !== 10 && byte !== 13 && byte !== 32);
  const encoding = getEncoding(input.subarray(Math.max(0, start)), { defaultEncoding: "utf-8" });
  try {
    return tidy(new TextDecoder(encoding, { fatal: true }).decode(input));
  } catch {
    const { text } = tidy(new TextDecoder(encoding.startsWith("UTF-16") ? encoding : "utf-8").decode(input));
    return { text, fault: { message: explain(encoding.toUpperCase()), offset: Math.max(0, text.indexOf("\ufffd")) } };
  }
}

function explain(encoding: string): string {
  if (encoding !== "UTF-8") return `the file cannot be read as ${encoding}; save it as UTF-8`;
  return 'the file is not valid UTF-8; save it as UTF-8 or, if it is Latin-1, start it with <?xml version="1.0" encoding="ISO-8859-1"?>';
}
