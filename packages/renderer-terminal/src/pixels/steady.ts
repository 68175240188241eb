import type { Scene, SceneItem } from "@tagcade/model";
import type { Raster } from "./raster.js";

/** Rounds so that two tiles agree on their common edge at a half, though their sums differ in the last bit. */
export const round = (value: number): number => Math.round(value + 1e-6);

/** The scene with each scroll rounded to whole pixels, so that what scrolls together is painted the same at each. */
export function steady(scene: Scene, { scaleX, scaleY }: Raster): Scene {
  const items = scene.items.map((item): SceneItem => {
    if (!item.scroll) return item;
    const across = item.scroll.x - round(item.scroll.x * scaleX) / scaleX;
    const down = item.scroll.y - round(item.scroll.y * scaleY) / scaleY;
    if (item.kind !== "line") return { ...item, x: item.x + across, y: item.y + down };
    return { ...item, x1: item.x1 + across, y1: item.y1 + down, x2: item.x2 + across, y2: item.y2 + down };
  });
  return { ...scene, items };
}
