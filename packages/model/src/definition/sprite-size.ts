import type { Vector } from "../values/vectors.js";
import { linesShown } from "./paragraph.js";
import type { Line, Size, Sprite } from "./sprite.js";
import { formatNumber } from "./template.js";

/** The box of a text of so many columns. It follows no font, so that every renderer plays the same game. */
export function textSize(columns: number, size: number): Size {
  return { width: 0.5 * size * columns, height: 0.75 * size };
}

/** The box of a sprite that does not turn. */
export function spriteSize(sprite: Sprite<number>, pictures: readonly Size[]): Size {
  switch (sprite.kind) {
    case "rectangle":
    case "tile":
      return { width: sprite.width, height: sprite.height };
    case "circle":
      return { width: 2 * sprite.radius, height: 2 * sprite.radius };
    case "text":
      return textSize(sprite.columns, sprite.size);
    case "number":
      return textSize(formatNumber(sprite.number).length, sprite.size);
    case "template": {
      const lines = linesShown(sprite);
      const columns = lines.reduce((most, line) => Math.max(most, line.columns), 0);
      const { width, height } = textSize(columns, sprite.size);
      return { width, height: height + (lines.length - 1) * sprite.size };
    }
    case "image": {
      const { width = 0, height = 0 } = sprite.cells ?? pictures[sprite.picture] ?? {};
      const { scale = 1 } = sprite;
      return { width: width * scale, height: height * scale };
    }
    case "bitmap":
      return { width: (sprite.rows[0]?.length ?? 0) * sprite.scale, height: sprite.rows.length * sprite.scale };
    case "puppet":
      return { width: 0, height: 0 };
    case "lines":
      return {
        width: greatest(sprite.lines, (end, line) => Math.round(end.x) + line.thickness),
        height: greatest(sprite.lines, (end, line) => Math.round(end.y) + line.thickness),
      };
  }
}

/** The fixed square inside which the sprite of an object with a heading turns. */
export function turningSize(sprite: Sprite<number>, pictures: readonly Size[]): Size {
  const side = sprite.kind === "lines" ? linesSide(sprite.lines) : diagonal(spriteSize(sprite, pictures));
  return { width: side, height: side };
}

/** The point that lines turn about: the middle of the box of their ends. */
export function middleOfLines(lines: readonly Line<number>[]): Vector<number> {
  const middle = (axis: "x" | "y"): number =>
    (greatest(lines, (end) => end[axis]) - greatest(lines, (end) => -end[axis])) / 2;
  return { x: middle("x"), y: middle("y") };
}

function diagonal({ width, height }: Size): number {
  return Math.ceil(Math.sqrt(width * width + height * height));
}

function linesSide(lines: readonly Line<number>[]): number {
  const middle = middleOfLines(lines);
  const reach = greatest(lines, (end) => diagonal({ width: end.x - middle.x, height: end.y - middle.y }));
  return 2 * (reach + greatest(lines, (_, line) => line.thickness)) + 1;
}

function greatest(lines: readonly Line<number>[], of: (end: Vector<number>, line: Line<number>) => number): number {
  return lines.reduce((most, line) => Math.max(most, of(line.from, line), of(line.to, line)), -Infinity);
}
