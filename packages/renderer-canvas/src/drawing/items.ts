import { type LineItem, markControls, type SceneItem, type TextItem } from "@tagcade/model";
import { type Brush, wholePixel } from "./brush.js";
import { directionOf } from "./direction.js";

/** Text is set at this size and then scaled to its box, so the font is chosen once a frame. */
const EM = 64;
export const FONT = `bold ${EM}px Menlo, Consolas, "DejaVu Sans Mono", "Liberation Mono", "Droid Sans Mono", monospace`;

export function drawItem(brush: Brush, item: Exclude<SceneItem, LineItem>): void {
  if (!(item.width > 0 && item.height > 0)) return;
  const { context, scaleX, scaleY } = brush;
  const x = item.x * scaleX;
  const y = item.y * scaleY;
  const width = Math.max(1, item.width * scaleX);
  const height = Math.max(1, item.height * scaleY);
  if (item.angle) {
    context.save();
    context.translate(x + width / 2, y + height / 2);
    context.rotate((item.angle * Math.PI) / 180);
    context.translate(-x - width / 2, -y - height / 2);
  }
  // Whole pixels keep edges sharp, and leave no seam between neighbours.
  const left = item.angle ? x : wholePixel(x);
  const top = item.angle ? y : wholePixel(y);
  if (item.kind === "rectangle") {
    context.fillStyle = item.color;
    if (item.angle) context.fillRect(x, y, width, height);
    else context.fillRect(left, top, wholePixel(x + width) - left, wholePixel(y + height) - top);
  } else if (item.kind === "circle") {
    context.fillStyle = item.color;
    context.beginPath();
    context.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
    context.fill();
  } else if (item.kind === "picture") {
    // One size wherever it stands, or its pixels would shimmer as it moves.
    context.drawImage(
      brush.pictures.imageOf(item.picture),
      left,
      top,
      Math.ceil(width - 1e-6),
      Math.ceil(height - 1e-6),
    );
  } else if (item.kind === "text") {
    drawText(context, item, x, y, width, height);
  }
  if (item.angle) context.restore();
}

function drawText(
  context: CanvasRenderingContext2D,
  item: TextItem,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const text = markControls(item.text);
  const measured = context.measureText(text).width;
  if (measured === 0) return;
  context.save();
  context.fillStyle = item.color;
  context.direction = directionOf(text);
  context.translate(x, y);
  context.scale(width / measured, height / EM);
  // This baseline leaves room in the box for the tails of g and y.
  context.fillText(text, 0, 0.8 * EM);
  context.restore();
}
