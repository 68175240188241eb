import type { Scene } from "@tagcade/model";
import type { Canvas } from "./canvas.js";
import { drawItem, FONT } from "./items.js";
import type { Pictures } from "./pictures.js";

/** Draws a scene as big as it fits, in the middle of the canvas. The rest of the canvas is left clear. */
export function drawScene(canvas: Canvas, context: CanvasRenderingContext2D, scene: Scene, pictures: Pictures): void {
  const scale = Math.min(canvas.width / scene.width, canvas.height / scene.height);
  // A canvas of the scene's shape, but for rounding, is filled.
  const fit = (length: number, room: number): number => (room - length < 1.5 ? room : Math.round(length));
  const width = fit(scene.width * scale, canvas.width);
  const height = fit(scene.height * scale, canvas.height);
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.save();
  context.translate((canvas.width - width) >> 1, (canvas.height - height) >> 1);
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
