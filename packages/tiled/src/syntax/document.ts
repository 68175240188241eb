import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import type { OpenedFile, ReadContext } from "@tagcade/model";
import { getEncoding } from "encoding-sniffer/sniffer";
import { parseJson } from "./json.js";
import { type Fields, Part, quote } from "./part.js";
import { respell } from "./respell.js";
import { parseXml } from "./xml.js";

export const WORLD = "it is a world of Tiled's, which is no Tagcade world and no map; name each of its maps in a <map>";

/** What only a writer that knows the types of properties puts in a file. */
const TYPED = /\btiledversion\b|"propertytypes"|<property\s[^<>]{0,500}\btype\s*=/;

/** Reads a file in either spelling, whatever its name. */
export async function readDocument(
  { file, bytes }: OpenedFile,
  wanted: "map" | "tileset" | "template",
  context: ReadContext,
): Promise<Part> {
  const blank = new Part({}, { context, file, isUntyped: false });
  const text = await decode(bytes, blank);
  const first = /\S/.exec(text)?.[0] ?? blank.fail("it is empty");
  if (first !== "<" && first !== "{") blank.fail(`it is neither XML nor a JSON object, so it is no Tiled ${wanted}`);
  const { limits } = context;
  const fields = first === "<" ? respell(parseXml(text, blank, limits)) : parseJson(text, blank, limits);
  const type = typeOf(fields);
  if (type === "world" && first === "{") blank.fail(WORLD);
  if (type !== wanted) blank.fail(`it is no Tiled ${wanted}${type ? `, but a ${quote(type)}` : ""}`);
  const isOld = fields.version === undefined || fields.version === 1 || fields.version === "1.0";
  return new Part(fields, { context, file, isUntyped: isOld && !TYPED.test(text) });
}

/** Old JSON does not say what it is. */
function typeOf(fields: Fields): unknown {
  if (fields.type) return fields.type;
  if (fields.layers) return "map";
  if (fields.object) return "template";
  if (fields.maps || fields.patterns) return "world";
  return fields.image || fields.tiles ? "tileset" : undefined;
}

async function decode(bytes: Uint8Array, file: Part): Promise<string> {
  const encoding = getEncoding(bytes, { defaultEncoding: "utf-8" });
  if (encoding === "replacement") file.fail("its encoding cannot be read; save it as UTF-8");
  // The tables of Chinese, Japanese and Korean are large, and seldom needed.
  const isLarge = /^(?:Big5|EUC|GB|ISO-2022|Shift)/i.test(encoding);
  const Decoder = isLarge ? (await import("@exodus/bytes/encoding.js")).TextDecoder : TextDecoder;
  return new Decoder(encoding).decode(bytes);
}
