import type { OpenedFile, ReadContext } from "@tagcade/model";
import type { Entry } from "./entry.js";
import { quote } from "./text.js";

declare const atob: (base64: string) => string;

const unescapeBytes = (text: string): string =>
  text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

/** The library decodes these one way in Node and another in browsers. */
function decodeData(uri: string): Uint8Array | undefined {
  const comma = uri.indexOf(",");
  const body = unescapeBytes(uri.slice(comma + 1));
  try {
    const text = /;base64$/i.test(uri.slice(0, comma)) ? atob(body) : body;
    return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  } catch {
    return undefined;
  }
}

/** A name that is not encoded as it should be stands for itself. */
function pathOf(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** The bytes that a buffer's or an image's `uri` holds or leads to. Nothing is fetched. */
export async function readUri(entry: Entry): Promise<Uint8Array> {
  const { context } = entry;
  const uri = entry.text("uri");
  if (/^data:/i.test(uri)) return decodeData(uri) ?? entry.fail("has damaged base64");
  if (/^(?:[a-z][a-z\d+.-]+:|\/\/)/i.test(uri))
    entry.fail(`is at ${quote(uri)}, and only files beside this one are read`);
  return (await context.open(pathOf(uri), context.file)).bytes;
}

const SIGNATURES = [
  [0x89, 0x50, 0x4e, 0x47],
  [0xff, 0xd8, 0xff],
];

/** The bytes of a PNG or a JPEG. Anything else, or nothing, is only a warning. */
export async function readImage(
  context: ReadContext,
  place: string,
  open: () => Promise<Pick<OpenedFile, "bytes">>,
): Promise<Uint8Array | undefined> {
  const bytes = (await open().catch(() => undefined))?.bytes;
  if (bytes && SIGNATURES.some((start) => start.every((byte, at) => bytes[at] === byte))) return bytes;
  context.warn(`${place} ${bytes ? "is no PNG or JPEG" : "cannot be read"}; that texture is left out`);
  return undefined;
}
