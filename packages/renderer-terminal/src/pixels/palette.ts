import { channels, distance, luma, pack, type Rgb } from "./rgb.js";

/** A colour that the terminal can show, in its palette's own numbering. */
export type Ink = number;

/** What a terminal can make of colours. */
export interface Palette {
  /** Whether there are inks enough to show a half-clear pixel as a mix. */
  readonly blends: boolean;
  inkOf(rgb: Rgb, background: Rgb): Ink;
  /** The ink for a thing that must stand out from what is behind it: its own, or else one like it. */
  over(ink: Ink, behind: Ink): Ink;
  /** The SGR parameters that select an ink. Absent where there is no colour, and inks are shades from 0 to 3. */
  readonly code?: (ink: Ink, layer: "foreground" | "background") => string;
}

const TRUE_COLOR: Palette = {
  blends: true,
  inkOf: (rgb) => rgb,
  over: (ink) => ink,
  code: (ink, layer) => `${layer === "foreground" ? 38 : 48};2;${channels(ink).join(";")}`,
};

/** Inks 16 to 231 are a cube of 0, 95, 135, 175, 215 and 255; the rest are greys from 8 to 238. */
const COLORS_256: Palette = {
  blends: true,
  inkOf(rgb) {
    const level = (index: number): number => (index === 0 ? 0 : 55 + 40 * index);
    const [red, green, blue] = channels(rgb);
    const most = Math.max(red, green, blue);
    // The cube has no dark colours, and the nearest ink to one is a grey. Grass must stay green, so hue comes first.
    const hasHue = most - Math.min(red, green, blue) >= 40;
    const floor = hasHue ? Math.min(66, 0.75 * most) : 48;
    const step = (value: number): number => (value < floor ? 0 : Math.max(1, Math.round((value - 55) / 40)));
    const [r, g, b] = [step(red), step(green), step(blue)];
    const grey = Math.min(23, Math.max(0, Math.round(((red + green + blue) / 3 - 8) / 10)));
    const greyIsNearer = distance(rgb, 0x010101 * (8 + 10 * grey)) < distance(rgb, pack(level(r), level(g), level(b)));
    return greyIsNearer && !hasHue ? 232 + grey : 16 + 36 * r + 6 * g + b;
  },
  over: (ink, behind) =>
    ink !== behind ? ink : ink >= 232 ? ink + (ink < 252 ? 4 : -4) : ink + (ink < 196 ? 36 : -36),
  code: (ink, layer) => `${layer === "foreground" ? 38 : 48};5;${ink}`,
};

/** Goes by hue, since themes change these sixteen, and the nearest of them to any dark colour is black. */
const COLORS_16: Palette = {
  blends: false,
  inkOf(rgb) {
    const [red, green, blue] = channels(rgb);
    const most = Math.max(red, green, blue);
    const least = Math.min(red, green, blue);
    if (most < 48) return 0;
    if (most - least < Math.max(32, 0.35 * most)) return most < 150 ? 8 : most < 225 ? 7 : 15;
    // A little green turns red to brown, while grass stays green with a good deal of red or blue in it.
    const bit = (value: number, share: number): number => Number(value - least >= share * (most - least));
    const hue = bit(red, 0.62) + 2 * bit(green, 0.41) + 4 * bit(blue, 0.62);
    return hue + (most > (hue === 2 ? 120 : 200) ? 8 : 0);
  },
  // Many themes have their two greens nearly alike, and a green thing on grass is common.
  over: (ink, behind) => (ink === 10 && behind === 2 ? 11 : ink !== behind ? ink : ink === 8 ? 7 : ink ^ 8),
  code: (ink, layer) => String((layer === "foreground" ? 30 : 40) + (ink < 8 ? ink : 52 + ink)),
};

const NO_COLOR: Palette = {
  blends: false,
  inkOf(rgb, background) {
    const contrast = Math.abs(luma(rgb) - luma(background));
    return contrast < 32 ? 0 : contrast < 72 ? 1 : contrast < 115 ? 2 : 3;
  },
  // Each layer is lighter than the last. A darker one would look like a hole through to the layer below.
  over: (ink, behind) => (behind === 3 ? 2 : Math.max(ink, behind + 1)),
};

/** The palette of a terminal with so many bits of colour. */
export function paletteOf(depth: number): Palette {
  return depth >= 24 ? TRUE_COLOR : depth >= 8 ? COLORS_256 : depth >= 4 ? COLORS_16 : NO_COLOR;
}
