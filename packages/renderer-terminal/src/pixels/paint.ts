import type { LineItem, RectangleItem, Scene } from "@tagcade/model";
import { paintLetters, pixelTextOf } from "./letters.js";
import { paintLine } from "./lines.js";
import { paintPicture, type Stamps } from "./pictures.js";
import type { Raster } from "./raster.js";
import { parseColor } from "./rgb.js";
import { paintEllipse, paintHairline, paintRectangle } from "./shapes.js";
import { createSnap } from "./snap.js";

/** Paints all of a scene but the text that is written in characters. */
export function paintScene(raster: Raster, scene: Scene, stamps: Stamps): void {
  const snap = createSnap(scene, raster);
  let firstLine: LineItem | undefined;
  for (const item of scene.items) {
    raster.item++;
    raster.opacity = item.opacity ?? 1;
    if (item.kind === "line") {
      if (firstLine?.name !== item.name) firstLine = item;
      paintLine(raster, item, firstLine);
    } else if (item.width > 0 && item.height > 0) {
      if (item.kind === "text") {
        const line = pixelTextOf(item, raster);
        if (line) paintLetters(raster, item, line);
      } else if (item.kind === "circle") paintEllipse(raster, snap(item), 0, parseColor(item.color));
      else if (item.kind === "ellipse") paintEllipse(raster, snap(item), item.angle ?? 0, parseColor(item.color));
      else if (item.kind === "picture") paintPicture(raster, snap(item), item, stamps);
      else if (item.kind !== "rectangle") continue;
      else if (isHairline(item, raster)) paintHairline(raster, snap(item), parseColor(item.color));
      else paintRectangle(raster, snap(item), item.angle ?? 0, parseColor(item.color));
    }
  }
}

function isHairline({ width, height, angle }: RectangleItem, { scaleX }: Raster): boolean {
  return !angle && Math.min(width, height) * scaleX < 0.35 && Math.max(width, height) * scaleX >= 1.5;
}
