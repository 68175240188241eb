const NAMES: Readonly<Record<string, string>> = {
  "\u00a0": "a no-break space",
  "\u00ad": "a soft hyphen",
  "\u200b": "a zero-width space",
  "\u202f": "a narrow no-break space",
  "\u3000": "a full-width space",
  "\ufeff": "a byte-order mark",
};

/** What looks like a space, or like nothing. A joiner is left alone between the letters and emoji that need it. */
export const INVISIBLE =
  /[\u00a0\u00ad\u1680\u2000-\u200b\u200e\u200f\u2028-\u202f\u205f-\u2069\u3000\ufeff]|(?<=^|[ -~])[\u200c-\u200d]|[\u200c-\u200d](?=[ -~]|$)/g;

const codeOf = (character: string): string =>
  `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;

/** The text with each such character spelt out, as in `5[U+200B]`. */
export function showInvisible(text: string): string {
  return text.replace(INVISIBLE, (character) => `[${codeOf(character)}]`);
}

/** Names the first such character in a text, and says what to do, if there is one. */
export function explainInvisible(text: string): string | undefined {
  const [character] = text.match(INVISIBLE) ?? [];
  if (character === undefined) return undefined;
  const isSpace = character !== "\ufeff" && /\s/.test(character);
  const name = NAMES[character] ?? (isSpace ? "a special space" : "an invisible character");
  return `${name} (${codeOf(character)}); ${isSpace ? "type a plain space in its place" : "delete it"}`;
}
