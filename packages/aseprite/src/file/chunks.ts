import type { ReadContext } from "@tagcade/model";
import { Cursor } from "./cursor.js";

/** The chunks that bear on what is drawn. Any other is skipped. */
export type Kind = "old palette" | "six-bit palette" | "layer" | "cel" | "tags" | "palette" | "tileset";

const KINDS = new Map<number, Kind>([
  [0x0004, "old palette"],
  [0x0011, "six-bit palette"],
  [0x2004, "layer"],
  [0x2005, "cel"],
  [0x2018, "tags"],
  [0x2019, "palette"],
  [0x2023, "tileset"],
]);

const FRAME_MAGIC = 0xf1fa;
const FRAME_HEADER = 16;
const CHUNK_HEADER = 6;

/** Hands each known chunk of the frame at `start` to `take`. Gives where the frame ends, and its duration or 0. */
export function walkFrame(
  context: ReadContext,
  frame: number,
  start: number,
  take: (kind: Kind, chunk: Cursor) => void,
): { end: number; milliseconds: number } {
  const cursor = new Cursor(context, () => `frame ${frame}`, start);
  const size = cursor.dword();
  if (cursor.word() !== FRAME_MAGIC || size < FRAME_HEADER) cursor.fail("its header is damaged");
  const [oldCount, milliseconds] = [cursor.word(), cursor.word()];
  cursor.skip(2);
  const count = cursor.dword() || oldCount;
  const end = start + size;
  const bound = Math.min(end, context.bytes.length);

  for (let index = 0, at = cursor.at; index < count; index++) {
    let kind: Kind | undefined;
    const place = (): string => `frame ${frame}, chunk ${index}${kind ? ` (${kind})` : ""}`;
    const outer = new Cursor(context, place, at, bound);
    const length = outer.dword() - CHUNK_HEADER;
    kind = KINDS.get(outer.word());
    if (length < 0) outer.fail("its header is damaged");
    const body = outer.skip(length);
    at = outer.at;
    if (kind) take(kind, new Cursor(context, place, body, at));
  }
  cursor.skip(size - FRAME_HEADER);
  return { end, milliseconds };
}
