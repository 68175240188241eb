import type { LineItem, RectangleItem, Scene } from "@tagcade/model";
import { paintLine } from "./lines.js";
import { paintPicture, type Stamps } from "./pictures.js";
import type { Raster } from "./raster.js";
import { parseColor } from "./rgb.js";
import { paintCircle, paintHairline, paintRectangle } from "./shapes.js";
import { createSnap } from "./snap.js";

/** Paints all of a scene but its text. */
export function paintScene(raster: Raster, scene: Scene, stamps: Stamps): void {
  const snap = createSnap(scene, raster);
  let firstLine: LineItem | undefined;
  for (const item of scene.items) {
    raster.item++;
    if (item.kind === "line") {
      if (firstLine?.name !== item.name) firstLine = item;
      paintLine(raster, item, firstLine);
    } else if (item.width > 0 && item.height > 0) {
      if (item.kind === "circle") paintCircle(raster, snap(item), parseColor(item.color));
      else if (item.kind === "picture") paintPicture(raster, snap(item), item.angle ?? 0, item.picture, stamps);
      else if (item.kind !== "rectangle") continue;
      else if (isHairline(item, raster)) paintHairline(raster, snap(item), parseColor(item.color));
      else paintRectangle(raster, snap(item), item.angle ?? 0, parseColor(item.color));
    }
  }
}

function isHairline({ width, height, angle }: RectangleItem, { scaleX }: Raster): boolean {
  return !angle && Math.min(width, height) * scaleX < 0.35 && Math.max(width, height) * scaleX >= 1.5;
}
