import { spriteSize, type Vector } from "@tagcade/model";
import { type Canvas, type Drawing, finishItems, type Item } from "../../drawing/drawing.js";
import type { TileLook, TileSprite } from "../../drawing/scenery.js";
import { boundsOf, tile } from "../../drawing/tile.js";
import { Transform } from "../../drawing/transform.js";
import type { Objects } from "../../objects/objects.js";
import { alphaOf, mixColors } from "../../pictures/colors.js";
import { read, type Style } from "./style.js";

/** Mixes the colours of the items from `first` on toward one. */
function tintItems(items: Item[], first: number, tint: string, glow: number): void {
  const share = Math.min(1, glow) * alphaOf(tint);
  const color = tint.slice(0, 7);
  for (let at = first; at < items.length && share > 0; at++) {
    const item = items[at];
    if (item.kind === "picture") item.tint = { color, share };
    else item.color = mixColors(item.color, color, share);
  }
}

/** Gives what draws one object in a style. `mostTiles` is about the most items that `tile` makes of one. */
export function createPainter(
  { definition, bodies, looks, headings }: Objects,
  drawing: Drawing,
  mostTiles: number,
  tileLookOf: (sprite: TileSprite) => TileLook | undefined,
): (object: number, style: Style, canvas: Canvas) => void {
  const { window, pictures } = definition;
  const transform = new Transform();
  /** Neighbours in a file mostly scroll alike, and then share this. */
  let lastScroll: Vector<number> = { x: 0, y: 0 };

  function scrollOf(object: number, style: Style, corner: Vector<number>): Vector<number> {
    const x = corner.x * read(style.parallaxX, object) + 0;
    const y = corner.y * read(style.parallaxY, object) + 0;
    if (x === corner.x && y === corner.y) return corner;
    if (x !== lastScroll.x || y !== lastScroll.y) lastScroll = { x, y };
    return lastScroll;
  }

  return (object, style, canvas) => {
    const opacity = Math.min(1, read(style.opacity, object));
    if (opacity <= 0) return;
    const zoomX = read(style.zoomX, object);
    const zoomY = read(style.zoomY, object);
    const index = zoomX > 0 && zoomY > 0 ? drawing.lookShown(object) : -1;
    if (index < 0) return;
    const look = looks.lists[object][index];
    const sprite = drawing.spriteShown(object, index);
    const tileLook = sprite.kind === "tile" ? tileLookOf(sprite) : undefined;
    if (tileLook?.opacity === 0) return;
    const hitbox = looks.hitboxOf?.(object);
    const shiftX = hitbox ? hitbox.shift[0] : 0;
    const shiftY = hitbox ? hitbox.shift[1] : 0;
    const boxWidth = bodies.sizeOf(object, 0);
    const boxHeight = bodies.sizeOf(object, 1);
    const scroll = scrollOf(object, style, tileLook?.scrollAt(canvas.corner) ?? canvas.corner);
    const left = bodies.positionOf(object, 0) - scroll.x + read(style.offsetX, object);
    const top = bodies.positionOf(object, 1) - scroll.y + read(style.offsetY, object);
    const heading = headings.angleOf(object);
    const angle = read(style.angle, object) % 360;
    const isMirrored = read(style.mirror, object) !== 0;

    // The origin is the middle of the box, so that is what it is mirrored about, and the pivot is given from there.
    const pivotX = (read(style.pivotX, object) - 0.5) * boxWidth;
    const pivotY = (read(style.pivotY, object) - 0.5) * boxHeight;
    transform.set(zoomX, zoomY, angle + heading);
    const x = left + boxWidth / 2 + pivotX - transform.xOf(pivotX, pivotY);
    const y = top + boxHeight / 2 + pivotY - transform.yOf(pivotX, pivotY);
    transform.x = x;
    transform.y = y;
    if (isMirrored) transform.zoomX = -zoomX;

    const size =
      tileLook ?? ((look.turns || look.isLive) && sprite.kind !== "lines" ? spriteSize(sprite, pictures) : look);
    const width = transform.widthOf(size.width, size.height);
    const height = transform.heightOf(size.width, size.height);
    const start = transform.xOf(shiftX, shiftY) - width / 2;
    const above = transform.yOf(shiftX, shiftY) - height / 2;
    if (!Number.isFinite(start + above)) return;
    const way = style.tile;
    if (sprite.kind !== "puppet") {
      if (way !== "all" && way !== "horizontal" && !(start < window.width && start + width > 0)) return;
      if (way !== "all" && way !== "vertical" && !(above < window.height && above + height > 0)) return;
    }

    const items = way ? [] : canvas.items;
    const first = items.length;
    const turnsInPlace = heading === 0 || (!hitbox && !tileLook && pivotX === 0 && pivotY === 0);
    const drawer = tileLook ?? drawing;
    if (zoomX === 1 && zoomY === 1 && angle === 0 && !isMirrored && turnsInPlace) {
      drawer.drawLook(object, index, sprite, left + shiftX, top + shiftY, heading, items);
    } else {
      drawer.drawLook(object, index, sprite, shiftX - boxWidth / 2, shiftY - boxHeight / 2, 0, items);
      transform.apply(items, first);
    }
    finishItems(
      items,
      first,
      opacity * (tileLook?.opacity ?? 1),
      object === canvas.followed && scroll === canvas.corner ? undefined : scroll,
    );
    const glow = read(style.glow, object);
    if (glow > 0) tintItems(items, first, style.tint, glow);
    if (!way || items.length === 0) return;
    const bounds = tileLook || sprite.kind === "puppet" ? boundsOf(items) : { left: start, top: above, width, height };
    tile(items, bounds, way, window, mostTiles, canvas.items);
  };
}
