import type { LineItem, SceneItem } from "@tagcade/model";
import { type Brush, placeOf, wholePixel } from "./brush.js";

/** Draws `line`, which is at `first` among the items, and any after it that can share its stroke. Gives how many. */
export function drawLines(brush: Brush, items: readonly SceneItem[], first: number, line: LineItem): number {
  const { context, scaleX, scaleY } = brush;
  const pen = Math.max(1, Math.round(line.thickness * scaleX));
  // A level or upright line then covers whole pixels.
  const snap = (value: number, scale: number, scroll?: number): number =>
    wholePixel(placeOf(value, scale, scroll) - pen / 2) + pen / 2;
  brush.setUpright();
  brush.setOpacity(line.opacity);
  context.strokeStyle = line.color;
  context.lineWidth = pen;
  context.beginPath();
  let count = 0;
  let next: SceneItem | undefined = line;
  while (
    next?.kind === "line" &&
    next.color === line.color &&
    next.thickness === line.thickness &&
    next.opacity === line.opacity
  ) {
    const { scroll } = next;
    const [x1, y1] = [snap(next.x1, scaleX, scroll?.x), snap(next.y1, scaleY, scroll?.y)];
    const [x2, y2] = [snap(next.x2, scaleX, scroll?.x), snap(next.y2, scaleY, scroll?.y)];
    if (x1 === x2 && y1 === y2) {
      // A canvas strokes nothing for a line of no length.
      brush.setColor(line.color);
      context.fillRect(x1 - pen / 2, y1 - pen / 2, pen, pen);
    } else {
      context.moveTo(x1, y1);
      context.lineTo(x2, y2);
    }
    count++;
    // Lines of one pixel are far quicker in one path. Thicker ones are slower so, as their outlines must be merged.
    // A drawing that is seen through needs one path, or it would be darker where its lines meet.
    next = items[first + count];
    if (line.opacity === undefined ? pen > 1 : next?.name !== line.name) break;
  }
  context.stroke();
  return count;
}
