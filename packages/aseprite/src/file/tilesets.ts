import type { Size } from "@tagcade/model";
import type { Cursor } from "./cursor.js";
import type { Inflate } from "./inflate.js";
import type { Depth } from "./sprite.js";
import { quote } from "./wording.js";

/** Its size is that of one tile. */
export interface Tileset extends Size {
  readonly id: number;
  readonly name: string;
  readonly count: number;
  /** In the first files with tilemaps, tile 0 is a tile like any other. */
  readonly isZeroEmpty: boolean;
  /** Inflates them, once. A tileset that no layer shows is never asked. */
  pixels(): Uint8Array;
}

const EXTERNAL = 1;
const EMBEDDED = 2;
const ZERO_IS_EMPTY = 4;

export function readTileset(cursor: Cursor, depth: Depth, inflate: Inflate): Tileset {
  const [id, flags, count] = [cursor.dword(), cursor.dword(), cursor.dword()];
  const [width, height] = [cursor.word(), cursor.word()];
  cursor.skip(16);
  const name = cursor.text();
  if (flags & EXTERNAL) cursor.skip(8);
  const packed = flags & EMBEDDED && count > 0 ? cursor.bytes(cursor.dword()) : undefined;
  const what = (): string => `the tileset ${quote(name)}`;

  function unpack(): Uint8Array {
    if (!width || !height) cursor.fail(`the tiles of ${what()} are ${width} by ${height}, which is empty`);
    if (packed) return inflate(cursor, packed, count * width * height * depth, what);
    if (flags & EXTERNAL)
      cursor.fail(`${what()} is in an external file, which is not read: keep its tiles in this one`);
    return count === 0 ? new Uint8Array() : cursor.fail(`${what()} has no pixels`);
  }

  let pixels: Uint8Array | undefined;
  return {
    id,
    name,
    count,
    width,
    height,
    isZeroEmpty: (flags & ZERO_IS_EMPTY) !== 0,
    pixels: () => (pixels ??= unpack()),
  };
}
