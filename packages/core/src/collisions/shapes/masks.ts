import { cosDegrees, type Line, type Sprite, sinDegrees, spriteSize } from "@tagcade/model";
import { bitAt } from "../../drawing/pictures.js";
import { strokesOf } from "../../drawing/strokes.js";
import { flagsOf } from "../../objects/body.js";
import { angleOf } from "../../objects/heading.js";
import { type Look, lookOf } from "../../objects/look.js";
import type { Simulation } from "../../simulation.js";
import { PIXEL, ROUND } from "../../state/fields.js";

/** Whether a shape is solid at a point inside its box, given from the box's corner. */
export type Mask = (x: number, y: number) => boolean;

const SOLID: Mask = () => true;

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
    return (x, y) => (x - middle) * (x - middle) + (y - middle) * (y - middle) < sprite.radius * sprite.radius;
  }
  const upright = uprightMask(sprite);
  if (!look.turns) return upright;
  const { width, height } = spriteSize(sprite, sim.definition.pictures);
  const [sin, cos] = [sinDegrees(angle), cosDegrees(angle)];
  return (x, y) => {
    const across = (x - middle) * cos + (y - middle) * sin + width / 2;
    const down = (y - middle) * cos - (x - middle) * sin + height / 2;
    return across >= 0 && across < width && down >= 0 && down < height && upright(across, down);
  };
}

function uprightMask(sprite: Sprite<number>): Mask {
  if (sprite.kind !== "bitmap") return SOLID;
  return (x, y) => bitAt(sprite, Math.floor(x / sprite.scale), Math.floor(y / sprite.scale));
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
  return (x, y) => solid[Math.floor(y) * width + Math.floor(x)] === 1;
}
