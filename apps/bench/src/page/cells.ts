import {
  CELL,
  columnAt,
  FRAMES_A_LEG,
  FRAMES_A_PAN,
  HEIGHT,
  SHEET,
  type Show,
  travelAt,
  VIEW,
  WIDTH,
} from "../scenes/show.js";

/** Draws a cell of the sheet at a whole pixel of the canvas. */
export type DrawCell = (cell: number, x: number, y: number) => void;

function drawSprites({ sprites }: Show, frame: number, draw: DrawCell): void {
  const [travel, column] = [travelAt(frame, FRAMES_A_LEG), columnAt(frame)];
  for (const { x, y, vx, vy, row } of sprites)
    draw(row * SHEET + column, Math.round(x + vx * travel), Math.round(y + vy * travel));
}

/** Only the tiles that are in view. */
function drawMap({ layers }: Show, frame: number, draw: DrawCell): void {
  const travel = travelAt(frame, FRAMES_A_PAN);
  const [left, top] = [VIEW.x + VIEW.vx * travel, VIEW.y + VIEW.vy * travel];
  for (const rows of layers) {
    for (let row = Math.floor(top / CELL); row * CELL < top + HEIGHT; row++) {
      for (let column = Math.floor(left / CELL); column * CELL < left + WIDTH; column++) {
        const cell = rows[row]?.[column] ?? -1;
        if (cell >= 0) draw(cell, column * CELL - left, row * CELL - top);
      }
    }
  }
}

/** Moves, animates and culls for a peer, in plain loops, so that it has only to draw. */
export function drawCells(show: Show, frame: number, draw: DrawCell): void {
  drawMap(show, frame, draw);
  drawSprites(show, frame, draw);
}
