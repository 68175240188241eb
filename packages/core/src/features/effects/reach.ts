import type { Objects } from "../../objects/objects.js";
import type { Setting, Style } from "./style.js";

/** The most that a value can be from 0, or from `from`. */
const most = (setting: Setting, from = 0): number =>
  typeof setting === "number" ? Math.abs(setting - from) : Infinity;

/** At least how far past its box an object can be drawn, its parallax aside. The seed fixes it. */
export function reachOf({ looks }: Objects, object: number, style: Style): number {
  const hitbox = looks.hitboxOf?.(object);
  /** No look reaches farther than this from its own middle, and no side of the box is longer than twice this. */
  let radius = hitbox ? (hitbox.width + hitbox.height) / 2 : 0;
  for (const { sprite, width, height, isLive } of looks.lists[object]) {
    if (isLive || sprite.kind === "puppet") return Infinity;
    radius = Math.max(radius, (width + height) / 2);
  }
  const shift = hitbox ? Math.abs(hitbox.shift[0]) + Math.abs(hitbox.shift[1]) : 0;
  const pivot = 2 * radius * (most(style.pivotX, 0.5) + most(style.pivotY, 0.5));
  const zoom = Math.max(most(style.zoomX), most(style.zoomY));
  const reach = pivot + zoom * (radius + shift + pivot) + most(style.offsetX) + most(style.offsetY);
  return style.tile || Number.isNaN(reach) ? Infinity : reach;
}
