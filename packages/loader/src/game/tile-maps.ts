import { toBase64 } from "@exodus/bytes/base64.js";
import type { GameDefinition, Grid, LayerFile, MapLayer, Stamp, StateDefinition, Tile, TileMap } from "@tagcade/model";
import type { LaidMaps } from "../groups/expand.js";
import type { SavedMap } from "../groups/saved-maps.js";
import type { Pictures } from "../pictures/pictures.js";
import { defined, some } from "./defined.js";
import type { ExpandedGame } from "./expanded-game.js";

/** What is drawn of the saved maps, once the members have taken their pieces, and which states draw each. */
export function defineMaps(
  laid: readonly LaidMaps[],
  states: readonly StateDefinition[],
  pictures: Pictures,
  game: ExpandedGame,
): Pick<GameDefinition, "maps" | "states"> {
  const all = laid.flatMap((holder) => holder.maps.list.flatMap((map) => ("file" in map ? { map, holder } : [])));
  return {
    maps: all.map(({ map, holder }) => defineMap(map, holder, pictures, game)),
    states: states.map((state) => {
      game.spend(all.length, state.source);
      const drawn = new Set([...state.shows, ...(state.still ?? [])]);
      const maps = all.flatMap(({ map, holder }) => (holder.groups.some((name) => drawn.has(name)) ? map.index : []));
      return { ...state, ...some("maps", maps) };
    }),
  };
}

function defineMap(map: SavedMap, { maps, body, start }: LaidMaps, pictures: Pictures, game: ExpandedGame): TileMap {
  const { file, source } = map;
  const [x = 0, y = 0] = [body.x, body.y].map((node) => {
    const value = game.starting.value(node ?? 0);
    if (typeof value === "number" && !node?.tag.startsWith("c")) return value;
    const message = "a map's corner is at its group's x and y, which must be known at load";
    game.report.add("not-constant", node?.source ?? source, message);
    return Number.NaN;
  });
  game.spend(
    file.layers.reduce((sum, { things, grid }) => sum + 1 + things.length + ((grid?.cells.length ?? 0) >> 5), 0),
    source,
  );
  const layers = file.layers.map((layer, index) => defineLayer(layer, index, map));
  const tiles = [...map.used.keys()].flatMap((index): Tile | [] => {
    const tile = file.tiles[index];
    if (!tile) return [];
    const { box, clear, isTransposed, flipsX, flipsY } = tile;
    const frames = tile.frames.map((frame) => ({
      ...frame,
      picture: pictures.indexOfFile(frame.picture.file, source),
    }));
    return defined({ frames, box, clear, isTransposed, flipsX, flipsY });
  });
  const number = maps.list.length > 1 ? (maps.list as readonly unknown[]).indexOf(map) + 1 : undefined;
  return defined({ name: maps.level, before: start, number, position: { x, y }, origin: file.origin, tiles, layers });
}

function defineLayer(layer: LayerFile, index: number, map: SavedMap): MapLayer {
  const { depth, opacity, tint, parallax, isHidden, grid, things } = layer;
  const taken = map.taken[index];
  const stamps = things
    .filter((_, at) => !isHidden && !taken?.things.has(at))
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .flatMap(({ stamp }): Stamp | [] => (stamp ? defined({ ...stamp, tile: map.use(stamp.tile) }) : []));
  const drawn = grid && !isHidden ? defineGrid(grid, taken?.cells ?? [], map) : undefined;
  return defined({ depth, opacity, tint, parallax, grid: drawn, stamps });
}

/** Undefined if none of its cells is drawn. */
function defineGrid(grid: Grid<Uint32Array>, taken: Iterable<number>, map: SavedMap): Grid | undefined {
  const cells = grid.cells.slice();
  for (const cell of taken) cells[cell] = 0;
  const bytes = new Uint8Array(3 * cells.length);
  const numbers = new Uint32Array(map.file.tiles.length + 1);
  for (let cell = 0; cell < cells.length; cell++) {
    const given = cells[cell];
    if (!given) continue;
    const number = numbers[given] || map.use(given - 1) + 1;
    numbers[given] = number;
    bytes[3 * cell] = number >> 16;
    bytes[3 * cell + 1] = number >> 8;
    bytes[3 * cell + 2] = number;
  }
  return numbers.some(Boolean) ? defined({ ...grid, cells: toBase64(bytes) }) : undefined;
}
