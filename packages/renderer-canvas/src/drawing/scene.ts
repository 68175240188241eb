import type { Scene } from "@tagcade/model";
import type { Canvas } from "./canvas.js";
import { drawItem, FONT } from "./items.js";
import { drawLines } from "./lines.js";
import type { Pictures } from "./pictures.js";
import { placeScene } from "./placement.js";

/** Draws a scene as big as it fits, in the middle of the canvas. The rest of the canvas is left clear. */
export function drawScene(canvas: Canvas, context: CanvasRenderingContext2D, scene: Scene, pictures: Pictures): void {
  const { left, top, width, height } = placeScene(canvas, scene);
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.save();
  context.translate(left, top);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.fillStyle = scene.background;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingEnabled = false;
  context.lineCap = "square";
  context.font = FONT;
  context.textAlign = "left";
  const brush = { context, pictures, scaleX: width / scene.width, scaleY: height / scene.height };
  for (let at = 0; at < scene.items.length; at++) {
    const item = scene.items[at];
    if (item?.kind === "line") at += Math.max(0, drawLines(brush, scene.items, at, item) - 1);
    else if (item) drawItem(brush, item);
  }
  context.restore();
  pictures.sweep();
}
