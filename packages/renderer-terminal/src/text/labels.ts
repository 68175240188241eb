import type { RectangleItem, Scene, SceneItem, TextItem } from "@tagcade/model";
import type { Raster } from "../pixels/raster.js";
import { writtenGlyphsOf, writtenPartsOf } from "./written.js";

/** A text that has faded further than this is left out, since its cells would still blur the picture behind it. */
const FAINTEST = 0.05;

/** A text that can be seen. */
export interface Label {
  readonly item: TextItem;
  readonly glyphs: readonly string[];
  /** The see-through rectangles that lie over all of it, as in a fade to black, from the back. */
  readonly veils: readonly RectangleItem[];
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
  const sheer = scene.items.flatMap((item, index) =>
    item.kind === "rectangle" && (item.opacity ?? 1) < 1 ? [{ item, index }] : [],
  );
  const pixelOf = (place: number, size: number): number => Math.min(size - 1, Math.max(0, Math.floor(place + 1e-6)));
  scene.items.forEach((whole, index) => {
    if (whole.kind !== "text" || !(whole.height > 0)) return;
    for (const item of writtenPartsOf(whole, raster)) {
      if (item.text.trim() === "" || !isInWindow(item, scene)) continue;
      const x = pixelOf((item.x + item.width / 2) * raster.scaleX, raster.width);
      const y = pixelOf((item.y + item.height / 2) * raster.scaleY, raster.height);
      const front = raster.itemAt(x, y);
      if (front > index && isCovered(item, scene.items[front])) continue;
      const veils = sheer.filter((veil) => veil.index > index && isCovered(item, veil.item)).map((veil) => veil.item);
      const strength = veils.reduce((left, { opacity = 1 }) => left * (1 - opacity), item.opacity ?? 1);
      if (strength < (raster.palette.blends ? FAINTEST : 0.5)) continue;
      if (isShadow(labels.at(-1)?.item, item)) labels.pop();
      labels.push({ item, glyphs: writtenGlyphsOf(item), veils, x, y });
    }
  });
  return labels;
}

const isInWindow = ({ x, y, width, height }: TextItem, scene: Scene): boolean =>
  x < scene.width && y < scene.height && x + width > 0 && y + height > 0;

function isCovered(text: TextItem, cover: SceneItem | undefined): boolean {
  if (cover?.kind !== "rectangle" || cover.angle) return false;
  const coversAcross = cover.x <= text.x && cover.x + cover.width >= text.x + text.width;
  return coversAcross && cover.y <= text.y && cover.y + cover.height >= text.y + text.height;
}

/** The same words drawn just before and nearly in the same place are a drop shadow, which a cell cannot show. */
function isShadow(earlier: TextItem | undefined, text: TextItem): boolean {
  return earlier?.text === text.text && Math.hypot(earlier.x - text.x, earlier.y - text.y) < text.height / 2;
}
