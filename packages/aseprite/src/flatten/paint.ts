import { type Cel, FLIP_DIAGONAL, FLIP_X, FLIP_Y, NO_TILE, type Sprite, TILE, type Tilemap } from "../file/sprite.js";
import { type Brush, blending, replacing, times } from "./brushes.js";
import type { Area, Step } from "./plan.js";

/** Pixels that lie over some part of the canvas. Those that are drawn onto are RGBA. */
interface Surface {
  readonly area: Area;
  readonly pixels: Uint8Array;
}

const COLOUR = blending(4);
const GREY = blending(2);

const surfaceOf = (area: Area): Surface => ({
  area,
  pixels: new Uint8Array(4 * (area.right - area.left) * (area.bottom - area.top)),
});

const indexIn = ({ left, top, right }: Area, x: number, y: number): number => (y - top) * (right - left) + x - left;

/** One frame's red, green, blue and straight alpha. */
export function paintFrame(sprite: Sprite, palette: Uint8Array, plan: readonly Step[]): Uint8Array {
  const { width, height, depth, transparentIndex } = sprite;
  const brush = depth === 1 ? replacing(palette, transparentIndex) : depth === 2 ? GREY : COLOUR;

  function draw(onto: Surface, steps: readonly Step[]): Surface {
    for (const step of steps) {
      const { cel, layer } = step;
      if (cel) drawCel(onto, step, cel, brush, times(cel.opacity, layer.opacity));
      else if (depth === 1) draw(onto, step.steps);
      else drawImage(onto, step, draw(surfaceOf(step), step.steps), COLOUR, layer.opacity);
    }
    return onto;
  }

  const canvas = surfaceOf({ left: 0, top: 0, right: width, bottom: height });
  // Over a background, the transparent index is a colour like any other.
  if (depth === 1 && sprite.hasBackground)
    replacing(palette, -1)(canvas.pixels, 0, Uint8Array.of(transparentIndex), 0, 0, width * height, 255);
  return draw(canvas, plan).pixels;
}

function drawCel(onto: Surface, part: Area, { x, y, content }: Cel, brush: Brush, opacity: number): void {
  const area = { left: x, top: y, right: x + content.width, bottom: y + content.height };
  if ("tiles" in content) drawTiles(onto, part, area, content, brush, opacity);
  else drawImage(onto, part, { area, pixels: content.pixels }, brush, opacity);
}

function drawImage(onto: Surface, part: Area, image: Surface, brush: Brush, opacity: number): void {
  const { left, top, right, bottom } = part;
  for (let y = top; y < bottom; y++)
    brush(
      onto.pixels,
      indexIn(onto.area, left, y),
      image.pixels,
      indexIn(image.area, left, y),
      1,
      right - left,
      opacity,
    );
}

function drawTiles(onto: Surface, part: Area, whole: Area, map: Tilemap, brush: Brush, opacity: number): void {
  const { width, height, pixels } = map.tiles;
  const side = Math.min(width, height);
  for (let y = part.top; y < part.bottom; y++) {
    const row = Math.floor((y - whole.top) / height);
    const down = (y - whole.top) % height;
    let column = Math.floor((part.left - whole.left) / width);
    for (let left = whole.left + column * width; left < part.right; left += width, column++) {
      const cell = map.cells[row * map.columns + column];
      if (cell === NO_TILE) continue;
      const isMirrored = (cell & FLIP_X) !== 0;
      const isDiagonal = (cell & FLIP_DIAGONAL) !== 0;
      const v = cell & FLIP_Y ? height - 1 - down : down;
      // Of a tile that is no square, only a square can be flipped along the diagonal.
      if (isDiagonal && v >= side) continue;
      const span = isDiagonal ? side : width;
      const start = isMirrored ? left + width - span : left;
      const x = Math.max(start, part.left);
      const count = Math.min(start + span, part.right) - x;
      const u = isMirrored ? left + width - 1 - x : x - left;
      const from = Math.floor(cell / TILE) * width * height + (isDiagonal ? u * width + v : v * width + u);
      const step = (isMirrored ? -1 : 1) * (isDiagonal ? width : 1);
      brush(onto.pixels, indexIn(onto.area, x, y), pixels, from, step, count, opacity);
    }
  }
}
