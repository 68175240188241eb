import { markControls } from "@tagcade/model";
import { eastAsianWidth } from "get-east-asian-width";

const PLAIN = /^[ -~]*$/;
const INVISIBLE = /^[\p{Mark}\p{Default_Ignorable_Code_Point}\p{Format}]+$/u;
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u;

let segmenter: Intl.Segmenter | undefined;

/** A text as one glyph a cell, safe to print. The second cell of a wide character holds the empty string. */
export function glyphsOf(text: string): string[] {
  if (PLAIN.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(markControls(text))).flatMap(({ segment }) => {
    if (INVISIBLE.test(segment)) return [];
    return eastAsianWidth(segment.codePointAt(0) ?? 0) === 2 || EMOJI.test(segment) ? [segment, ""] : [segment];
  });
}
