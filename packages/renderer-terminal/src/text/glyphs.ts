import { markControls } from "@tagcade/model";
import stringWidth from "string-width";

const PLAIN = /^[ -~]*$/;
/**
 * `string-width` counts only the first letter of a grapheme, but most terminals give cells to each: those of the
 * conjunct `क्षि`, or of the Thai `กำ`. The letters of a Hangul syllable do share theirs.
 */
const BEFORE_LETTER = /(?=[^\P{Other_Letter}\p{Script=Hangul}])/u;
/** More than any real grapheme takes. A forged one must not widen a line without end. */
const WIDEST = 16;

let segmenter: Intl.Segmenter | undefined;

/** A text as one glyph a cell, safe to print. The later cells of a wide grapheme hold the empty string. */
export function glyphsOf(text: string): string[] {
  if (PLAIN.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(markControls(text))).flatMap(({ segment }) => {
    const width = segment.split(BEFORE_LETTER).reduce((sum, piece) => sum + stringWidth(piece), 0);
    if (width > WIDEST) return ["\ufffd"];
    return Array.from({ length: width }, (_, cell) => (cell === 0 ? segment : ""));
  });
}

/**
 * How many cells the renderer gives to one line of text. A control character takes one, as its mark does.
 *
 * @example
 * formatDiagnostic(diagnostic, { line, measure: cellWidth });
 */
export function cellWidth(text: string): number {
  return glyphsOf(text).length;
}
