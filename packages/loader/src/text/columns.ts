import { eastAsianWidth } from "get-east-asian-width";
import { classOf } from "./classes.js";
import { FORMATS, MARKS, PICTOGRAPHS } from "./unicode.js";

const SKIN_TONE = "[\\u{1f3fb}-\\u{1f3ff}]";
const FLAG = "[\\u{1f1e6}-\\u{1f1ff}]{2}";
const KEYCAP = "[#*0-9](?:\\ufe0f|(?=\\u20e3))";
/** The vowel and last consonant of a Hangul syllable that is spelt in letters, as macOS stores it. */
const JAMO = "(?<=[\\u1100-\\u11ff\\ua960-\\ua97f\\uac00-\\ud7ff])[\\u1160-\\u11ff\\ud7b0-\\ud7ff]";

let pieces: RegExp | undefined;

/** Matches what makes a character an emoji (group 1), what takes no room of its own (group 2), or any other character. */
function createPieces(): RegExp {
  const pictograph = `[${classOf(PICTOGRAPHS)}]`;
  const joined = `\\u200d${pictograph}`;
  const emoji = `${FLAG}|${KEYCAP}|${pictograph}(?:\\ufe0f|${SKIN_TONE}|${joined})${SKIN_TONE}?`;
  const attached = `${joined}${SKIN_TONE}?|[${classOf(MARKS)}${classOf(FORMATS)}]|${JAMO}`;
  return new RegExp(`(${emoji})|(${attached})|[^]`, "gu");
}

/** The columns of each character in some texts that is more than one UTF-16 unit, or is not one column wide. */
export function unusualWidths(texts: readonly string[]): Record<string, number> | undefined {
  const unusual = texts.flatMap(charactersIn).filter(([text, columns]) => text.length > 1 || columns !== 1);
  return unusual.length > 0 ? Object.fromEntries(unusual) : undefined;
}

/** The characters that a reader sees, each with its columns. */
export function charactersIn(text: string): [character: string, columns: number][] {
  pieces ??= createPieces();
  const characters: [string, number][] = [];
  for (const [piece, emoji, attached] of text.matchAll(pieces)) {
    const last = characters.at(-1);
    if (attached && last && last[0] !== "\n") last[0] += piece;
    else characters.push([piece, attached ? 0 : emoji ? 2 : eastAsianWidth(piece.codePointAt(0) ?? 0)]);
  }
  return characters;
}

/** The characters that a reader sees in a text, a wide one or an emoji counted twice. The same on every engine. */
export function textColumns(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  pieces ??= createPieces();
  let columns = 0;
  for (const [piece, emoji, attached] of text.matchAll(pieces)) {
    if (!attached) columns += emoji ? 2 : eastAsianWidth(piece.codePointAt(0) ?? 0);
  }
  return columns;
}
