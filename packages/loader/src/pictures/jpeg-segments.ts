export interface Segment {
  readonly marker: number;
  /** What follows its length. */
  readonly body: Uint8Array;
}

/** The segments of a JPEG. What comes after the first scan's is not to be trusted. */
export function* segmentsOf(bytes: Uint8Array): Generator<Segment> {
  for (let at = 2; at + 4 <= bytes.length; ) {
    const marker = bytes[at + 1] ?? 0;
    // Some writers leave filler between segments.
    if (bytes[at] !== 0xff || marker === 0xff || marker === 0) at++;
    else {
      const end = at + 2 + 256 * (bytes[at + 2] ?? 0) + (bytes[at + 3] ?? 0);
      yield { marker, body: bytes.subarray(at + 4, end) };
      at = end;
    }
  }
}

/** C0 to CF start a frame, but for three that are tables. */
export function startsFrame(marker: number): boolean {
  return marker >> 4 === 0xc && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc;
}
