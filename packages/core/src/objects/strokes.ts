import { cosDegrees, type Line, middleOfLines, sinDegrees, type Vector } from "@tagcade/model";
import type { Look } from "./looks.js";

/** The lines of a look as they lie in its box at an angle, with their ends rounded. Drawing and touching share these. */
export function strokesOf({ sprite, turns, width }: Look, angle: number): Line<number>[] {
  if (sprite.kind !== "lines") return [];
  const middle = turns ? middleOfLines(sprite.lines) : { x: 0, y: 0 };
  const centre = turns ? (width - 1) / 2 : 0;
  const [sin, cos] = [sinDegrees(angle), cosDegrees(angle)];
  const turn = ({ x, y }: Vector<number>): Vector<number> => ({
    x: Math.round(centre + (x - middle.x) * cos - (y - middle.y) * sin),
    y: Math.round(centre + (x - middle.x) * sin + (y - middle.y) * cos),
  });
  return sprite.lines.map((line) => ({ ...line, from: turn(line.from), to: turn(line.to) }));
}
