import { cosDegrees, type Line, sinDegrees, spriteSize } from "@tagcade/model";
import { bitAt } from "../../drawing/pictures.js";
import { strokesOf } from "../../drawing/strokes.js";
import { flagsOf } from "../../objects/body.js";
import { angleOf } from "../../objects/heading.js";
import { type Look, lookOf } from "../../objects/look.js";
import type { Simulation } from "../../simulation.js";
import { PIXEL, ROUND } from "../../state/fields.js";

/** Whether a shape is solid at a point inside its box, given from the box's corner. */
type Solidity = (x: number, y: number) => boolean;

/** Where a shape is solid. */
export interface Mask {
  readonly isSolid: Solidity;
  /** A quick look at a part of its box: true only if no point of that is solid. */
  isEmpty(left: number, top: number, right: number, bottom: number): boolean;
}

const plain = (isSolid: Solidity): Mask => ({ isSolid, isEmpty: () => false });

const SOLID = plain(() => true);

/** `isEmpty` looks at squares of this many cells a side. */
const BLOCK = 4;

/** A look keeps the masks of its headings up to this many pixels in all. */
const KEPT_PIXELS = 4_000_000;

/** Where an object is solid, for a pair that is compared by pixels. */
export function maskOf(sim: Simulation, object: number): Mask {
  const look = lookOf(sim, object);
  if (!(flagsOf(sim, object) & (PIXEL | ROUND)) || look.sprite.kind === "number") return SOLID;
  const angle = angleOf(sim, object);
  look.masks ??= new Map();
  let mask = look.masks.get(angle);
  if (!mask) {
    if (look.masks.size * look.width * look.height > KEPT_PIXELS) look.masks.clear();
    mask = createMask(sim, look, angle);
    look.masks.set(angle, mask);
  }
  return mask;
}

function createMask(sim: Simulation, look: Look, angle: number): Mask {
  const { sprite } = look;
  const middle = look.width / 2;
  if (sprite.kind === "lines") return stamp(look, strokesOf(look, angle));
  if (sprite.kind === "circle") {
    return plain((x, y) => (x - middle) * (x - middle) + (y - middle) * (y - middle) < sprite.radius * sprite.radius);
  }
  const upright =
    sprite.kind === "bitmap"
      ? ofCells(sprite.rows[0].length, sprite.rows.length, sprite.scale, (column, row) => bitAt(sprite, column, row))
      : SOLID;
  if (!look.turns) return upright;
  const { width, height } = spriteSize(sprite, sim.definition.pictures);
  const [sin, cos] = [sinDegrees(angle), cosDegrees(angle)];
  return plain((x, y) => {
    const across = (x - middle) * cos + (y - middle) * sin + width / 2;
    const down = (y - middle) * cos - (x - middle) * sin + height / 2;
    return across >= 0 && across < width && down >= 0 && down < height && upright.isSolid(across, down);
  });
}

/** A shape made of square cells, each `scale` pixels a side. */
function ofCells(columns: number, rows: number, scale: number, isSet: Solidity): Mask {
  const across = Math.ceil(columns / BLOCK);
  const blocks = new Uint8Array(across * Math.ceil(rows / BLOCK));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (isSet(column, row)) blocks[Math.floor(row / BLOCK) * across + Math.floor(column / BLOCK)] = 1;
    }
  }
  const blockAt = (place: number): number => Math.floor(place / scale / BLOCK);
  return {
    isSolid: (x, y) => isSet(Math.floor(x / scale), Math.floor(y / scale)),
    isEmpty(left, top, right, bottom) {
      const [first, last] = [blockAt(left), Math.min(across - 1, blockAt(right))];
      for (let row = blockAt(top), end = blockAt(bottom); row <= end; row++) {
        for (let column = first; column <= last; column++) if (blocks[row * across + column] === 1) return false;
      }
      return true;
    },
  };
}

/** Stamps a square of each line's thickness, right and down, on every pixel between its ends. */
function stamp(look: Look, strokes: readonly Line<number>[]): Mask {
  const [width, height] = [Math.max(0, Math.ceil(look.width)), Math.max(0, Math.ceil(look.height))];
  const solid = new Uint8Array(width * height);
  for (const { from, to, thickness } of strokes) {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const side = Math.ceil(thickness);
    // A stroke covers one unbroken run of each row, so its stamps need only widen those runs.
    const lefts = new Int32Array(height).fill(width);
    const rights = new Int32Array(height);
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(from.x + ((to.x - from.x) * step) / (steps || 1));
      const y = Math.round(from.y + ((to.y - from.y) * step) / (steps || 1));
      for (let row = Math.max(0, y); row < Math.min(height, y + side); row++) {
        lefts[row] = Math.min(lefts[row], Math.max(0, x));
        rights[row] = Math.max(rights[row], Math.min(width, x + side));
      }
    }
    for (let row = 0; row < height; row++) solid.fill(1, row * width + lefts[row], row * width + rights[row]);
  }
  return ofCells(width, height, 1, (column, row) => solid[row * width + column] === 1);
}
