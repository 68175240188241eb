import type { Box, Thing, Vector } from "@tagcade/model";
import type { Chunk } from "../cells/chunks.js";
import { readGids } from "../cells/gids.js";
import { RECORD } from "../syntax/budget.js";
import type { Part } from "../syntax/part.js";
import { around, shifted } from "../tiles/boxes.js";
import { ID_BITS } from "../tiles/numbering.js";
import type { Content, Reading } from "./reading.js";

/** A grid of no more cells than this is kept however empty it is. */
const SMALL_GRID = 2 ** 16;
/** So is one that is no more than this many times as large as its chunks. */
const SPREAD = 8;

/** A chunk whose cells are as a grid's. */
interface Filled extends Box {
  readonly cells: Uint32Array;
  /** How many of them are not empty. */
  readonly count: number;
}

/** `offset` is where the map's cell 0, 0 lies for this layer. */
export function readTileLayer(
  layer: Part,
  chunks: readonly Chunk[],
  offset: Vector<number>,
  reading: Reading,
): Content {
  const { cell, runsLeft, runsUp, budget } = reading;
  const known = new Map<number, number>();
  const filled: Filled[] = [];
  for (const chunk of chunks) {
    const cells = readGids(chunk.holder, layer, chunk.width * chunk.height, budget);
    const count = renumber(cells, chunk, known, reading);
    if (count > 0) filled.push({ ...chunk, cells, count });
  }
  const whole = around(filled);
  if (!whole) return { things: [] };
  const { width: columns, height: rows } = whole;
  const count = filled.reduce((sum, chunk) => sum + chunk.count, 0);
  const written = filled.reduce((sum, chunk) => sum + chunk.cells.length, 0);
  const isSparse = columns * rows > Math.max(SMALL_GRID, SPREAD * written, RECORD * count);
  budget.keep(isSparse ? RECORD * count : columns * rows, layer);
  if (isSparse) return { things: scatter(filled, offset, reading) };
  const corner = { x: offset.x + whole.x * cell.width, y: offset.y + whole.y * cell.height };
  const order = { ...(runsLeft && { runsLeft }), ...(runsUp && { runsUp }) };
  return { grid: { ...corner, ...cell, columns, rows, ...order, cells: join(filled, whole) }, things: [] };
}

/** Turns gids into a grid's numbers, in place, and counts those that are not empty. */
function renumber(cells: Uint32Array, chunk: Chunk, known: Map<number, number>, reading: Reading): number {
  const { holder, x, y, width } = chunk;
  function learn(gid: number, at: number): number {
    const place = (): Part => holder.at(`cell ${x + (at % width)}, ${y + Math.floor(at / width)}`);
    const number = reading.palette.indexOf(reading.numbering(gid, place), holder) + 1;
    known.set(gid, number);
    return number;
  }
  let [count, last, number] = [0, 0, 0];
  for (let at = 0; at < cells.length; at++) {
    const gid = (cells[at] ?? 0) | 0;
    if (gid !== last) number = gid & ID_BITS ? (known.get(gid) ?? learn(gid, at)) : 0;
    last = gid;
    cells[at] = number;
    if (number > 0) count++;
  }
  return count;
}

function join(chunks: readonly Filled[], whole: Box): Uint32Array {
  if (chunks.length === 1 && chunks[0]) return chunks[0].cells;
  const joined = new Uint32Array(whole.width * whole.height);
  for (const { x, y, width, height, cells } of chunks) {
    for (let row = 0; row < height; row++)
      joined.set(cells.subarray(row * width, (row + 1) * width), (y - whole.y + row) * whole.width + x - whole.x);
  }
  return joined;
}

/** Where chunks lie far apart, each tile is a thing: listed in reading order, and ranked in the order of drawing. */
function scatter(chunks: readonly Filled[], offset: Vector<number>, reading: Reading): Thing[] {
  const { cell, runsLeft, runsUp, palette } = reading;
  const spots: { column: number; row: number; tile: number; rank: number }[] = [];
  for (const { x, y, width, cells } of chunks) {
    cells.forEach((number, at) => {
      if (number > 0)
        spots.push({ column: x + (at % width), row: y + Math.floor(at / width), tile: number - 1, rank: 0 });
    });
  }
  spots.sort((a, b) => (a.row - b.row) * (runsUp ? -1 : 1) || (a.column - b.column) * (runsLeft ? -1 : 1));
  for (const [rank, spot] of spots.entries()) spot.rank = rank;
  spots.sort((a, b) => a.row - b.row || a.column - b.column);
  return spots.flatMap(({ column, row, tile, rank }): Thing | [] => {
    const entry = palette.tiles[tile];
    if (!entry) return [];
    const [x, y] = [offset.x + column * cell.width, offset.y + row * cell.height];
    const { kind, values, solid } = entry;
    const box = shifted(entry.box, x, y);
    return { box, stamp: { ...box, tile }, rank, kind, values, solid: solid && shifted(solid, x, y) };
  });
}
