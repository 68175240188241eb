import { markControls, type PixelText, setPixelText, type TextItem } from "@tagcade/model";
import { type Box, type Brush, wholePixel } from "./brush.js";
import { directionOf } from "./direction.js";

/** Text is set at this size and then scaled to its box, so the font is chosen once a frame. */
const EM = 64;
export const FONT = `bold ${EM}px Menlo, Consolas, "DejaVu Sans Mono", "Liberation Mono", "Droid Sans Mono", monospace`;

/** Draws a text in the brush's colour. The brush is already turned as the text is. */
export function drawText(brush: Brush, item: TextItem, box: Box): void {
  if (item.font !== "pixel") {
    fitLetters(brush, item, box, item.text, 0, 1);
    return;
  }
  const line = setPixelText(item.text);
  fillInk(brush, item, box, line);
  for (const { text, x, width } of line.others) fitLetters(brush, item, box, text, x / line.width, width / line.width);
}

/** Fits the host's letters to a stretch of the box, whose `start` and `length` are shares of its width. */
function fitLetters(brush: Brush, item: TextItem, box: Box, letters: string, start: number, length: number): void {
  const { context } = brush;
  const text = markControls(letters);
  const measured = context.measureText(text).width;
  if (measured === 0) return;
  context.direction = directionOf(text);
  brush.setTurn(box, item.angle ?? 0, item.mirror);
  context.transform((length * box.width) / measured, 0, 0, box.height / EM, box.x + start * box.width, box.y);
  // This baseline leaves room in the box for the tails of g and y.
  context.fillText(text, 0, 0.8 * EM);
}

/** Edges are rounded from the text's own corner, so letters are sharp at any scale and keep their shape as they move. */
function fillInk({ context }: Brush, { angle, mirror }: TextItem, box: Box, line: PixelText): void {
  const [unitX, unitY] = [box.width / line.width, box.height / line.height];
  // One path leaves no hairline between boxes that are turned, and no darker spot where small ones overlap. It is slower.
  const isPath = angle || unitX < 1 || unitY < 1;
  const start = wholePixel(mirror ? box.x + box.width : box.x);
  if (isPath) context.beginPath();
  for (const [x, y, width, height] of line.ink) {
    const [before, above] = [wholePixel(x * unitX), wholePixel(y * unitY)];
    const across = Math.max(1, wholePixel((x + width) * unitX) - before);
    const down = Math.max(1, wholePixel((y + height) * unitY) - above);
    const left = mirror ? start - before - across : start + before;
    context[isPath ? "rect" : "fillRect"](left, wholePixel(box.y) + above, across, down);
  }
  if (isPath) context.fill();
}
