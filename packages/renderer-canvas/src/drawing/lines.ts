import type { LineItem, SceneItem } from "@tagcade/model";
import { type Brush, wholePixel } from "./brush.js";

/** Draws `line`, which is at `first` among the items, and any after it that can share its stroke. Gives how many. */
export function drawLines(brush: Brush, items: readonly SceneItem[], first: number, line: LineItem): number {
  const { context, scaleX, scaleY } = brush;
  const pen = Math.max(1, Math.round(line.thickness * scaleX));
  // A level or upright line then covers whole pixels.
  const snap = (value: number): number => wholePixel(value - pen / 2) + pen / 2;
  context.strokeStyle = line.color;
  context.lineWidth = pen;
  context.beginPath();
  let count = 0;
  let next: SceneItem | undefined = line;
  while (next?.kind === "line" && next.color === line.color && next.thickness === line.thickness) {
    const [x1, y1] = [snap(next.x1 * scaleX), snap(next.y1 * scaleY)];
    const [x2, y2] = [snap(next.x2 * scaleX), snap(next.y2 * scaleY)];
    if (x1 === x2 && y1 === y2) {
      // A canvas strokes nothing for a line of no length.
      context.fillStyle = line.color;
      context.fillRect(x1 - pen / 2, y1 - pen / 2, pen, pen);
    } else {
      context.moveTo(x1, y1);
      context.lineTo(x2, y2);
    }
    count++;
    // Lines of one pixel are far quicker in one path. Thicker ones are slower so, as their outlines must be merged.
    next = pen === 1 ? items[first + count] : undefined;
  }
  context.stroke();
  return count;
}
