// What to say of a name that means nothing.

import type { ObjectReference } from "@tagcade/model";
import { didYouMean, nearest, propose } from "../diagnostics/suggest.js";
import { list, quote } from "../diagnostics/wording.js";
import { OTHER, SELF } from "../expressions/written.js";
import type { Draft } from "../groups/draft.js";
import type { Expansion } from "../groups/expand.js";
import { splits } from "./built-in.js";
import type { Declared } from "./declared.js";

/** The names that a game has. */
export interface Known extends Declared, Pick<Expansion, "drafts" | "names"> {
  readonly constants: ReadonlyMap<string, unknown>;
  readonly fallbacks: ReadonlyMap<string, unknown>;
  readonly fields: readonly string[];
  allClasses(): ReadonlyMap<string, unknown>;
}

/** A hint is not worth a search of 200,000 objects for each of 500 errors. */
const OWNERS_TRIED = 5000;

export function explainVariable(
  way: ObjectReference,
  name: string,
  draft: Draft | undefined,
  { globals, fields }: Known,
): string {
  const who =
    draft && draft.name !== way.owner ? `${quote(draft.name)}, the first of ${quote(way.owner)},` : quote(way.owner);
  const global = nearest(name, globals.keys());
  const fix = global ? propose(name, global) : offer(way.owner, way.name, draft, fields);
  return `${who} has no variable ${quote(way.name)}${fix}`;
}

export function explainName(name: string, locals: readonly string[], known: Known): string {
  const { lists, constants, fallbacks, globals, names, drafts } = known;
  if (lists.has(name)) return `${quote(name)} is a list; name one of its items, as in ${quote(`${name}[0]`)}`;
  const start = `there is no value named ${quote(name)}`;
  const guess =
    nearest(name, [...constants.keys(), ...fallbacks.keys()]) ?? nearest(name, [...locals, ...globals.keys()]);
  if (guess) return start + propose(name, guess);
  if (names.has(name) || name === SELF)
    return `${quote(name)} is an object, not a value; name a part of it, such as ${quote(`${name}.x`)}`;
  if (name.startsWith("window.")) return start + didYouMean(name, () => [...constants.keys()].slice(1));
  const [way] = splits(name);
  const owner = way && (nearest(way.owner, [SELF, OTHER]) ?? nearest(way.owner, names.keys()));
  if (way && owner) return start + propose(name, `${owner}.${way.name}`);
  if (way) return `${start}: no global has that name, and no object is named ${quote(way.owner)}`;
  const holder = drafts.slice(0, OWNERS_TRIED).find(({ traits }) => traits.variables.has(name));
  if (holder)
    return `${start}; an object's variable needs its owner, as in ${quote(`${holder.name}.${name}`)} or ${quote(`${SELF}.${name}`)}`;
  return `${start}; declare it among the game's <variables>`;
}

export function explainList(name: string, part: string | undefined, { lists, names, allClasses }: Known): string {
  if (lists.has(name)) return `${quote(name)} is a list of numbers, which have no ${quote(part ?? "")}`;
  if (names.has(name) || allClasses().has(name))
    return `${quote(name)} is no list; name a part of one of its objects, as in ${quote(`${name}[0].x`)}, or count(${name})`;
  return `there is no list named ${quote(name)}${didYouMean(name, () => lists.keys())}`;
}

export function explainSelection(name: string, orClass: boolean, { names, drafts, allClasses }: Known): string {
  if (names.has(name)) return `the group ${quote(name)} has no objects, since its map has none of its symbols`;
  const owner = splits(name).find((way) => names.has(way.owner) && /^\d/.test(way.name))?.owner;
  const { start = 0, end = 0 } = names.get(owner ?? "") ?? {};
  const range = `; ${quote(owner ?? "")} runs from ${quote(drafts[start]?.name ?? "")} to ${quote(drafts[end - 1]?.name ?? "")}`;
  const asClass = allClasses().has(name) ? "; that is a class" : "";
  if (orClass && !owner)
    return `there is no object, group or class named ${quote(name)}${didYouMean(name, () => [...allClasses().keys(), ...names.keys()])}`;
  return `there is no object or group named ${quote(name)}${owner ? range : asClass || didYouMean(name, () => names.keys())}`;
}

export function offer(owner: string, name: string, draft: Draft | undefined, fields: readonly string[]): string {
  const own = [...(draft?.traits.variables.keys() ?? [])];
  const guess = nearest(name, [...own, ...fields]);
  if (guess) return propose(`${owner}.${name}`, `${owner}.${guess}`);
  return `${didYouMean(name, () => own)}; every object has ${list(fields, "and")}`;
}

/** What the items of a list are. */
export type Holding = "numbers" | "texts";

/** For a list that does not hold what is wanted of it. */
export function explainHolding(name: string, wanted: Holding): string {
  return wanted === "texts"
    ? `${quote(name)} is a list of numbers, which have no length; length(${name}) counts its items`
    : `${quote(name)} is a list of texts, so an item stands only alone in a hole, as {${name}[0]}, or in length()`;
}
