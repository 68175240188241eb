// Drawing a run of pixels, with the whole-number arithmetic of Aseprite's own export.

/**
 * Draws `count` pixels along a row of `canvas`, which is RGBA, from its pixel `to` on. They are those of `source` from
 * its pixel `from` on, `step` apart.
 */
export type Brush = (
  canvas: Uint8Array,
  to: number,
  source: Uint8Array,
  from: number,
  step: number,
  count: number,
  opacity: number,
) => void;

/** The product of two parts of 255, to the nearest. */
export function times(one: number, other: number): number {
  const product = one * other + 128;
  return ((product >> 8) + product) >> 8;
}

/** The normal blend mode, for grey or for colour. */
export function blending(depth: 2 | 4): Brush {
  const [green, blue] = depth === 4 ? [1, 2] : [0, 0];
  return (canvas, to, source, from, step, count, opacity) => {
    for (let at = 4 * to, end = at + 4 * count, read = depth * from; at < end; at += 4, read += depth * step) {
      const alpha = times(source[read + depth - 1], opacity);
      if (alpha === 0) continue;
      const behind = canvas[at + 3];
      if (alpha === 255 || behind === 0) {
        canvas[at] = source[read];
        canvas[at + 1] = source[read + green];
        canvas[at + 2] = source[read + blue];
        canvas[at + 3] = alpha;
        continue;
      }
      const both = alpha + behind - times(alpha, behind);
      canvas[at] += (((source[read] - canvas[at]) * alpha) / both) | 0;
      canvas[at + 1] += (((source[read + green] - canvas[at + 1]) * alpha) / both) | 0;
      canvas[at + 2] += (((source[read + blue] - canvas[at + 2]) * alpha) / both) | 0;
      canvas[at + 3] = both;
    }
  };
}

/** An indexed sprite is exported as indexes, so a pixel takes the place of the one behind, whatever its opacity. */
export function replacing(palette: Uint8Array, transparentIndex: number): Brush {
  return (canvas, to, source, from, step, count) => {
    for (let at = 4 * to, end = at + 4 * count, read = from; at < end; at += 4, read += step) {
      const colour = 4 * source[read];
      if (source[read] === transparentIndex || colour >= palette.length) continue;
      for (let channel = 0; channel < 4; channel++) canvas[at + channel] = palette[colour + channel];
    }
  };
}
