import { cosDegrees, type Line, type Picture, type Size, sinDegrees, spriteSize } from "@tagcade/model";
import { PIXEL, ROUND } from "../../bodies/fields.js";
import type { Collisions } from "../../collisions/collisions.js";
import type { Look } from "../../objects/looks.js";
import type { Objects } from "../../objects/objects.js";
import { strokesOf } from "../../objects/strokes.js";
import { frameAfter } from "../../objects/timing.js";
import { pictureOfFrame } from "../../pictures/frames.js";
import { pictureOfBitmap } from "../../pictures/pictures.js";

/** Whether a shape is solid at a point inside its box, given from the box's corner. */
type Solidity = (x: number, y: number) => boolean;

/** Where a shape is solid within one part of its box. It may give nothing where that part is empty. */
export type Mask = (left: number, top: number, right: number, bottom: number) => Solidity | undefined;

const EVERYWHERE: Solidity = () => true;

const SOLID: Mask = () => EVERYWHERE;

/** A picture is known to be empty in squares of this many cells a side. */
const BLOCK = 4;

/** Counts the strokes that a mask has looked at. */
type Spend = (strokes: number) => void;

/** Some cells, each `scale` pixels a side, of which those with at least half their alpha are solid. */
interface Cells {
  readonly picture: Picture;
  readonly scale: number;
}

/** Gives the mask of any object, for a pair that is compared by pixels. */
export function createMasks(
  { definition, bodies, looks, headings }: Objects,
  { budget, contact }: Collisions,
): (object: number) => Mask {
  const { pictures } = definition;
  /** By frame and whole degree of heading, each made when first needed. */
  const made = new WeakMap<Look, Map<number, Mask>>();
  const spend: Spend = (strokes) => budget.spend(0, 3 * strokes, contact.a);

  function cellsOf({ sprite }: Look, frame: number): Cells | undefined {
    if (sprite.kind === "bitmap") return { picture: pictureOfBitmap(sprite), scale: sprite.scale };
    if (sprite.kind !== "image" || !sprite.cells) return undefined;
    const picture = pictureOfFrame(pictures[sprite.picture], sprite.cells, frame, sprite.flip);
    return { picture, scale: sprite.scale ?? 1 };
  }

  return (object) => {
    if (!(bodies.flagsOf(object) & (PIXEL | ROUND))) return SOLID;
    const hitbox = looks.hitboxOf?.(object);
    if (hitbox) return maskOfCircle(hitbox.radius, hitbox.radius);
    const look = looks.lookOf(object);
    if (look.isLive) return SOLID;
    const angle = headings.angleOf(object);
    const frame = look.sprite.kind === "image" ? frameAfter(definition, look.sprite, looks.ticksOf(object)) : 0;
    const key = frame * 360 + angle;
    const known = made.get(look)?.get(key);
    if (known) return known;
    const mask = createMask(look, cellsOf(look, frame), angle, pictures, spend);
    made.set(look, (made.get(look) ?? new Map<number, Mask>()).set(key, mask));
    return mask;
  };
}

const maskOfCircle =
  (middle: number, radius: number): Mask =>
  () =>
  (x, y) =>
    (x - middle) * (x - middle) + (y - middle) * (y - middle) < radius * radius;

const isSolidAt = ({ width, pixels }: Picture, column: number, row: number): boolean =>
  column >= 0 && column < width && pixels[(row * width + column) * 4 + 3] >= 128;

function createMask(
  look: Look,
  cells: Cells | undefined,
  angle: number,
  pictures: readonly Size[],
  spend: Spend,
): Mask {
  const { sprite } = look;
  const middle = look.width / 2;
  if (sprite.kind === "lines") return maskOfStrokes(spend, strokesOf(look, angle));
  if (sprite.kind === "circle") return maskOfCircle(middle, sprite.radius);
  const upright: Solidity = cells
    ? (x, y) => isSolidAt(cells.picture, Math.floor(x / cells.scale), Math.floor(y / cells.scale))
    : EVERYWHERE;
  if (!look.turns) return cells ? maskOfCells(cells, upright) : SOLID;
  const { width, height } = spriteSize(sprite, pictures);
  const [sin, cos] = [sinDegrees(angle), cosDegrees(angle)];
  return () => (x, y) => {
    const across = (x - middle) * cos + (y - middle) * sin + width / 2;
    const down = (y - middle) * cos - (x - middle) * sin + height / 2;
    return across >= 0 && across < width && down >= 0 && down < height && upright(across, down);
  };
}

function maskOfCells({ picture, scale }: Cells, isSolid: Solidity): Mask {
  const { width, height } = picture;
  const across = Math.ceil(width / BLOCK);
  const blocks = new Uint8Array(across * Math.ceil(height / BLOCK));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (isSolidAt(picture, column, row)) blocks[Math.floor(row / BLOCK) * across + Math.floor(column / BLOCK)] = 1;
    }
  }
  const blockAt = (place: number): number => Math.floor(place / scale / BLOCK);
  return (left, top, right, bottom) => {
    const [first, last] = [blockAt(left), Math.min(across - 1, blockAt(right))];
    for (let row = blockAt(top), end = blockAt(bottom); row <= end; row++) {
      for (let column = first; column <= last; column++) if (blocks[row * across + column] === 1) return isSolid;
    }
    return undefined;
  };
}

/** Nothing is drawn into a buffer, so a line costs the same however long it is. */
function maskOfStrokes(spend: Spend, strokes: readonly Line<number>[]): Mask {
  return (left, top, right, bottom) => {
    spend(strokes.length);
    const near = strokes.filter((stroke) => stamps(stroke, left, top, right, bottom));
    if (near.length === 0) return undefined;
    return (x, y) => {
      spend(near.length);
      return near.some((stroke) => stamps(stroke, x, y, x, y));
    };
  };
}

/** Whether a line, which stamps a square right and down of each pixel between its ends, covers any pixel of a box. */
function stamps(
  { from, to, thickness }: Line<number>,
  left: number,
  top: number,
  right: number,
  bottom: number,
): boolean {
  const reach = Math.ceil(thickness) - 1;
  const isSteep = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  // It takes one pixel at each step along its longer axis.
  const start = isSteep ? from.y : from.x;
  const end = isSteep ? to.y : to.x;
  const first = Math.max(Math.min(start, end), Math.floor(isSteep ? top : left) - reach);
  const last = Math.min(Math.max(start, end), Math.floor(isSteep ? bottom : right));
  if (first > last) return false;
  const origin = isSteep ? from.x : from.y;
  const rise = (isSteep ? to.x : to.y) - origin;
  const a = Math.round(origin + (rise * (first - start)) / (end - start || 1));
  const b = Math.round(origin + (rise * (last - start)) / (end - start || 1));
  return (
    Math.max(a, b) >= Math.floor(isSteep ? left : top) - reach && Math.min(a, b) <= Math.floor(isSteep ? right : bottom)
  );
}
