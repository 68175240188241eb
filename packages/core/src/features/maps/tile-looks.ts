import type { TileLook, TileSprite } from "../../drawing/scenery.js";
import type { Objects } from "../../objects/objects.js";
import type { PictureItem } from "./brush.js";
import type { Layer } from "./layers.js";
import { angleOf, edgesOfStamp } from "./stamps.js";

/** `now` gives the time. The look is always drawn upright, and `effects` turns it. */
export function createTileLook(
  { definition, bodies }: Objects,
  sprite: TileSprite,
  { style, palette, drift, scrollAt }: Layer,
  now: () => number,
): TileLook {
  const { stamp } = sprite;
  const [left, top, right, bottom] = stamp ? edgesOfStamp(stamp) : [0, 0, 0, 0];
  const angle = stamp ? angleOf(stamp) : 0;
  return {
    width: Math.max(sprite.width - 2 * left, 2 * right - sprite.width),
    height: Math.max(sprite.height - 2 * top, 2 * bottom - sprite.height),
    opacity: stamp && stamp.width > 0 && stamp.height > 0 ? style.opacity * (stamp.opacity ?? 1) : 0,
    parallax: style.parallax,
    drift: Math.max(Math.abs(drift.x), Math.abs(drift.y)),
    scrollAt,
    drawLook(object, _index, _sprite, boxLeft, boxTop, _angle, items) {
      if (!stamp) return;
      const item: PictureItem = {
        kind: "picture",
        name: definition.objects[object].name,
        x: boxLeft + (bodies.sizeOf(object, 0) - sprite.width) / 2 + stamp.x,
        y: boxTop + (bodies.sizeOf(object, 1) - sprite.height) / 2 + stamp.y,
        width: stamp.width,
        height: stamp.height,
        picture: palette.pictureOf(stamp.tile, now()),
      };
      if (angle !== 0) item.angle = angle;
      items.push(item);
    },
  };
}
