/** One piece of markup, from its `<` to just past its end. */
export interface Markup {
  /** A `declaration` is `<!DOCTYPE` up to its `[` or `>`, or one of those inside it. */
  readonly kind: "start" | "empty" | "end" | "declaration";
  readonly start: number;
  readonly end: number;
}

const SKIPPED = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
] as const;

/** Finds the tags and declarations in one pass. It judges nothing: what is cut off just ends the walk. */
export function* markupOf(text: string): Generator<Markup> {
  for (let start = text.indexOf("<"), end = 0; start >= 0; start = text.indexOf("<", end)) {
    const skipped = SKIPPED.find(([opening]) => text.startsWith(opening, start));
    end = skipped ? past(text, skipped[1], start + skipped[0].length) : endOfTag(text, start);
    if (!skipped) yield { kind: kindOf(text, start, end), start, end };
  }
}

function past(text: string, closing: string, from: number): number {
  const found = text.indexOf(closing, from);
  return found < 0 ? text.length : found + closing.length;
}

function endOfTag(text: string, start: number): number {
  for (let at = start + 1; at < text.length; ) {
    const character = text[at++];
    if (character === ">" || character === "[") return at;
    if (character === '"' || character === "'") at = past(text, character, at);
  }
  return text.length;
}

function kindOf(text: string, start: number, end: number): Markup["kind"] {
  if (text[start + 1] === "!") return "declaration";
  if (text[start + 1] === "/") return "end";
  return text[end - 2] === "/" ? "empty" : "start";
}
