import type { Box, Grid, Size, Tile } from "@tagcade/model";
import { cellAt } from "../../definition/cells.js";
import { type BoxTree, createBoxTree, type Edges } from "./box-tree.js";
import { type Brush, itemOf } from "./brush.js";

/** A tile that sticks out by more cells than this is far-reaching, and is found through a tree. */
const MOST_NEAR = 2;

/** How a map's tiles lie in cells of one size. */
export interface Fit {
  /** By what a cell holds: 1 for a tile that is far-reaching. */
  readonly isFar: Uint8Array;
  /** The box around all the others, from a cell's corner. */
  readonly near: Edges;
}

const edgesOf = ({ x, y, width, height }: Box, left = 0, top = 0): Edges => [
  left + x,
  top + y,
  left + x + width,
  top + y + height,
];

export function fitOf(tiles: readonly Tile[], { width, height }: Size): Fit {
  const isFar = new Uint8Array(tiles.length + 1);
  let near: Edges = [0, 0, width, height];
  tiles.forEach(({ box }, tile) => {
    const [left, top, right, bottom] = edgesOf(box);
    if (Math.max(-left / width, -top / height, right / width - 1, bottom / height - 1) > MOST_NEAR) isFar[tile + 1] = 1;
    else near = [Math.min(near[0], left), Math.min(near[1], top), Math.max(near[2], right), Math.max(near[3], bottom)];
  });
  return { isFar, near };
}

const NONE = new Int32Array(0);

/** Gives what draws the cells of a grid that show. A cell's turn is its place in the order of drawing. */
export function createGridPainter(grid: Grid, tiles: readonly Tile[], { isFar, near }: Fit): (brush: Brush) => void {
  const { columns, rows, width, height, cells, runsLeft, runsUp } = grid;
  // Each of these two is its own inverse.
  const columnAt = (across: number): number => (runsLeft ? columns - 1 - across : across);
  const rowAt = (down: number): number => (runsUp ? rows - 1 - down : down);
  const columnOf = (turn: number): number => columnAt(turn % columns);
  const rowOf = (turn: number): number => rowAt(Math.floor(turn / columns));
  const heldAt = (turn: number): number => cellAt(cells, rowOf(turn) * columns + columnOf(turn));
  const findFar = isFar.includes(1) ? indexFar() : undefined;

  /** The rows that have been in view. Numbers are quicker to read than base64. */
  const decoded = new Array<Int32Array | undefined>(rows);

  function decodeRow(row: number): Int32Array {
    const line = new Int32Array(columns);
    for (let column = 0; column < columns; column++) line[column] = cellAt(cells, row * columns + column);
    decoded[row] = line;
    return line;
  }

  function indexFar(): BoxTree | undefined {
    const turns: number[] = [];
    for (let down = 0; down < rows; down++)
      for (let across = 0; across < columns; across++)
        if (isFar[cellAt(cells, rowAt(down) * columns + columnAt(across))]) turns.push(down * columns + across);
    if (turns.length === 0) return undefined;
    return createBoxTree(turns, (turn) =>
      edgesOf(tiles[heldAt(turn) - 1].box, columnOf(turn) * width, rowOf(turn) * height),
    );
  }

  function drawCell(brush: Brush, tile: number, column: number, row: number): void {
    const { box } = tiles[tile];
    const x = brush.x + (grid.x + column * width + box.x);
    const y = brush.y + (grid.y + row * height + box.y);
    if (x >= brush.window.width || y >= brush.window.height || x + box.width <= 0 || y + box.height <= 0) return;
    const picture = brush.palette.pictureOf(tile, brush.time);
    brush.items.push(itemOf(brush, picture, brush.opacity, x, y, box.width, box.height));
  }

  const drawTurn = (brush: Brush, turn: number): void => drawCell(brush, heldAt(turn) - 1, columnOf(turn), rowOf(turn));

  return (brush) => {
    const [left, top] = [-brush.x - grid.x, -brush.y - grid.y];
    const [right, bottom] = [left + brush.window.width, top + brush.window.height];
    const [firstAcross, lastAcross] = span((left - near[2]) / width, (right - near[0]) / width, columns, runsLeft);
    const [firstDown, lastDown] = span((top - near[3]) / height, (bottom - near[1]) / height, rows, runsUp);
    const far = findFar?.([left, top, right, bottom]) ?? NONE;
    let next = 0;
    for (let down = firstDown; down <= lastDown && firstAcross <= lastAcross; down++) {
      const row = rowAt(down);
      const line = decoded[row] ?? decodeRow(row);
      for (let across = firstAcross; across <= lastAcross; across++) {
        const column = columnAt(across);
        const held = line[column];
        if (held === 0 || isFar[held] === 1) continue;
        while (next < far.length && far[next] < down * columns + across) drawTurn(brush, far[next++]);
        drawCell(brush, held - 1, column, row);
      }
    }
    while (next < far.length) drawTurn(brush, far[next++]);
  };
}

/** The first and the last of so many cells that lie between two places, counted in the order of drawing. */
function span(from: number, to: number, count: number, isBackward: boolean | undefined): [number, number] {
  const first = Math.max(0, Math.min(count, Math.floor(from))) | 0;
  const last = Math.max(-1, Math.min(count - 1, Math.floor(to))) | 0;
  return isBackward ? [count - 1 - last, count - 1 - first] : [first, last];
}
