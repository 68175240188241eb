import type { Cursor } from "./cursor.js";
import type { Inflate } from "./inflate.js";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, NO_TILE, TILE, type Tilemap } from "./sprite.js";
import type { Tileset } from "./tilesets.js";
import { quote } from "./wording.js";

/** How the first files with tilemaps mark an empty cell. Some later ones still hold it. */
const OLD_EMPTY = 0xffffffff;

/** Reads the rest of a cel that is a tilemap. */
export function readTilemap(cursor: Cursor, tileset: Tileset, inflate: Inflate, what: () => string): Tilemap {
  const [columns, rows, bits] = [cursor.word(), cursor.word(), cursor.word()];
  const [idMask, xMask, yMask, diagonalMask] = [cursor.dword(), cursor.dword(), cursor.dword(), cursor.dword()];
  cursor.skip(10);
  if (![8, 16, 32].includes(bits)) cursor.fail(`a tile of ${what()} has ${bits} bits, and must have 8, 16 or 32`);
  const tiles = { width: tileset.width, height: tileset.height, pixels: tileset.pixels() };
  const count = columns * rows;
  const stride = bits / 8;
  const data = count > 0 ? inflate(cursor, cursor.bytes(cursor.left), count * stride, what) : new Uint8Array();
  const idShift = 31 - Math.clz32(idMask & -idMask);

  const cells = new Int32Array(count).fill(NO_TILE);
  for (let at = 0; at < count; at++) {
    let value = 0;
    for (let byte = stride - 1; byte >= 0; byte--) value = 256 * value + data[at * stride + byte];
    const id = (value & idMask) >>> idShift;
    if (value === OLD_EMPTY || (id === 0 && tileset.isZeroEmpty)) continue;
    if (id >= tileset.count)
      cursor.fail(
        `${what()} has the tile ${id} in column ${at % columns} of row ${Math.floor(at / columns)}, ` +
          `and the tileset ${quote(tileset.name)} has only ${tileset.count}`,
      );
    cells[at] =
      id * TILE +
      (value & xMask ? FLIP_X : 0) +
      (value & yMask ? FLIP_Y : 0) +
      (value & diagonalMask ? FLIP_DIAGONAL : 0);
  }
  return { width: columns * tiles.width, height: rows * tiles.height, columns, cells, tiles };
}
