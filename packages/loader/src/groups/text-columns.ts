import { eastAsianWidth } from "get-east-asian-width";

/** The characters of a text, a wide one counted twice. Not by `Intl.Segmenter`, whose rules differ between engines. */
export function textColumns(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  // What takes no room of its own: a combining mark, a skin tone, a format character, and what a joiner ties on.
  const attached = /\u200d\p{Extended_Pictographic}|[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu;
  let columns = 0;
  for (const character of text.replace(attached, "")) columns += eastAsianWidth(character.codePointAt(0) ?? 0);
  return columns;
}
