/** What is being typed. It is read from the text before the cursor, since half-typed XML has no tree to trust. */
export interface Typing {
  readonly kind: "tag" | "end-tag" | "attribute" | "value" | "text";
  /** The open elements, outermost first. For an attribute or its value, the last is the one that takes it. */
  readonly path: readonly string[];
  /** The part of a word that is already there. */
  readonly word: string;
  /** The attributes that the tag has so far. For a value, the last is the one that takes it. */
  readonly attributes: readonly string[];
}

const MARKUP = /<!--.*?(?:-->|$)|<[?!][^<>]*>?|<(\/?)([^\s<>/]*)((?:"[^"<]*"?|'[^'<]*'?|[^<>"'])*)(>?)/gs;
const ATTRIBUTE = /([^\s=]+)\s*=\s*(?:"[^"]*("?)|'[^']*('?))/g;
const LONGEST_WORD = 300;

/** Undefined inside a comment or a declaration. */
export function typingAt(before: string): Typing | undefined {
  const path: string[] = [];
  const word = /[\p{L}\p{N}_.#-]*$/u.exec(before.slice(-LONGEST_WORD))?.[0] ?? "";
  for (const { 0: whole, 1: slash, 2: tag, 3: rest = "", 4: closed, index } of before.matchAll(MARKUP)) {
    const isLast = index + whole.length === before.length;
    if (tag === undefined) {
      if (isLast && !whole.endsWith(whole.startsWith("<!--") ? "-->" : ">")) return undefined;
    } else if (isLast && !closed) {
      if (rest === "") return { kind: slash ? "end-tag" : "tag", path, word, attributes: [] };
      const given = [...rest.matchAll(ATTRIBUTE)];
      const [, , double, single] = given.at(-1) ?? [];
      const kind = double === "" || single === "" ? "value" : "attribute";
      return { kind, path: [...path, tag], word, attributes: given.map(([, name = ""]) => name) };
    } else if (slash) {
      if (path.includes(tag)) path.length = path.lastIndexOf(tag);
    } else if (closed && !rest.endsWith("/")) path.push(tag);
  }
  // In an expression a hyphen is a minus.
  return { kind: "text", path, word: word.replace(/.*-/, ""), attributes: [] };
}
