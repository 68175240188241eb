import { type Bytes, cel, chunk, file, frame, layer, palette, type Tag, tags, words } from "./write-chunks.js";

export interface Drawing {
  width: number;
  height: number;
  /** The names of the layers, back to front. By default there is one. */
  layers?: readonly string[];
  frames: readonly {
    /** 100 by default. */
    milliseconds?: number;
    /** For each layer, the whole canvas as red, green, blue and alpha, or nothing. */
    layers: readonly (Bytes | undefined)[];
  }[];
  tags?: readonly Tag[];
}

const SRGB = chunk(0x2007, words(1), new Uint8Array(14));

/** An RGBA .aseprite file, whose palette has the first 256 colours that it uses. */
export function writeAseprite(drawing: Drawing): Uint8Array {
  const { width, height, layers = ["Layer 1"] } = drawing;
  const colours = coloursOf(drawing);
  const opening = [SRGB, palette(colours), ...(drawing.tags?.length ? [tags(drawing.tags)] : [])];
  opening.push(...layers.map((name) => layer({ name })));
  const frames = drawing.frames.map(({ milliseconds, layers: images }, index) => {
    if (images.length > layers.length || images.some((pixels) => pixels && pixels.length !== 4 * width * height))
      throw new Error(`frame ${index} needs at most ${layers.length} images of ${width} by ${height} pixels`);
    const cels = images.flatMap((pixels, at) => (pixels ? [cel(width, height, pixels, { layer: at })] : []));
    return frame(index === 0 ? [...opening, ...cels] : cels, { milliseconds });
  });
  return file(width, height, frames, { colours: colours.length });
}

function coloursOf({ frames }: Drawing): number[][] {
  const found = new Map([["0,0,0,0", [0, 0, 0, 0]]]);
  for (const pixels of frames.flatMap(({ layers }) => layers)) {
    for (let at = 0; pixels && at < pixels.length && found.size < 256; at += 4) {
      const colour = [pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3]];
      if (colour[3]) found.set(colour.join(), colour);
    }
  }
  return [...found.values()];
}
