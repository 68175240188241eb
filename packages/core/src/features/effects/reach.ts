import type { TileLook } from "../../drawing/scenery.js";
import type { Objects } from "../../objects/objects.js";
import type { Setting, Style } from "./style.js";

/** The most that a value can be from 0, or from `from`. */
const most = (setting: Setting, from = 0): number =>
  typeof setting === "number" ? Math.abs(setting - from) : Infinity;

/** At least how far past its box an object can be drawn, its parallax aside. `tiles` has those of its looks that are tiles. */
export function reachOf(
  { looks }: Objects,
  object: number,
  style: Style,
  tiles: readonly (TileLook | undefined)[],
): number {
  const hitbox = looks.hitboxOf?.(object);
  /** No look reaches farther than this from its own middle, and no side of the box is longer than twice this. */
  let radius = hitbox ? (hitbox.width + hitbox.height) / 2 : 0;
  for (const { sprite, width, height, isLive } of looks.lists[object]) {
    if (isLive || sprite.kind === "puppet") return Infinity;
    radius = Math.max(radius, (width + height) / 2);
  }
  let drift = 0;
  for (const tile of tiles) {
    if (!tile) continue;
    radius = Math.max(radius, (tile.width + tile.height) / 2);
    drift = Math.max(drift, tile.drift * Math.max(most(style.parallaxX), most(style.parallaxY)));
  }
  const shift = hitbox ? Math.abs(hitbox.shift[0]) + Math.abs(hitbox.shift[1]) : 0;
  const pivot = 2 * radius * (most(style.pivotX, 0.5) + most(style.pivotY, 0.5));
  const zoom = Math.max(most(style.zoomX), most(style.zoomY));
  const reach = drift + pivot + zoom * (radius + shift + pivot) + most(style.offsetX) + most(style.offsetY);
  return style.tile || Number.isNaN(reach) ? Infinity : reach;
}
