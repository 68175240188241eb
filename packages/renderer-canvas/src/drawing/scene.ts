import type { PictureItem, Scene } from "@tagcade/model";
import { Brush } from "./brush.js";
import type { Canvas } from "./canvas.js";
import { type DrawCrowd, runAt } from "./crowds.js";
import { drawItem } from "./items.js";
import { drawLines } from "./lines.js";
import type { Pictures } from "./pictures.js";
import { placeScene } from "./placement.js";
import { FONT } from "./text.js";
import { createTiling } from "./tiling.js";

/** Draws a scene as big as it fits, in the middle of the canvas. The rest of the canvas is left clear. */
export function drawScene(
  canvas: Canvas,
  context: CanvasRenderingContext2D,
  scene: Scene,
  pictures: Pictures,
  drawCrowd: DrawCrowd,
): void {
  const placement = placeScene(canvas, scene);
  const { width, height } = placement;
  const brush = new Brush(context, pictures, scene, placement);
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
  drawItems(brush, scene, drawCrowd);
  context.restore();
  pictures.sweep();
}

function drawItems(brush: Brush, { items }: Scene, drawCrowd: DrawCrowd): void {
  const tiling = createTiling(items);
  /** No crowd starts before this. */
  let searched = 0;
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (item?.kind === "picture" && at >= searched) {
      const { end, isCrowd } = runAt(brush, items, at);
      searched = end;
      if (isCrowd) {
        drawCrowd(brush, items.slice(at, end) as PictureItem[]);
        at = end - 1;
        continue;
      }
    }
    if (item?.kind === "line") at += Math.max(0, drawLines(brush, items, at, item) - 1);
    else if (item) drawItem(brush, item, tiling);
  }
}
