// The global tile ids of a layer or a chunk, from any encoding.

import { fromBase64 } from "@exodus/bytes/base64.js";
import type { Budget } from "../syntax/budget.js";
import { figure, numberOf, type Part, quote } from "../syntax/part.js";
import { INFLATERS } from "./inflate.js";

const [SPACE, COMMA, MINUS, ZERO] = [32, 44, 45, 48];

/** Some programs write a flipped tile as a signed number. */
export const isGid = (value: number): boolean => Number.isInteger(value) && value >= -(2 ** 31) && value < 2 ** 32;

/** `holder` has the data, and `layer` says how it is written. No more is allocated than the data or the budget allows. */
export function readGids(holder: Part, layer: Part, count: number, budget: Budget): Uint32Array {
  const { data } = holder.fields;
  if (Array.isArray(data)) return fromList(data, count, holder);
  if (layer.word("encoding", ["csv", "base64"]) === "csv") return fromCsv(holder.text("data"), count, holder);
  const bytes = unpack(holder, layer, 4 * count, budget);
  expect(bytes.length > 4 * count ? Math.ceil(bytes.length / 4) : Math.floor(bytes.length / 4), count, holder);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const gids = new Uint32Array(count);
  for (let cell = 0; cell < count; cell++) gids[cell] = view.getUint32(4 * cell, true);
  return gids;
}

function expect(found: number, count: number, holder: Part): void {
  if (found < count) holder.fail(`its data is cut short: it has ${figure(found)} of ${figure(count)} tiles`);
  if (found > count) holder.fail(`its data has more than the ${figure(count)} tiles that its size allows`);
}

const refuse = (value: unknown, cell: number, holder: Part): never =>
  holder.fail(`entry ${figure(cell + 1)} of its data is ${quote(value)}, which is no tile's number`);

function fromList(list: readonly unknown[], count: number, holder: Part): Uint32Array {
  expect(list.length, count, holder);
  const gids = new Uint32Array(count);
  for (let cell = 0; cell < count; cell++) {
    const gid = numberOf(list[cell]);
    gids[cell] = isGid(gid) ? gid : refuse(list[cell], cell, holder);
  }
  return gids;
}

/** Commas and spaces both part the numbers, so a row may end with either. */
function fromCsv(text: string, count: number, holder: Part): Uint32Array {
  const gids = new Uint32Array(Math.min(count, text.length));
  let found = 0;
  for (let at = 0; at < text.length && found <= count; at++) {
    let code = text.charCodeAt(at);
    if (code <= SPACE || code === COMMA) continue;
    const start = at;
    const sign = code === MINUS ? -1 : 1;
    if (sign < 0) code = text.charCodeAt(++at);
    let gid = 0;
    do {
      gid = code >= ZERO && code <= ZERO + 9 ? 10 * gid + code - ZERO : Number.NaN;
      code = ++at < text.length ? text.charCodeAt(at) : SPACE;
    } while (code > SPACE && code !== COMMA);
    if (!isGid(sign * gid)) refuse(text.slice(start, at), found, holder);
    gids[found++] = sign * gid;
  }
  expect(found, count, holder);
  return gids;
}

function unpack(holder: Part, layer: Part, size: number, budget: Budget): Uint8Array {
  const text = holder.text("data").replace(/\s+/g, "");
  let packed: Uint8Array;
  try {
    packed = fromBase64(text);
  } catch {
    return holder.fail("its data is cut short, or is not base64");
  }
  if (!layer.has("compression")) return packed;
  const compression = layer.word("compression", ["zlib", "gzip", "zstd"]);
  budget.inflate(size, holder);
  try {
    return INFLATERS[compression](packed, size);
  } catch {
    return holder.fail(`its ${compression} data is cut short, damaged, or more than its ${figure(size / 4)} tiles`);
  }
}
