import type { Scene } from "@tagcade/model";
import { Brush } from "./brush.js";
import type { Canvas } from "./canvas.js";
import { drawItem } from "./items.js";
import { drawLines } from "./lines.js";
import type { Pictures } from "./pictures.js";
import { placeScene } from "./placement.js";
import { FONT } from "./text.js";
import { createTiling } from "./tiling.js";

/** Draws a scene as big as it fits, in the middle of the canvas. The rest of the canvas is left clear. */
export function drawScene(canvas: Canvas, context: CanvasRenderingContext2D, scene: Scene, pictures: Pictures): void {
  const placement = placeScene(canvas, scene);
  const { width, height } = placement;
  const brush = new Brush(context, pictures, scene, placement);
  const tiling = createTiling(scene.items);
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.save();
  brush.setUpright();
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  brush.setColor(scene.background);
  context.fillRect(0, 0, width, height);
  context.imageSmoothingEnabled = false;
  context.lineCap = "square";
  context.font = FONT;
  context.textAlign = "left";
  for (let at = 0; at < scene.items.length; at++) {
    const item = scene.items[at];
    if (item?.kind === "line") at += Math.max(0, drawLines(brush, scene.items, at, item) - 1);
    else if (item) drawItem(brush, item, tiling);
  }
  context.restore();
  pictures.sweep();
}
