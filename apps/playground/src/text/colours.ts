import { COLORS } from "@tagcade/model";

/** A colour as it was written, as `#rrggbb` or `#rrggbbaa`. */
export function colourOf(word: string): string | undefined {
  if (/^#[\da-f]{3}$/i.test(word)) return word.replace(/\w/g, "$&$&");
  return /^#[\da-f]{6}(?:[\da-f]{2})?$/i.test(word) ? word : (COLORS.get(word) ?? COLORS.get(`color.${word}`));
}
