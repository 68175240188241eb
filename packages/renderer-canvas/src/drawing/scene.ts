import type { Scene } from "@tagcade/model";
import type { Canvas } from "./canvas.js";
import { drawItem, FONT } from "./items.js";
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
  for (const item of scene.items) drawItem(brush, item);
  context.restore();
  pictures.sweep();
}
