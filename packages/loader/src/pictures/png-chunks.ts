const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

/** The chunks that decide a PNG's pixels. The rest, colour profiles and animation among them, are never unpacked. */
export interface Chunks {
  readonly header: Uint8Array;
  readonly palette: Uint8Array | undefined;
  readonly transparency: Uint8Array | undefined;
  /** All the IDAT chunks, joined. */
  readonly data: Uint8Array;
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function readChunks(bytes: Uint8Array): Chunks {
  const view = viewOf(bytes);
  const single = new Map<string, Uint8Array>();
  const data: Uint8Array[] = [];
  for (let at = SIGNATURE.length; !single.has("IEND"); ) {
    if (at + 12 > bytes.length) throw new Error("it has no end");
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if ((at === SIGNATURE.length) !== (type === "IHDR")) throw new Error("its header is out of place");
    const body = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    if (type === "IDAT") data.push(body);
    else single.set(type, body);
    at += 12 + body.length;
  }
  const header = single.get("IHDR") ?? new Uint8Array();
  return { header, palette: single.get("PLTE"), transparency: single.get("tRNS"), data: concat(data) };
}

/** A PNG of only a header and data. Its checksums are zero, and fast-png does not read them. */
export function barePng(header: Uint8Array, data: Uint8Array): Uint8Array {
  const chunk = (type: string, body: Uint8Array): Uint8Array[] => {
    const start = Uint8Array.from(`0000${type}`, (letter) => letter.charCodeAt(0));
    viewOf(start).setUint32(0, body.length);
    return [start, body, new Uint8Array(4)];
  };
  return concat([SIGNATURE, ...chunk("IHDR", header), ...chunk("IDAT", data), ...chunk("IEND", new Uint8Array())]);
}

export function concat(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
