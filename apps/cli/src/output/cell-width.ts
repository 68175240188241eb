import { eastAsianWidth } from "get-east-asian-width";

/** How many terminal cells a text takes. `string-width` knows emoji sequences too, but takes longer to load than a game. */
export function cellWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const spacing = [...text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "")];
  return spacing.reduce((width, character) => width + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}
