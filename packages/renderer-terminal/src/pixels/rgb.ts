import type { Color } from "@tagcade/model";

/** A colour as `0xrrggbb`. */
export type Rgb = number;

export const parseColor = (color: Color): Rgb => Number.parseInt(color.slice(1), 16);

export const pack = (red: number, green: number, blue: number): Rgb => (red << 16) | (green << 8) | blue;

export const channels = (rgb: Rgb): [number, number, number] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];

/** How bright a colour looks, from 0 to 255. */
export const luma = (rgb: Rgb): number => 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255);

/** The greatest difference in any one channel, from 0 to 255. */
export function distance(a: Rgb, b: Rgb): number {
  const apart = (shift: number): number => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
  return Math.max(apart(16), apart(8), apart(0));
}

/** `over` laid on `under`, with an opacity from 0 to 1. */
export function blend(under: Rgb, over: Rgb, opacity: number): Rgb {
  const mix = (shift: number): number =>
    Math.round(((under >> shift) & 255) * (1 - opacity) + ((over >> shift) & 255) * opacity);
  return pack(mix(16), mix(8), mix(0));
}
