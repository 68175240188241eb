import type { Brush, Layer } from "./brushes.js";

type Art = Extract<Layer, { picture: unknown }>;

const pictures = new WeakMap<Art, OffscreenCanvas>();

function pictureOf(art: Art): OffscreenCanvas {
  const known = pictures.get(art);
  if (known) return known;
  const canvas = new OffscreenCanvas(art.picture[0]?.length || 1, art.picture.length || 1);
  const context = canvas.getContext("2d");
  for (const [y, row] of art.picture.entries())
    for (const [x, fillStyle] of row.entries())
      if (context && fillStyle) Object.assign(context, { fillStyle }).fillRect(x, y, 1, 1);
  pictures.set(art, canvas);
  return canvas;
}

function drawLayer(context: CanvasRenderingContext2D, layer: Layer, x: number, y: number, size: number): void {
  if ("picture" in layer) {
    const picture = pictureOf(layer);
    const scale = size / Math.max(picture.width, picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(picture, x + (size - width) / 2, y + size - height, width, height);
    return;
  }
  context.fillStyle = layer.colour;
  if (layer.isRound) {
    context.beginPath();
    context.arc(x + size / 2, y + size / 2, size * 0.4, 0, 2 * Math.PI);
    context.fill();
  } else context.fillRect(x, y, size, size);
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
  const isKnown = brush !== undefined && brush.layers.length > 0;
  for (const layer of isKnown ? brush.layers : [{ colour: brush ? "#566078" : "#c2283c" }])
    drawLayer(context, layer, x, y, size);
  if (isKnown || size < 8) return;
  Object.assign(context, {
    fillStyle: "#ffffff",
    font: `${size * 0.75}px monospace`,
    textAlign: "center",
    textBaseline: "middle",
  });
  context.fillText(symbol, x + size / 2, y + size * 0.55);
}
