// The library's own way into a .glb checks no length, and refuses one that has a texture beside it.

import type { ReadContext } from "@tagcade/model";
import { Entry } from "./entry.js";
import { textOf } from "./text.js";

const [JSON_CHUNK, BINARY_CHUNK] = [0x4e4f534a, 0x004e4942];

function chunksOf(context: ReadContext): Map<number, Uint8Array> {
  const { bytes } = context;
  if (bytes.length < 12) context.fail("the file is cut short in its header");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) context.fail(`it is glTF ${version}, and only glTF 2 is read`);
  if (length > bytes.length) context.fail(`the file is cut short: it has ${bytes.length} of its ${length} bytes`);
  const chunks = new Map<number, Uint8Array>();
  for (let at = 12; at + 8 <= length; ) {
    const [end, type] = [at + 8 + view.getUint32(at, true), view.getUint32(at + 4, true)];
    if (end > bytes.length) context.fail(`the file is cut short in the chunk at byte ${at}`);
    if (type === JSON_CHUNK || type === BINARY_CHUNK) chunks.set(type, chunks.get(type) ?? bytes.subarray(at + 8, end));
    at = end;
  }
  return chunks;
}

/** Whether JSON ends with a brace or a string still open. */
function isUnfinished(text: string): boolean {
  let [depth, isQuoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === '"') isQuoted = !isQuoted;
    else if (!isQuoted) depth += Number(text[at] === "{") - Number(text[at] === "}");
  }
  return depth > 0;
}

function parse(bytes: Uint8Array, context: ReadContext): unknown {
  // Some programs pad with zeros, and not with spaces.
  const text = textOf(bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1)).trim();
  if (!text) context.fail("the file is empty, or cut short");
  if (!text.startsWith("{")) context.fail('this is no glTF file, since those start with "glTF" or "{"');
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, " ");
    return context.fail(isUnfinished(text) ? "the file is cut short in its JSON" : `its JSON is damaged: ${reason}`);
  }
}

/** The JSON of a .gltf or a .glb, whatever its name ends with, and the binary chunk of a .glb. */
export function openContainer(context: ReadContext): { root: Entry; binary?: Uint8Array } {
  const start = String.fromCharCode(...context.bytes.subarray(0, 4));
  if (!start || !"glTF".startsWith(start)) return { root: new Entry(parse(context.bytes, context), context) };
  const chunks = chunksOf(context);
  const json = chunks.get(JSON_CHUNK) ?? context.fail("the file has no chunk of JSON");
  return { root: new Entry(parse(json, context), context), binary: chunks.get(BINARY_CHUNK) };
}
