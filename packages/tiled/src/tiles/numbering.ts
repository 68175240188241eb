// What the global tile ids of one file stand for.

import type { Linked } from "../syntax/linked.js";
import { type Part, quote } from "../syntax/part.js";
import type { Cutting } from "./pictures.js";
import { readTileset, type Tileset } from "./tileset.js";

/** The flags of a gid, once they are shifted down. The lowest turns only hexagonal tiles. */
export const [FLIPS_X, FLIPS_Y, TRANSPOSED] = [8, 4, 2];
export const ID_BITS = 0x0fff_ffff;

/** A tile of a tileset, turned one way. */
export interface Turned {
  readonly tileset: Tileset;
  readonly id: number;
  readonly flags: number;
  readonly cutting: Cutting;
}

/** Fails at the place that it is given, if no tileset has the tile. */
export type Numbering = (gid: number, place: () => Part) => Turned;

export async function readNumbering(listed: readonly Part[], linked: Linked<Tileset>): Promise<Numbering> {
  const ranges: { first: number; tileset: Tileset }[] = [];
  for (const [index, part] of listed.entries()) {
    const first = part.at(`tileset ${index + 1}`).whole("firstgid", 1, index === 0 ? 1 : undefined);
    const tileset = await (part.has("source") ? linked(part.text("source"), part) : readTileset(part));
    ranges.push({ first, tileset });
  }
  ranges.sort((a, b) => a.first - b.first);

  function rangeOf(number: number): (typeof ranges)[number] | undefined {
    let [low, high] = [0, ranges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ranges[middle]?.first ?? 0) <= number) low = middle + 1;
      else high = middle;
    }
    return ranges[low - 1];
  }

  return (gid, place) => {
    const number = gid & ID_BITS;
    const { first, tileset } = rangeOf(number) ?? place().fail(`no tileset has the tile ${number}`);
    const id = number - first;
    const cutting =
      tileset.cut(id) ??
      place().fail(`no tileset has the tile ${number}, which would be tile ${id} of ${quote(tileset.name)}`);
    return { tileset, id, cutting, flags: (gid >>> 28) & (FLIPS_X | FLIPS_Y | TRANSPOSED) };
  };
}
