import type { Board } from "./board.js";
import type { Brush } from "./brushes.js";
import { frameAt } from "./frames.js";
import { type Cells, EMPTY } from "./rows.js";
import { isWithin, lineBetween, type Point, painted, placesOf, regionAt, symbolAt } from "./strokes.js";
import { ERASER, type Subject } from "./subject.js";

export type Tool = "pencil" | "fill" | "move";

/** What the hand holds, and who hears of what it does. */
export interface Grip {
  subject(): Subject | undefined;
  tool(): Tool;
  brush(): Brush | undefined;
  /** A stroke is over, and has changed something. */
  onStroke(cells: Cells): void;
  /** A cell's symbol was picked up. */
  onPick(symbol: string): void;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A fill stays in its frame, and a member that can stand only once is moved. */
function stroked({ frames }: Subject, cells: Cells, tool: Tool, brush: Brush, from: Point, to: Point): Cells {
  const { symbol, isSingle } = brush;
  if (isSingle) {
    const isThere = !isWithin(cells, to) || symbolAt(cells, to) === symbol;
    return isThere ? cells : painted(painted(cells, placesOf(cells, [symbol]), EMPTY), [to], symbol);
  }
  const columns = cells[0]?.length ?? 0;
  const isInFrame = (point: Point): boolean =>
    !frames || frameAt(point, frames, columns) === frameAt(to, frames, columns);
  return painted(cells, tool === "fill" ? regionAt(cells, to, isInFrame) : lineBetween(from, to), symbol);
}

/** Paints on a board with a mouse, a finger or the keys. */
export function attachHand(board: Board, grip: Grip): void {
  const { canvas, element } = board;
  let stroke: { readonly pointerId: number; readonly brush: Brush; at: Point; cells: Cells } | undefined;

  function extend(event: PointerEvent): void {
    const subject = grip.subject();
    const at = board.pointAt(event);
    board.cursor = event.pointerType === "touch" ? undefined : at;
    if (!subject || stroke?.pointerId !== event.pointerId) {
      board.draw();
      return;
    }
    if (grip.tool() === "move") {
      element.scrollBy(-event.movementX, -event.movementY);
      return;
    }
    // What is only dragged over is not rubbed out by a member on its way.
    const base = stroke.brush.isSingle && isWithin(subject.cells, at) ? subject.cells : stroke.cells;
    Object.assign(stroke, { at, cells: stroked(subject, base, grip.tool(), stroke.brush, stroke.at, at) });
    board.show(subject, stroke.cells);
  }

  function finish({ pointerId, type }: PointerEvent): void {
    const subject = grip.subject();
    if (!subject || stroke?.pointerId !== pointerId) return;
    const { cells } = stroke;
    stroke = undefined;
    if (type === "pointerup" && cells !== subject.cells) grip.onStroke(cells);
    else board.show(subject, subject.cells);
  }

  canvas.addEventListener("pointerdown", (event) => {
    const [subject, at] = [grip.subject(), board.pointAt(event)];
    const brush = event.button === 2 ? ERASER : grip.brush();
    if (!subject || !brush || stroke || event.button === 1) return;
    if (event.altKey) return grip.onPick(symbolAt(subject.cells, at));
    stroke = { pointerId: event.pointerId, brush, at, cells: subject.cells };
    canvas.setPointerCapture(event.pointerId);
    extend(event);
  });
  canvas.addEventListener("pointermove", extend);
  canvas.addEventListener("pointerup", finish);
  canvas.addEventListener("pointercancel", finish);
  canvas.addEventListener("pointerleave", () => Object.assign(board, { cursor: undefined }).draw());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("keydown", (event) => {
    const [subject, at = [0, 0] as const] = [grip.subject(), board.cursor];
    const way = ARROWS[event.key];
    const brush = ["Delete", "Backspace"].includes(event.key)
      ? ERASER
      : [" ", "Enter"].includes(event.key) && grip.brush();
    if (!subject || !(way || brush) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const next: Point = way && board.cursor ? [at[0] + way[0], at[1] + way[1]] : at;
    if (isWithin(subject.cells, next)) board.moveTo(next);
    const cells = brush ? stroked(subject, subject.cells, grip.tool(), brush, at, at) : subject.cells;
    if (cells !== subject.cells) grip.onStroke(cells);
  });
}
