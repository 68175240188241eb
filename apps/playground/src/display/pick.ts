import type { Scene, SceneItem } from "@tagcade/core";

/** What tells one thing of a scene from another. */
export type Picked = Pick<SceneItem, "name" | "part">;

/** How far a click may miss something thin, in the scene's pixels. */
const REACH = 3;
/** Anything narrower than this is thin. */
const THIN = 8;
/** Under this alpha, a click goes through a layer. */
const FAINT = 0.5;

/** The topmost item at a point of the scene. A layer, which is large or tiled, gives way where it is clear or faint, and so does whatever is faded. */
export function itemAt({ items, width, height }: Scene, x: number, y: number): SceneItem | undefined {
  const isLayer = (item: SceneItem): boolean =>
    item.kind !== "line" &&
    (item.width * item.height > (width * height) / 4 ||
      items.some((other) => other !== item && other.name === item.name && other.kind === "picture"));
  const hits = items.flatMap((item) => {
    const alpha = alphaAt(item, x, y);
    return alpha === undefined ? [] : { item, alpha };
  });
  return (
    hits.findLast(({ item, alpha }) => alpha >= FAINT || !(isLayer(item) || (item.opacity ?? 1) < FAINT)) ?? hits.at(-1)
  )?.item;
}

/** From 0 to 1, or undefined if the point is not on the item. */
function alphaAt(item: SceneItem, x: number, y: number): number | undefined {
  const { opacity = 1 } = item;
  if (item.kind === "line") {
    const [dx, dy] = [item.x2 - item.x1, item.y2 - item.y1];
    const along = Math.max(0, Math.min(1, ((x - item.x1) * dx + (y - item.y1) * dy) / (dx * dx + dy * dy) || 0));
    const gap = Math.hypot(item.x1 + along * dx - x, item.y1 + along * dy - y);
    return gap <= item.thickness / 2 + REACH ? opacity : undefined;
  }
  const turn = ((item.angle ?? 0) * Math.PI) / 180;
  const [dx, dy] = [x - item.x - item.width / 2, y - item.y - item.height / 2];
  const [across, down] = [dx * Math.cos(turn) + dy * Math.sin(turn), dy * Math.cos(turn) - dx * Math.sin(turn)];
  const within = (offset: number, size: number): boolean => Math.abs(offset) <= size / 2 + (size < THIN ? REACH : 0);
  if (!within(across, item.width) || !within(down, item.height)) return undefined;
  if (item.kind !== "picture") return opacity;
  const { width, height, pixels } = item.picture;
  const cell = (share: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor((share + 0.5) * count)));
  return (
    (opacity * (pixels[4 * (cell(down / item.height, height) * width + cell(across / item.width, width)) + 3] ?? 0)) /
    255
  );
}
