// The names that an expression uses, by the loader's order of meanings.

import { QUERIES } from "@tagcade/model";
import type { Piece, Tag } from "../text/tags.js";
import type { Definitions } from "./definitions.js";
import type { Kind, Mention } from "./mention.js";

const TOKEN = /&#?\w+;|\d[\d.]*(?:e[+-]?\d+)?|\.?[\p{L}_][\p{L}\p{M}\p{N}_.]*|[(),[\]]/giu;
const TAKES = new Map<string, readonly string[]>(Object.entries(QUERIES).map(([name, { takes }]) => [name, takes]));
export const PRONOUNS: readonly string[] = ["self", "other", "it"];
const NOT_OWNERS = /^(?:window|pointer)\./;

/** `isSelection` says that the whole of it selects objects, as a command's `object` does. */
export function usesInExpression(piece: Piece, tag: Tag, names: Definitions, isSelection = false): Mention[] {
  const found: Mention[] = [];
  /** The brackets that are open: what each takes, and the argument that it is at. */
  const calls = [{ takes: isSelection ? ["selection"] : ([] as readonly string[]), at: 0 }];
  const tokens = [...piece.text.matchAll(TOKEN)];

  function read(word: string, start: number, wanted: string | undefined, isIndexed: boolean): Mention[] {
    const mention = (kind: Kind, text: string, skip = 0, local?: Mention): Mention[] => {
      const from = piece.from + start + skip;
      return [{ file: piece.file, from, to: from + text.length, text, kind, tag, ...(local && { local }) }];
    };
    const asLocal = (name: string, isObject: boolean): Mention[] | undefined => {
      const local = names.localAt(tag, name, isObject);
      return local && mention("local", name, 0, local);
    };
    const as = (kind: Kind, name: string, skip = 0): Mention[] | undefined =>
      names.has(kind, name) ? mention(kind, name, skip) : undefined;
    const asOwner = (name: string): Mention[] | undefined =>
      asLocal(name, true) ?? as("object", name) ?? (PRONOUNS.includes(name) ? [] : undefined);
    const asOwn = (skip: number): Mention[] => {
      // The numbers of a member or a cell stand between its group and its variable.
      const rest = word.slice(skip).replace(/^(?:\d+\.)*/, "");
      return as("own variable", rest, word.length - rest.length) ?? [];
    };

    if (word.startsWith(".")) return asOwn(1);
    const isList = isIndexed && names.named("global", word)?.tag.type === "list";
    const selects = (wanted === "selection" || isIndexed) && !isList;
    const whole = selects ? (asOwner(word) ?? as("class", word)) : (asLocal(word, false) ?? as("global", word));
    if (whole || NOT_OWNERS.test(word)) return whole ?? [];
    for (let dot = word.lastIndexOf("."); dot > 0; dot = word.lastIndexOf(".", dot - 1)) {
      const owner = asOwner(word.slice(0, dot));
      if (owner) return [...owner, ...asOwn(dot + 1)];
    }
    return [];
  }

  for (const [at, { 0: token, index }] of tokens.entries()) {
    const [call, next] = [calls.at(-1), tokens[at + 1]];
    const touching = next && piece.text.slice(index + token.length, next.index).trim() === "" ? next[0] : "";
    if (token === "(" || token === "[") {
      calls.push({ takes: (token === "(" && TAKES.get(tokens[at - 1]?.[0] ?? "")) || [], at: 0 });
    } else if (token === ")" || token === "]") calls.length = Math.max(1, calls.length - 1);
    else if (token === "," && call) call.at++;
    else if (/^[^\d&]/.test(token) && touching !== "(" && call?.takes[call.at] !== "key")
      found.push(...read(token, index, call?.takes[call.at], touching === "["));
  }
  return found;
}
