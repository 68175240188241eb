// A share link's payload: the format, a dot, and the stored project, gzipped and in base64url.

import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { Refusal } from "../errors/refusal.js";
import type { Project } from "../project/project.js";
import { fromLaterVersion, store, unstore } from "../project/stored.js";

const MOST_MEGABYTES = 8;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
/** Browsers refuse an address much longer than this. */
const MOST_CHARACTERS = 1_000_000;
/** Gzip expands at most about a thousandfold, so one piece cannot carry the total far past the limit. */
const PIECE_BYTES = 512;

export async function packLink(project: Project): Promise<string> {
  const tooBig = (): Refusal => new Refusal("This game is too large for a link. Download it instead.");
  const json = new Blob([JSON.stringify(store(project))]);
  if (json.size > MOST_BYTES) throw tooBig();
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const payload = `1.${toBase64url(new Uint8Array(packed))}`;
  if (payload.length > MOST_CHARACTERS) throw tooBig();
  return payload;
}

export async function unpackLink(payload: string): Promise<Project> {
  const [, format = "", data = ""] = /^(\d+)\.(.*)$/s.exec(payload) ?? [];
  if (Number(format) > 1) throw fromLaterVersion("link");
  try {
    return unstore(JSON.parse(await expand(fromBase64url(data))), "link");
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("This link is damaged, perhaps cut short when it was copied. Ask for the whole of it again.");
  }
}

async function expand(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let sent = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (sent >= packed.length) controller.close();
      else controller.enqueue(packed.subarray(sent, sent + PIECE_BYTES));
      sent += PIECE_BYTES;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      throw new Refusal(`This link expands to more than the limit of ${MOST_MEGABYTES} MB, so it was not opened.`);
    }
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}
