import type { Color } from "@tagcade/model";

/** Red, green, blue and alpha, each from 0 to 255. */
export const channelsOf = (color: Color): number[] =>
  [1, 3, 5, 7].map((at) => Number.parseInt(color.slice(at, at + 2) || "ff", 16));

/** From 0 to 1. */
export const alphaOf = (color: Color): number => (color.length > 7 ? Number.parseInt(color.slice(7), 16) / 255 : 1);

/** The colour that is `share` of the way from one to another, with no alpha. */
export function mixColors(from: Color, to: Color, share: number): Color {
  const [a, b] = [from, to].map((color) => Number.parseInt(color.slice(1, 7), 16));
  let mixed = 1;
  for (let shift = 16; shift >= 0; shift -= 8)
    mixed = (mixed << 8) | Math.round(((a >> shift) & 255) * (1 - share) + ((b >> shift) & 255) * share);
  return `#${mixed.toString(16).slice(1)}`;
}
