/** A canvas element, an `OffscreenCanvas`, or a canvas of a library for Node. */
export interface Canvas {
  width: number;
  height: number;
  /** Gives what the standard calls a `CanvasRenderingContext2D`. Each host has its own type for that. */
  getContext(kind: "2d"): unknown;
}

export function contextOf(canvas: Canvas): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this canvas has no 2D context: it is already in use for another kind of drawing");
  return context as CanvasRenderingContext2D;
}
