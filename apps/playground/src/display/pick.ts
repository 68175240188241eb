import type { Scene, SceneItem } from "@tagcade/core";

/** How far a click may miss something thin, in the scene's pixels. */
const REACH = 3;
/** Anything narrower than this is thin. */
const THIN = 8;

/** The topmost item at a point of the scene. */
export function itemAt({ items }: Scene, x: number, y: number): SceneItem | undefined {
  return items.findLast((item) => {
    if (item.kind === "line") {
      const [dx, dy] = [item.x2 - item.x1, item.y2 - item.y1];
      const along = Math.max(0, Math.min(1, ((x - item.x1) * dx + (y - item.y1) * dy) / (dx * dx + dy * dy) || 0));
      return Math.hypot(item.x1 + along * dx - x, item.y1 + along * dy - y) <= item.thickness / 2 + REACH;
    }
    const turn = ((item.angle ?? 0) * Math.PI) / 180;
    const [dx, dy] = [x - item.x - item.width / 2, y - item.y - item.height / 2];
    const within = (offset: number, size: number): boolean => Math.abs(offset) <= size / 2 + (size < THIN ? REACH : 0);
    return (
      within(dx * Math.cos(turn) + dy * Math.sin(turn), item.width) &&
      within(dy * Math.cos(turn) - dx * Math.sin(turn), item.height)
    );
  });
}
