import type { Brush } from "./subject.js";

const pictures = new WeakMap<Brush, OffscreenCanvas>();

function pictureOf(brush: Brush, rows: NonNullable<Brush["picture"]>): OffscreenCanvas {
  const known = pictures.get(brush);
  if (known) return known;
  const canvas = new OffscreenCanvas(rows[0]?.length || 1, rows.length || 1);
  const context = canvas.getContext("2d");
  for (const [y, row] of rows.entries())
    for (const [x, fillStyle] of row.entries())
      if (context && fillStyle) Object.assign(context, { fillStyle }).fillRect(x, y, 1, 1);
  pictures.set(brush, canvas);
  return canvas;
}

/** Draws one cell. A symbol with no look is shown as itself, and one with no brush as a mistake. */
export function drawTile(
  context: CanvasRenderingContext2D,
  symbol: string,
  brush: Brush | undefined,
  x: number,
  y: number,
  size: number,
): void {
  if (brush?.picture) {
    const picture = pictureOf(brush, brush.picture);
    const scale = size / Math.max(picture.width, picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(picture, x + (size - width) / 2, y + size - height, width, height);
    return;
  }
  context.fillStyle = brush ? (brush.colour ?? "#566078") : "#c2283c";
  if (brush?.isRound) {
    context.beginPath();
    context.arc(x + size / 2, y + size / 2, size * 0.4, 0, 2 * Math.PI);
    context.fill();
  } else context.fillRect(x, y, size, size);
  if (brush?.colour || size < 8) return;
  Object.assign(context, {
    fillStyle: "#ffffff",
    font: `${size * 0.75}px monospace`,
    textAlign: "center",
    textBaseline: "middle",
  });
  context.fillText(symbol, x + size / 2, y + size * 0.55);
}
