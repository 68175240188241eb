import type { GameDefinition, MapLayer, TileMap, Vector } from "@tagcade/model";
import type { Canvas } from "../../drawing/drawing.js";
import type { Brush } from "./brush.js";
import { createGridPainter, type Fit, fitOf } from "./grids.js";
import { Palette } from "./palette.js";
import { createStampPainter } from "./stamps.js";

/** About the most items that repeating stamps make of one map, and the most and the least that one of them may have. */
const COPIES_A_MAP = 1 << 18;
const MOST_COPIES = 1 << 15;
const LEAST_COPIES = 16;

/** One layer of one map, ready to be drawn. */
export interface Layer {
  readonly style: MapLayer;
  /** Its turn at equal depths, where each object's is its index. It lies between two of those. */
  readonly turn: number;
  readonly palette: Palette;
  /** Its scroll while the view's corner is at 0, 0. */
  readonly drift: Vector<number>;
  scrollAt(corner: Vector<number>): Vector<number>;
  draw(canvas: Canvas, time: number): void;
}

/** By map, and then by layer. The maps are in file order, which has outer groups' first. */
export function createLayers(definition: GameDefinition): Layer[][] {
  const { maps = [] } = definition;
  const total = maps.reduce((sum, { layers }) => sum + layers.length, 0);
  let count = 0;
  return maps.map((map) => layersOf(definition, map, () => map.before - 1 + ++count / (total + 1)));
}

function memo<Key, Made>(known: Map<Key, Made>, key: Key, make: () => Made): Made {
  const made = known.get(key) ?? make();
  known.set(key, made);
  return made;
}

function layersOf({ window, pictures }: GameDefinition, map: TileMap, nextTurn: () => number): Layer[] {
  const { name, position, origin, tiles, layers } = map;
  const palettes = new Map<string | undefined, Palette>();
  const fits = new Map<string, Fit>();
  const repeating = layers.reduce((sum, { stamps }) => sum + stamps.filter(({ repeats }) => repeats).length, 0);
  const mostCopies = Math.max(LEAST_COPIES, Math.min(MOST_COPIES, COPIES_A_MAP / repeating));

  function paintersOf({ grid, stamps }: MapLayer): ((brush: Brush) => void)[] {
    const fit = grid && memo(fits, `${grid.width} ${grid.height}`, () => fitOf(tiles, grid));
    return [
      ...(grid && fit ? [createGridPainter(grid, tiles, fit)] : []),
      ...(stamps.length > 0 ? [createStampPainter(stamps, mostCopies)] : []),
    ];
  }

  return layers.map((style) => {
    const { opacity, tint, parallax } = style;
    const palette = memo(palettes, tint, () => new Palette(pictures, tiles, tint));
    const drift = {
      x: (1 - parallax.x) * (position.x + origin.x - window.width / 2),
      y: (1 - parallax.y) * (position.y + origin.y - window.height / 2),
    };
    const scrollAt = (corner: Vector<number>): Vector<number> =>
      parallax.x === 1 && parallax.y === 1
        ? corner
        : { x: corner.x * parallax.x + drift.x + 0, y: corner.y * parallax.y + drift.y + 0 };
    /** Made when it is first drawn, so that a game that nobody watches indexes nothing. */
    let painters: ReturnType<typeof paintersOf> | undefined;

    function draw({ corner, items }: Canvas, time: number): void {
      const moved = scrollAt(corner);
      const [x, y] = [position.x - moved.x, position.y - moved.y];
      if (opacity === 0 || !Number.isFinite(x + y)) return;
      const scroll = moved.x !== 0 || moved.y !== 0 ? moved : undefined;
      painters ??= paintersOf(style);
      for (const paint of painters) paint({ name, palette, opacity, x, y, scroll, time, window, items });
    }
    return { style, turn: nextTurn(), palette, drift, scrollAt, draw };
  });
}
