// Maps that an editor saved, while the members under their group pick from them.

import type { Box, MapFile, Marked, Source, Stamp } from "@tagcade/model";

/** A tile or a thing, with its places measured from the map's corner. */
export interface Piece extends Pick<Marked, "values" | "solid"> {
  readonly layer: number;
  readonly box: Box;
  /** Absent if nothing is drawn of it. Its `tile` is an index into the file's. */
  readonly stamp: Stamp | undefined;
}

/** What a member selects. With both, both must match. */
export interface Choice {
  readonly kind?: string | undefined;
  readonly layer?: string | undefined;
}

/** One `<map path>`. */
export class SavedMap {
  /** For each layer, the cells and the things that members stand for, and so draw. */
  readonly taken: readonly { readonly cells: Set<number>; readonly things: Set<number> }[];
  /** The index in the definition of each tile that is drawn, by that in the file. */
  readonly used = new Map<number, number>();

  /** `index` is its place among the definition's maps. */
  constructor(
    readonly file: MapFile,
    readonly name: string,
    readonly index: number,
    readonly source: Source,
  ) {
    this.taken = file.layers.map(() => ({ cells: new Set(), things: new Set() }));
  }

  /** Layer by layer: tiles in reading order, and things in that of the file. It gives up once it has more than `most`. */
  take({ kind, layer: named }: Choice, most: number): Piece[] {
    const { tiles, layers } = this.file;
    const pieces: Piece[] = [];
    const fits = tiles.map((tile) => kind === undefined || tile.kind === kind);
    layers.forEach(({ names, isHidden, grid, things }, layer) => {
      if (named !== undefined && !names.includes(named)) return;
      const taken = this.taken[layer];
      for (let cell = 0; grid && cell < grid.cells.length && pieces.length <= most; cell++) {
        const index = (grid.cells[cell] ?? 0) - 1;
        const tile = index >= 0 && fits[index] ? tiles[index] : undefined;
        if (!tile) continue;
        const [x, y] = [
          grid.x + (cell % grid.columns) * grid.width,
          grid.y + Math.floor(cell / grid.columns) * grid.height,
        ];
        const box = shifted(tile.box, x, y);
        const stamp = isHidden ? undefined : { ...box, tile: index };
        pieces.push({ layer, box, stamp, values: tile.values, solid: tile.solid && shifted(tile.solid, x, y) });
        taken?.cells.add(cell);
      }
      things.forEach((thing, index) => {
        if (thing.isScenery || (kind !== undefined && thing.kind !== kind)) return;
        pieces.push({ ...thing, layer, stamp: isHidden ? undefined : thing.stamp });
        taken?.things.add(index);
      });
    });
    return pieces;
  }

  /** Keeps one of the file's tiles in the definition, and gives its index there. */
  use(tile: number): number {
    const index = this.used.get(tile) ?? this.used.size;
    this.used.set(tile, index);
    return index;
  }

  /** All that a `kind` or a `layer` could select in it. */
  namesOf(what: keyof Choice): string[] {
    const { tiles, layers } = this.file;
    if (what === "layer") return layers.flatMap(({ names }) => names);
    return [tiles, ...layers.map(({ things }) => things)].flat().flatMap(({ kind }) => kind || []);
  }
}

export const shifted = <Shifted extends Box>(box: Shifted, x: number, y: number): Shifted => ({
  ...box,
  x: box.x + x,
  y: box.y + y,
});

/** The saved maps of a group, and its name. */
export interface SavedMaps {
  readonly level: string;
  readonly list: readonly SavedMap[];
}
