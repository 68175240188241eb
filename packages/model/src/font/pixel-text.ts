import { GLYPHS } from "./glyphs.js";

/** A box of the pixel font's own pixels. */
export type PixelBox = readonly [x: number, y: number, width: number, height: number];

/** One line set in the pixel font. Its units are the font's pixels, of which a column has 6 by 9. */
export interface PixelText {
  readonly width: number;
  readonly height: number;
  /** The boxes to fill. None overlaps another. */
  readonly ink: readonly PixelBox[];
  /** Runs of letters that the font lacks, each to be fitted to its place in the renderer's own. */
  readonly others: readonly { readonly text: string; readonly x: number; readonly width: number }[];
}

const WIDTH = 6;
const HEIGHT = 9;
const BAND = 16;

/** A flag or a character, with whatever is attached to it. These two must count columns as the loader does. */
const LETTER = /(?:\p{RI}{2}|.)(?:\u200d\p{ExtPict}|[\p{M}\p{Cf}\p{EMod}\u1160-\u11ff])*/gsu;
const WIDE =
  /^[\p{EPres}\u1100-\u115f\u2329\u232a\u2630-\u2637\u268a-\u268f\u2e80-\u303e\u3041-\u3247\u3250-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1f200}-\u{1f265}\u{20000}-\u{3fffd}]|^\p{Emoji}(?:\ufe0f|\u20e3|\p{EMod}|\u200d\p{ExtPict})/u;

const inks: PixelBox[][] = [];

/** The ink of the glyph at `index`: each run of a row, joined to the same run of the rows below. */
function traceGlyph(index: number): PixelBox[] {
  const boxes: [number, number, number, number][] = [];
  const left = (index % BAND) * WIDTH;
  for (let y = 0; y < HEIGHT; y++) {
    const row = GLYPHS[Math.floor(index / BAND) * HEIGHT + y] ?? "";
    for (const { index: x, 0: run } of row.slice(left, left + WIDTH).matchAll(/#+/g)) {
      const above = boxes.find((box) => box[0] === x && box[2] === run.length && box[1] + box[3] === y);
      if (above) above[3]++;
      else boxes.push([x, y, run.length, 1]);
    }
  }
  return boxes;
}

/**
 * Sets a line in the font that a text asks for with `font: "pixel"`. A renderer stretches it to the text's box.
 *
 * @example
 * for (const [x, y, width, height] of setPixelText("Hello").ink) context.fillRect(x, y, width, height);
 */
export function setPixelText(text: string): PixelText {
  const ink: PixelBox[] = [];
  const others: { text: string; x: number; width: number }[] = [];
  let left = 0;
  /** The last run goes on over letters of one width, so that a script keeps its joins and the order of its words. */
  let runStep = 0;
  for (const letter of text.match(LETTER) ?? []) {
    const visible = letter.replace(/^\p{M}+|\p{Cf}/gu, "");
    if (visible === "") continue;
    const step = WIDE.test(letter) ? 2 * WIDTH : WIDTH;
    const run = others.at(-1);
    if (/^[ -~]$/.test(visible)) {
      const index = visible.charCodeAt(0) - 32;
      inks[index] ??= traceGlyph(index);
      for (const [x, y, width, height] of inks[index]) ink.push([left + x, y, width, height]);
      if (visible !== " " || step !== runStep) runStep = 0;
    } else if (run && step === runStep) {
      run.text += " ".repeat((left - run.x - run.width) / WIDTH) + letter;
      run.width = left + step - run.x;
    } else {
      others.push({ text: letter, x: left, width: step });
      runStep = step;
    }
    left += step;
  }
  return { width: left, height: HEIGHT, ink, others };
}
