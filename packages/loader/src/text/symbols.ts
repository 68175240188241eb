import { classOf } from "./classes.js";
import { MARKS } from "./unicode.js";

/** One character as it is seen: with its accents, or the mark that makes it an emoji. */
export const symbols = (): RegExp => new RegExp(`[^. ][${classOf(MARKS)}]*`, "gu");

/** How many tiles a row has, empty ones too. */
export function countTiles(row: string): number {
  return /^[ -~]*$/.test(row) ? row.length : row.replace(symbols(), "#").length;
}
