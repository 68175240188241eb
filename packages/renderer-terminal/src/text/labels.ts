import type { Scene, TextItem } from "@tagcade/model";
import type { Raster } from "../pixels/raster.js";
import { glyphsOf } from "./glyphs.js";

/** A text that can be seen. */
export interface Label {
  readonly item: TextItem;
  readonly glyphs: readonly string[];
  /** The pixel under the middle of its box. */
  readonly x: number;
  readonly y: number;
}

/** The texts of a painted scene, as lines from the top, each from the left. */
export function linesOf(scene: Scene, raster: Raster): Label[][] {
  const middle = ({ item }: Label): number => item.y + item.height / 2;
  const lines: Label[][] = [];
  for (const label of labelsOf(scene, raster).sort((a, b) => middle(a) - middle(b))) {
    const line = lines.at(-1);
    const first = line?.[0];
    if (first && middle(label) - middle(first) < Math.max(label.item.height, first.item.height) / 2) line.push(label);
    else lines.push([label]);
  }
  return lines.map((line) => line.sort((a, b) => a.item.x - b.item.x));
}

function labelsOf(scene: Scene, raster: Raster): Label[] {
  const labels: Label[] = [];
  scene.items.forEach((item, index) => {
    if (item.kind !== "text" || item.text.trim() === "" || !(item.height > 0)) return;
    if (item.x >= scene.width || item.y >= scene.height || item.x + item.width <= 0 || item.y + item.height <= 0)
      return;
    const x = Math.min(raster.width - 1, Math.max(0, Math.floor((item.x + item.width / 2) * raster.scaleX)));
    const y = Math.min(raster.height - 1, Math.max(0, Math.floor((item.y + item.height / 2) * raster.scaleY)));
    const front = raster.itemAt(x, y);
    if (front > index && isCovered(item, scene, front)) return;
    if (isShadow(labels.at(-1)?.item, item)) labels.pop();
    labels.push({ item, glyphs: glyphsOf(item.text), x, y });
  });
  return labels;
}

function isCovered(text: TextItem, scene: Scene, index: number): boolean {
  const cover = scene.items[index];
  if (cover?.kind !== "rectangle" || cover.angle) return false;
  const coversAcross = cover.x <= text.x && cover.x + cover.width >= text.x + text.width;
  return coversAcross && cover.y <= text.y && cover.y + cover.height >= text.y + text.height;
}

/** The same words drawn just before and nearly in the same place are a drop shadow, which a cell cannot show. */
function isShadow(earlier: TextItem | undefined, text: TextItem): boolean {
  return earlier?.text === text.text && Math.hypot(earlier.x - text.x, earlier.y - text.y) < text.height / 2;
}
