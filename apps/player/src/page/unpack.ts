import type { PictureDefinition, Size } from "@tagcade/model";
import type { FileFormat, PackedData, PageData } from "../export/page-data.js";

type Bytes = Uint8Array<ArrayBuffer>;

/**
 * The loader's own. A browser's would turn a photograph, apply a colour profile, round a JPEG its own way and premultiply
 * alpha, and pixels are part of a game's hash.
 */
type Decoders = Readonly<Record<FileFormat, Promise<(file: Bytes, size: Size) => Bytes>>>;

/** Gives back exactly what was packed. Only the decoders that its pictures need have to be there. */
export const unpacker =
  (decoders: Decoders) =>
  async ({ data, pictures: packed }: PackedData): Promise<PageData> => {
    const { definition, plugins }: PageData = typeof data === "string" ? await inflate(data).json() : data;
    const pictures: PictureDefinition[] = [];
    for (const { format, bytes } of packed) {
      const size = definition.pictures[pictures.length] as PictureDefinition;
      const pixels =
        format === "rows" || format === "pixels"
          ? await inflateRows(bytes, format === "rows" ? 4 * size.width : Infinity)
          : (await decoders[format])(fromBase64(bytes), size);
      pictures.push({ ...size, pixels: toBase64(pixels) });
    }
    return { definition: { ...definition, pictures }, plugins };
  };

/** Each byte has the one that is `row` bytes before it added back. */
async function inflateRows(deflated: string, row: number): Promise<Bytes> {
  const bytes = new Uint8Array(await inflate(deflated).arrayBuffer());
  for (let at = row; at < bytes.length; at++) bytes[at] = (bytes[at] ?? 0) + (bytes[at - row] ?? 0);
  return bytes;
}

const inflate = (base64: string): Response =>
  new Response(new Response(fromBase64(base64)).body?.pipeThrough(new DecompressionStream("deflate")));

function fromBase64(base64: string): Bytes {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/** Bytes to a call: few enough to be arguments, and a multiple of 3, so that no piece but the last is padded. */
const PIECE = 24_576;

function toBase64(bytes: Bytes): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += PIECE)
    text += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + PIECE)));
  return text;
}
