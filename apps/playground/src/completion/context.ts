import { BINDERS, NO_SCOPE, type Scope, scopeWith } from "./scope.js";

/** What is being typed. It is read from the text before the cursor, since half-typed XML has no tree to trust. */
export interface Typing {
  readonly kind: "tag" | "end-tag" | "attribute" | "value" | "text";
  /** The open elements, outermost first. For an attribute or its value, the last is the one that takes it. */
  readonly path: readonly string[];
  /** The part of a word that is already there. */
  readonly word: string;
  /** The attributes that the tag has so far. For a value, the last is the one that takes it. */
  readonly attributes: readonly string[];
  /** In a `<call>`, the routine that it has named. */
  readonly routine?: string | undefined;
  readonly scope: Scope;
  /** Whether the word stands for a key, in `down(`. */
  readonly isKey: boolean;
}

const MARKUP = /<!--.*?(?:-->|$)|<[?!][^<>]*>?|<(\/?)([^\s<>/]*)((?:"[^"<]*"?|'[^'<]*'?|[^<>"'])*)(>?)/gs;
const ATTRIBUTE = /([^\s=]+)\s*=\s*(?:"[^"]*("?)|'[^']*('?))/g;
const LONGEST_WORD = 300;

const valuesIn = (tag: string): Map<string, string> =>
  new Map([...tag.matchAll(ATTRIBUTE)].map(([whole, name = ""]) => [name, /["']([^"']*)/.exec(whole)?.[1] ?? ""]));

/** Undefined inside a comment or a declaration. */
export function typingAt(before: string): Typing | undefined {
  const path: string[] = [];
  /** That of the document, and then that inside each open element. */
  const scopes = [NO_SCOPE];
  const isKey = /\bdown\(\s*\w*$/.test(before.slice(-LONGEST_WORD));
  const word = /[\p{L}\p{N}_.#-]*$/u.exec(before.slice(-LONGEST_WORD))?.[0] ?? "";
  for (const { 0: whole, 1: slash, 2: tag, 3: rest = "", 4: closed, index } of before.matchAll(MARKUP)) {
    const isLast = index + whole.length === before.length;
    const outer = scopes[path.length] ?? NO_SCOPE;
    const scope = tag && !slash && BINDERS.includes(tag) ? scopeWith(outer, tag, valuesIn(rest)) : outer;
    if (tag === undefined) {
      if (isLast && !whole.endsWith(whole.startsWith("<!--") ? "-->" : ">")) return undefined;
    } else if (isLast && !closed) {
      if (rest === "") return { kind: slash ? "end-tag" : "tag", path, word, attributes: [], scope: outer, isKey };
      const given = [...rest.matchAll(ATTRIBUTE)];
      const [, , double, single] = given.at(-1) ?? [];
      const kind = double === "" || single === "" ? "value" : "attribute";
      const attributes = given.map(([, name = ""]) => name);
      const routine = valuesIn(rest).get("routine");
      // The values of a `<let>` or a `<spawn>` are worked out before it has made anything.
      return {
        kind,
        path: [...path, tag],
        word,
        attributes,
        routine,
        scope: tag === "let" || tag === "spawn" ? outer : scope,
        isKey,
      };
    } else if (slash) {
      if (path.includes(tag)) path.length = path.lastIndexOf(tag);
    } else if (closed) {
      if (tag === "let") scopes[path.length] = scope;
      if (!rest.endsWith("/")) scopes[path.push(tag)] = scope;
    }
  }
  // In an expression a hyphen is a minus.
  return {
    kind: "text",
    path,
    word: word.replace(/.*-/, ""),
    attributes: [],
    scope: scopes[path.length] ?? NO_SCOPE,
    isKey,
  };
}
