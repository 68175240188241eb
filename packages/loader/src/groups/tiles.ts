import type { Draft, Standing } from "./draft.js";
import type { Tile, TileMap } from "./maps.js";

/** The maps of a group, and its name. */
export interface Maps {
  readonly level: string;
  readonly list: readonly TileMap[];
}

/**
 * The object that stands on each map's tile of this number. One that the first map does not need is spare. `tiles` has
 * those of its symbols, for each map.
 */
export function standOn({ level, list }: Maps, tiles: readonly (readonly Tile[])[], step: number, draft: Draft): Draft {
  const standings = list.map(({ gap }, map): Standing | undefined => {
    const tile = tiles[map]?.[step];
    return tile && { gap, across: tile.column, down: tile.row };
  });
  const spare = step - (tiles[0]?.length ?? 0);
  const start = standings[0] ?? { across: spare, down: spare, isSpare: true };
  return { ...draft, ...start, ...(list.length > 1 && { layout: { level, standings } }) };
}
